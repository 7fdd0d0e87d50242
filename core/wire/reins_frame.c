#include "reins_frame.h"

enum { CRC_SIZE = 4, LONGEST_RUN = 0xFF };

uint32_t reins_crc32(const uint8_t* bytes, size_t size) {
  uint32_t crc = 0xFFFFFFFFU;
  for (size_t i = 0; i < size; ++i) {
    crc ^= bytes[i];
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ (0xEDB88320U & (0U - (crc & 1U)));
  }
  return ~crc;
}

void reins_frame_encode(const ReinsBody* body, ReinsFrame* frame) {
  const uint32_t crc = reins_crc32(body->bytes, body->size);
  size_t code_at = 1;
  size_t end = 2;
  frame->bytes[0] = 0;
  for (size_t i = 0; i < body->size + CRC_SIZE; ++i) {
    const uint8_t byte = i < body->size ? body->bytes[i] : (uint8_t)(crc >> (8 * (i - body->size)));
    if (byte != 0) frame->bytes[end++] = byte;
    if (byte == 0 || end - code_at == LONGEST_RUN) {
      frame->bytes[code_at] = (uint8_t)(end - code_at);
      code_at = end++;
    }
  }
  frame->bytes[code_at] = (uint8_t)(end - code_at);
  frame->bytes[end] = 0;
  frame->size = end + 1;
}

/* Undoes COBS in place, and checks and removes the CRC. */
static bool unstuff(ReinsBody* body, size_t stuffed) {
  size_t size = 0;
  for (size_t at = 0; at < stuffed;) {
    const size_t code = body->bytes[at];
    if (at + code > stuffed) return false;
    for (size_t i = 1; i < code; ++i) body->bytes[size++] = body->bytes[at + i];
    at += code;
    if (code != LONGEST_RUN && at < stuffed) body->bytes[size++] = 0;
  }
  if (size <= CRC_SIZE) return false;
  body->size = size - CRC_SIZE;
  uint32_t crc = 0;
  for (size_t i = 0; i < CRC_SIZE; ++i) crc |= (uint32_t)body->bytes[body->size + i] << (8 * i);
  return crc == reins_crc32(body->bytes, body->size);
}

bool reins_deframe(ReinsDeframer* deframer, uint8_t byte) {
  const size_t received = deframer->received;
  if (byte != 0) {
    if (received < REINS_MAX_STUFFED) deframer->body.bytes[received] = byte;
    if (received <= REINS_MAX_STUFFED) ++deframer->received;
    return false;
  }
  deframer->received = 0;
  if (received == 0) return false;
  if (received <= REINS_MAX_STUFFED && unstuff(&deframer->body, received)) return true;
  ++deframer->corrupt_frames;
  return false;
}
