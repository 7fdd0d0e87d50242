/* Frames of the Reins protocol: 0, COBS(body, CRC-32 of the body), 0. See docs/protocol.md.
 * Freestanding C: no heap, no library. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* With its CRC, the longest body needs two COBS codes. A frame adds a zero at each end. */
enum {
  REINS_MAX_BODY = 320,
  REINS_MAX_STUFFED = REINS_MAX_BODY + 4 + 2,
  REINS_MAX_FRAME = REINS_MAX_STUFFED + 2
};

typedef struct {
  uint8_t bytes[REINS_MAX_FRAME];
  size_t size;
} ReinsFrame;

/* A message before framing. Its first byte is its type. */
typedef struct {
  uint8_t bytes[REINS_MAX_STUFFED];
  size_t size;
} ReinsBody;

/* Start with all zero. */
typedef struct {
  ReinsBody body;
  size_t received;
  uint32_t corrupt_frames;
} ReinsDeframer;

/* CRC-32 as in Ethernet and zlib. */
uint32_t reins_crc32(const uint8_t* bytes, size_t size);

/* The body may have up to REINS_MAX_BODY bytes. */
void reins_frame_encode(const ReinsBody* body, ReinsFrame* frame);

/* Takes one received byte. Returns true when it completes a sound frame, whose body is then in
 * deframer->body until the next call. Anything else between two zeros is counted and dropped. */
bool reins_deframe(ReinsDeframer* deframer, uint8_t byte);

#ifdef __cplusplus
}
#endif
