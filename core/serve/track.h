#pragma once

#include <string>
#include <vector>

#include "core/base/geometry.h"
#include "core/base/result.h"

namespace reins {

/// A point's path, with z up and rising times.
struct Track {
  struct Sample {
    double time_s = 0;
    Vec3 position;
  };
  std::string name;
  std::vector<Sample> samples;

  /// Linear between samples, and still before the first and after the last.
  Vec3 at(double time_s) const;
};

/// Reads the columns time_s, x, y, z and, where there are several, track. A row with no position, as a
/// tracker writes when it loses sight, is left out.
Result<std::vector<Track>> readTracks(const std::string& path);

std::string tracksAsCsv(const std::vector<Track>& tracks);

}  // namespace reins
