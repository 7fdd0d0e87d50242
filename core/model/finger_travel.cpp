#include "core/model/finger_travel.h"

#include <algorithm>
#include <numbers>

namespace reins {

std::vector<double> fingerTravel(const Joint& joint, bool opens_upward, const FingerGap& gap) {
  constexpr int kSteps = 1000;
  constexpr double kCrossedM = 0.005;
  constexpr double kSqueezeM = 0.002;  // Or a real gripper would not hold what is thin.
  const JointLimits& limits = joint.limits;
  const double neutral = joint.neutralValue();
  const double most = joint.turns() ? std::numbers::pi : 1;
  double closed = std::max(limits.lower, neutral - most);
  double open = std::min(limits.upper, neutral + most);
  if (!opens_upward) std::swap(closed, open);
  const auto value_at = [&](int step) {
    return std::clamp(std::round(1e5 * std::lerp(closed, open, step / double{kSteps})) / 1e5 + 0.0,
                      limits.lower, limits.upper);
  };
  const auto middles_m = [&](int step) { return gap.of_middles_m(value_at(step)); };
  const auto narrowest_m = [&](int from, int to) {
    double least_m = kUnlimited;
    for (int step = from; step <= to; ++step) least_m = std::min(least_m, middles_m(step));
    return least_m;
  };

  auto widest = static_cast<int>(std::lround(kSteps * (neutral - closed) / (open - closed)));
  while (widest < kSteps && middles_m(widest + 1) >= middles_m(widest)) ++widest;
  if (!(gap.of_surfaces_m(value_at(widest)) > 0))
    return {};  // These are not two fingers that face each other.
  const bool turns_round = narrowest_m(widest, kSteps) < middles_m(widest) / 2;
  const bool crosses = narrowest_m(0, widest) < -kCrossedM;
  if (!turns_round && !crosses) return {};

  int touching = crosses ? widest : 0;
  while (touching > 0 && gap.of_surfaces_m(value_at(touching)) > -kSqueezeM) --touching;
  const double from = crosses ? value_at(touching) : closed;
  const double to = turns_round ? value_at(widest) : open;
  if (from == to) return {};
  return {std::min(from, to), std::max(from, to)};
}

}  // namespace reins
