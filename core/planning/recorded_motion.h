#pragma once

#include "core/planning/limits.h"

namespace reins {

/// Measured postures, one after the other, at rising times.
struct RecordedMotion {
  std::vector<double> times_s;
  std::vector<double> postures;
};

/// The same motion at the same pace, from rest to rest, without the waits at either end. Measurements are
/// noisy and a jog stops abruptly, so it is smoothed as little as keeps it within the limits. It is refused
/// if that takes a joint further from its record than `most_change` gives for it.
Planned<Trajectory> smoothedWithin(const RecordedMotion& record, const MotionLimits& limits,
                                   std::span<const double> most_change);

}  // namespace reins
