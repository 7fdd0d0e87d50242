#pragma once

#include <array>
#include <vector>

#include "core/camera/jpeg.h"

namespace reins {

/// Of red, green and blue, on a scale from 0 to 1.
class ImageStatistics {
 public:
  struct Row {
    const char* name;
    std::array<double, 3> values;
  };

  /// Takes pixels of the layout Rgb.
  void add(const Pixels& pixels);
  void add(const ImageStatistics& other);

  std::int64_t images() const { return images_; }

  /// Under LeRobot's names: min, max, mean, std and the quantiles.
  std::vector<Row> rows() const;

 private:
  std::array<std::array<std::int64_t, 256>, 3> counts_{};
  std::int64_t images_ = 0;
};

}  // namespace reins
