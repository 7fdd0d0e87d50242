#pragma once

#include <QRgb>
#include <algorithm>
#include <array>

#include "core/model/mesh.h"

namespace reins {

/// A solid's premultiplied colour at each shade, worked out when it is first needed.
class ShadedColour {
 public:
  static constexpr float kBrightest = 1.3F;  // The light at the last index.

  explicit ShadedColour(const Colour& colour) : colour_(colour) {}

  static int indexOf(float shade) { return std::clamp(static_cast<int>(shade), 0, 255); }

  QRgb operator[](int index) {
    if (entries_[index] == 0) entries_[index] = lit(static_cast<double>(kBrightest) * index / 255);
    return entries_[index];
  }

 private:
  [[gnu::noinline]] QRgb lit(double light) const {
    const double alpha = std::clamp(colour_.alpha, 0.0, 1.0);
    // Black is lightened a little, so that shading still shows.
    const auto channel = [&](double value) {
      return static_cast<int>(255 * alpha * std::clamp((0.06 + 0.94 * value) * light, 0.0, 1.0));
    };
    return qRgba(channel(colour_.red), channel(colour_.green), channel(colour_.blue),
                 static_cast<int>(255 * alpha));
  }

  Colour colour_;
  std::array<QRgb, 256> entries_{};
};

}  // namespace reins
