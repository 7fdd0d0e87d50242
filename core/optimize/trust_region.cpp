#include "core/optimize/trust_region.h"

#include <algorithm>

namespace reins {
namespace {

constexpr double kWidestRadius = 0.4;
constexpr double kNarrowestRadius = 0.04;
constexpr double kShrinking = 0.7;
constexpr double kLeastGain = 5e-4;    // Of the range of all values.
constexpr double kSurroundings = 1.5;  // Of the radius.

}  // namespace

UnitPoint UnitBox::at(UnitPoint shares) const {
  for (std::size_t axis = 0; axis < shares.size(); ++axis)
    shares[axis] = std::lerp(low[axis], high[axis], shares[axis]);
  return shares;
}

UnitPoint UnitBox::sharesOf(UnitPoint x) const {
  for (std::size_t axis = 0; axis < x.size(); ++axis)
    x[axis] = (x[axis] - low[axis]) / (high[axis] - low[axis]);
  return x;
}

void TrustRegion::follow(std::span<const Evaluation> observations) {
  const Evaluation& best = observations.front();
  if (centre_.value - best.value <= kLeastGain * (observations.back().value - best.value))
    radius_ *= kShrinking;
  if (radius_ < kNarrowestRadius) radius_ = kWidestRadius;
  centre_ = best;
}

UnitBox TrustRegion::box(std::span<const double> lengths) const {
  double mean_log = 0;
  for (const double length : lengths) mean_log += std::log(length) / static_cast<double>(lengths.size());
  UnitBox box;
  for (std::size_t axis = 0; axis < lengths.size(); ++axis) {
    const double reach = radius_ * lengths[axis] / std::exp(mean_log);
    const double middle = std::clamp(centre_.x[axis], 0.0, 1.0);
    box.low.push_back(std::max(0.0, middle - reach));
    box.high.push_back(std::min(1.0, middle + reach));
  }
  return box;
}

std::vector<Evaluation> TrustRegion::neighbours(std::vector<Evaluation> observations, std::size_t count,
                                                std::span<const double> lengths, Random& random) const {
  if (observations.size() <= count) return observations;
  std::ranges::stable_sort(observations, {}, [&](const Evaluation& seen) {
    double squares = 0;
    for (std::size_t axis = 0; axis < lengths.size(); ++axis)
      squares += std::pow((seen.x[axis] - centre_.x[axis]) / lengths[axis], 2);
    return squares;
  });
  const auto around =
      static_cast<std::size_t>(std::ranges::count_if(observations, [&](const Evaluation& seen) {
        return std::ranges::equal(seen.x, centre_.x, [&](double a, double b) {
          return std::abs(a - b) <= kSurroundings * radius_;
        });
      }));
  // The nearest alone would be one crowd, which says nothing about the rest of the region.
  for (std::size_t i = count / 4; around > count && i < count; ++i)
    std::swap(observations[i], observations[i + random.below(around - i)]);
  observations.resize(count);
  return observations;
}

}  // namespace reins
