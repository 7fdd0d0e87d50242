/* Memory and peripherals of the MPS2 board with the AN385 image. */
MEMORY {
  CODE (rx) : ORIGIN = 0x00000000, LENGTH = 4M
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 4M
}

timer0 = 0x40000000;
uart0 = 0x40004000;
systick = 0xE000E010;
interrupt_enable = 0xE000E100;

ENTRY(on_reset)

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) . = ALIGN(4); } > CODE
  .ARM.exidx : { *(.ARM.exidx*) } > CODE
  .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > RAM AT > CODE
  data_image = LOADADDR(.data);
  .bss : ALIGN(4) { bss_start = .; *(.bss*) . = ALIGN(4); bss_end = .; } > RAM
  stack_top = ORIGIN(RAM) + LENGTH(RAM);
}
