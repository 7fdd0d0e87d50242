#pragma once

#include <functional>
#include <span>

#include "core/analysis/segments.h"

namespace reins {

/// One instant of a fixed rate, and the period that it begins.
struct Sample {
  std::int64_t index = 0;
  Nanos now_ns = 0;
  const Tick& known;  // The newest tick that is not after now_ns. Nothing is interpolated.
  std::int64_t row = 0;

  /// Velocities are means over the period, so that they keep the commanded travel. Goals are its last.
  std::span<const double> action;
  std::span<const double> proposed;
  bool last = false;
};

/// A segment that completes a task ends with a sample of its last tick, whatever the rate.
std::int64_t sampleCount(const Segment& segment, int rate_hz);

Result<> resample(const Session& session, const Segment& segment, const Features& features, int rate_hz,
                  Progress& progress, const std::function<Result<>(const Sample&)>& visit);

}  // namespace reins
