/* Arm's MPS2 board with the AN385 image: a Cortex-M3 at 25 MHz. QEMU has it as mps2-an385. */
#include "board.h"

enum { CLOCK_HZ = 25000000, NS_PER_CYCLE = 40, BAUD = 230400 };

typedef struct {
  uint32_t data, state, control, interrupts, baud_divider;
} Uart;
enum { UART_TX_FULL = 1, UART_RX_FULL = 2, UART_ALL_ON = 0xF, UART_BOTH_INTERRUPTS = 3 };

typedef struct {
  uint32_t control, value, reload;
} Timer;

typedef struct {
  uint32_t control, reload, value;
} SysTick;
enum { SYSTICK_ALL_ON = 7 };

/* mps2.ld gives these their addresses. */
extern volatile Uart uart0;
extern volatile Timer timer0;
extern volatile SysTick systick;
extern volatile uint32_t interrupt_enable;
extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];

int main(void);
void on_reset(void);

void on_reset(void) {
  for (uint32_t *from = data_image, *to = data_start; to < data_end;) *to++ = *from++;
  for (uint32_t* to = bss_start; to < bss_end;) *to++ = 0;
  main();
}

/* On a real arm, brake the motors here first. */
static void on_crash(void) {
  for (;;) {
  }
}

/* Interrupts only end the sleep, so no call of the protocol is ever interrupted by another. */
static void on_tick(void) {}
static void on_uart(void) { uart0.interrupts = UART_BOTH_INTERRUPTS; }

__attribute__((section(".vectors"), used)) static const struct {
  uint32_t* stack;
  void (*handlers[17])(void);
} vectors = {stack_top, {on_reset, on_crash, on_crash, [14] = on_tick, on_uart, on_uart}};

void board_init(void) {
  uart0.baud_divider = CLOCK_HZ / BAUD;
  uart0.control = UART_ALL_ON;
  interrupt_enable = UART_BOTH_INTERRUPTS;
  timer0.reload = timer0.value = UINT32_MAX;
  timer0.control = 1;
  systick.reload = CLOCK_HZ / 1000 - 1;
  systick.control = SYSTICK_ALL_ON;
}

/* The timer counts down and wraps after 171 s, so this must be called more often than that. */
uint64_t board_now_ns(void) {
  static uint64_t cycles;
  cycles += (uint32_t)(~timer0.value - (uint32_t)cycles);
  return cycles * NS_PER_CYCLE;
}

bool board_read(uint8_t* byte) {
  if ((uart0.state & UART_RX_FULL) == 0) return false;
  *byte = (uint8_t)uart0.data;
  return true;
}

bool board_write(uint8_t byte) {
  if ((uart0.state & UART_TX_FULL) != 0) return false;
  uart0.data = byte;
  return true;
}

void board_sleep(void) {
#ifdef __arm__
  /* Masked, so that a byte which comes between the look and the sleep still ends it. */
  __asm__ volatile("cpsid i");
  if ((uart0.state & UART_RX_FULL) == 0) __asm__ volatile("wfi");
  __asm__ volatile("cpsie i");
#endif
}
