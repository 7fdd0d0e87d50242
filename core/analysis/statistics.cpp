#include "core/analysis/statistics.h"

#include <algorithm>
#include <cmath>

namespace reins {

void Statistics::add(double value) {
  const auto count = static_cast<double>(++count_);
  min_ = std::min(min_, value);
  max_ = std::max(max_, value);
  const double step = value - mean_;
  mean_ += step / count;
  squares_ += step * (value - mean_);

  if (kept_.size() < kMostKept) {
    kept_.push_back(value);
    return;
  }
  random_ = random_ * 6364136223846793005U + 1442695040888963407U;
  const auto place = static_cast<std::size_t>(static_cast<double>(random_ >> 11U) * 0x1p-53 * count);
  if (place < kMostKept) kept_[place] = value;
}

double Statistics::deviation() const { return std::sqrt(squares_ / static_cast<double>(count_)); }

std::vector<double> Statistics::quantiles(std::span<const double> shares) const {
  std::vector<double> result(shares.size(), min_);
  if (min_ == max_) return result;
  std::vector<double> values = kept_;
  auto from = values.begin();
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const double place = shares[i] * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::nth_element(from, below, values.end());
    const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    result[i] = std::lerp(*below, above, place - std::floor(place));
    from = below;
  }
  return result;
}

}  // namespace reins
