# `make` builds the example controller, and `make run` starts it under QEMU. See docs/firmware.md.
WIRE = ../../core/wire
OUT = ../../build/firmware.elf

# The robot: its description, and where each driven joint starts.
URDF = ../robots/arm7.urdf
NAME = arm7
START = 0, 0.8, 0, 1.2, 0, 1.1415927, 0, 0.0075

FINGERPRINT = $(shell sha256sum "$(URDF)" | cut -c1-16 | sed 's/../0x&,/g')
SOURCES = main.c pretend_motors.c mps2_board.c memory.c $(wildcard $(WIRE)/reins_*.c)

.PHONY: all run
all:
	mkdir -p "$$(dirname "$(OUT)")"
	arm-none-eabi-gcc -std=c11 -Os -Wall -Wextra -mcpu=cortex-m3 -mthumb -ffreestanding -nostdlib \
	  -ffunction-sections -Wl,--gc-sections -T mps2.ld -I $(WIRE) \
	  '-DROBOT_NAME="$(NAME)"' '-DROBOT_START=$(START)' '-DROBOT_FINGERPRINT=$(FINGERPRINT)' \
	  $(SOURCES) -lgcc -o "$(OUT)"

run: all
	qemu-system-arm -machine mps2-an385 -display none -monitor none -nic none -serial pty -kernel "$(OUT)"
