#pragma once

// Videos whose pixels spell each frame's number, as eight upright bars.

#include <string>

#include "core/camera/jpeg.h"

namespace reins::test {

inline constexpr ImageSize kFilmSize{64, 32};

inline std::string barsOf(int number) {
  std::string row;
  for (int x = 0; x < kFilmSize.width; ++x) row += (number >> (x / 8) & 1) != 0 ? '\xEB' : '\x10';
  std::string grey;
  for (int y = 0; y < kFilmSize.height; ++y) grey += row;
  return grey;
}

/// The bytes of a .y4m file.
inline std::string film(int frames, int rate_hz = 30) {
  std::string bytes = "YUV4MPEG2 W64 H32 F" + std::to_string(rate_hz) + ":1 Ip A1:1 C420jpeg\n";
  for (int number = 0; number < frames; ++number)
    bytes.append("FRAME\n").append(barsOf(number)).append(1024, '\x80');
  return bytes;
}

/// -1 if it is no JPEG.
inline int numberIn(std::string_view jpeg) {
  const auto decoder = JpegDecoder::open().value();
  if (!decoder->decode(jpeg)) return -1;
  const auto row = decoder->pixels(kFilmSize, JpegDecoder::Use::Data).value().row(16);
  int number = 0;
  for (std::size_t bit = 0; bit < 8; ++bit) number |= (row[3 * (8 * bit + 4)] > 127 ? 1 : 0) << bit;
  return number;
}

}  // namespace reins::test
