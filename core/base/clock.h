#pragma once

#include <cstdint>

namespace reins {

/// An instant or a duration, in whole nanoseconds. A double would lose the last digits.
using Nanos = std::int64_t;

inline constexpr Nanos kMicrosecond = 1'000;
inline constexpr Nanos kMillisecond = 1'000'000;
inline constexpr Nanos kSecond = 1'000'000'000;

constexpr double toSeconds(Nanos ns) { return static_cast<double>(ns) / 1e9; }
constexpr double toMilliseconds(Nanos ns) { return static_cast<double>(ns) / 1e6; }
constexpr Nanos fromSeconds(double s) { return static_cast<Nanos>(s * 1e9 + (s < 0 ? -0.5 : 0.5)); }

/// Stamps of different clocks cannot be compared.
using ClockId = std::uint32_t;
inline constexpr ClockId kClockA = 0;      // The host's monotonic clock, which all decisions use.
inline constexpr ClockId kOtherClock = 1;  // Any clock whose identity does not matter beyond "not ours".

struct Stamp {
  Nanos ns = 0;
  ClockId clock = kClockA;
};

/// ClockA.
Nanos monotonicNowNs();

/// Nanoseconds since 1970, for anchoring a run. It can step, so nothing is decided by it.
Nanos utcNowNs();

}  // namespace reins
