#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/base/clock.h"

namespace reins {

using Bytes = std::span<const std::uint8_t>;

/// With a start and a stop bit, a byte takes ten bit times.
constexpr Nanos wireTimeNs(std::size_t bytes, int baud) {
  return static_cast<Nanos>(bytes) * 10 * kSecond / baud;
}

}  // namespace reins
