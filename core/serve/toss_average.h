#pragma once

#include "core/ball/ball.h"
#include "core/serve/track.h"

namespace reins {

/// Savitzky-Golay: each sample becomes the value of the cubic that best fits those within `half_window_s` of
/// it. The fit is by time, so lost frames do no harm.
Track smoothed(const Track& track, double half_window_s);

struct TossAverage {
  std::vector<double> release_times_s;  // For each track, on its own clock.
  Track mean;                           // Time zero is the release.
  Ball release;                         // The start of the free flight that best fits the mean.
  double spread_m = kUnknown;           // Unknown for a single track.
};

/// From noisy tracks of tossed balls, each of which starts in the cup and goes on past the ball's highest
/// point.
Result<TossAverage> averageTosses(const std::vector<Track>& tracks);

}  // namespace reins
