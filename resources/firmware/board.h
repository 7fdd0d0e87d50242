/* What a board gives the example. A port to another board replaces mps2_board.c and mps2.ld. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void board_init(void);

/* A steady clock that starts at boot. */
uint64_t board_now_ns(void);

/* Neither waits. Each returns false if there is no byte, or no room for one. */
bool board_read(uint8_t* byte);
bool board_write(uint8_t byte);

/* Until a byte arrives or can leave, and for a millisecond at most. */
void board_sleep(void);
