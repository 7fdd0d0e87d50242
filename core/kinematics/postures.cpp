#include "core/kinematics/postures.h"

#include <algorithm>
#include <numbers>

namespace reins {
namespace {

double middleOf(const Joint& joint) {
  // Some files write a huge number for "no limit".
  constexpr double kWidest = 100;
  const JointLimits& limits = joint.limits;
  return limits.upper - limits.lower < kWidest ? (limits.lower + limits.upper) / 2 : joint.neutralValue();
}

}  // namespace

std::vector<double> midRange(const Arm& arm) {
  std::vector<double> q;
  q.reserve(arm.size());
  for (const Joint& joint : arm.joints()) q.push_back(middleOf(joint));
  return q;
}

void PostureSampler::draw(const Arm& arm, std::span<double> q) {
  for (std::size_t i = 0; i < arm.size(); ++i) {
    const Joint& joint = arm.joints()[i];
    const double half_width = joint.turns() ? std::numbers::pi : 50;
    const double lower = std::max(joint.limits.lower, middleOf(joint) - half_width);
    const double upper = std::min(joint.limits.upper, middleOf(joint) + half_width);
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;  // Knuth's 64-bit congruential generator.
    q[i] = lower + (upper - lower) * static_cast<double>(state_ >> 11) * 0x1p-53;
  }
}

}  // namespace reins
