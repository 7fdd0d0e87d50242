#include "core/kinematics/spare_motion.h"

#include <algorithm>
#include <numeric>

namespace reins {
namespace {

// Radians of spare motion while the tool travels one reach, for a weight of 1.
constexpr double kObstacleGain = 150;
constexpr double kLimitGain = 40;
constexpr double kManipulabilityGain = 5;
constexpr double kPostureGain = 5;
constexpr double kMostGain = 12;
constexpr double kFastestSpare_radps = 0.6;
constexpr double kReliefGain_per_s = 200;
constexpr double kReliefMemory_s = 0.3;

/// Rises smoothly from 0 at the edge of a zone to 1 at its heart.
double urgency(double slack, double zone) {
  const double depth = std::clamp(1 - slack / zone, 0.0, 1.0);
  return depth * depth;
}

}  // namespace

SpareMotion::SpareMotion(const Arm& arm, LinkPoses poses, const Objectives& objectives,
                         std::vector<double> preferred, std::vector<double> regular)
    : poses_(std::move(poses)),
      objectives_(objectives),
      preferred_(std::move(preferred)),
      regular_(std::move(regular)),
      reach_m_(arm.reach()),
      wish_(arm.size()),
      relief_(arm.size()) {}

double SpareMotion::keepSpare(const TaskInverse& inverse) {
  inverse.keepNullSpace(wish_);
  double squares = 0;
  for (std::size_t i = 0; i < wish_.size(); ++i) {
    const double part = wish_[i] / inverse.jointUnit(i);
    squares += part * part;
  }
  return std::sqrt(squares);
}

void SpareMotion::addWish(double scale, std::span<double> v) const {
  for (std::size_t i = 0; i < wish_.size(); ++i) v[i] += scale * wish_[i];
}

void SpareMotion::addObjectives(std::span<const double> q, TaskInverse& inverse,
                                std::span<const Proximity> proximities, const Clearance& clearance,
                                double speed_mps, std::span<double> v) {
  if (inverse.rank() >= wish_.size()) return;
  std::fill(wish_.begin(), wish_.end(), 0.0);
  for (const Proximity& proximity : proximities) {
    const double push =
        urgency(proximity.slack(), proximity.other_link ? selfInfluence() : obstacleInfluence());
    if (push > 0)
      clearance.addGradient(proximity, objectives_.obstacles * kObstacleGain * push / reach_m_, wish_);
  }
  if (objectives_.manipulability > 0) {
    inverse.addManipulabilityGradient(objectives_.manipulability * kManipulabilityGain, wish_);
  }
  for (std::size_t i = 0; i < wish_.size(); ++i) {
    const JointLimits& limits = inverse.arm().joints()[i].limits;
    const double unit = inverse.jointUnit(i);
    const double zone = std::clamp(0.15 * (limits.upper - limits.lower), 1e-9, 0.6 * unit);
    const double inward = urgency(q[i] - limits.lower, zone) - urgency(limits.upper - q[i], zone);
    wish_[i] = wish_[i] * unit * unit + objectives_.joint_limits * kLimitGain * inward * unit +
               objectives_.posture * kPostureGain * (preferred_[i] - q[i]);
  }
  // The objectives give way to relief, since it is they that wedge the arm.
  const double yielding =
      1 / (1 + std::inner_product(relief_.begin(), relief_.end(), relief_.begin(), 0.0) / 100);
  for (std::size_t i = 0; i < wish_.size(); ++i)
    wish_[i] = yielding * wish_[i] + relief_[i] * inverse.jointUnit(i) * inverse.jointUnit(i);
  const double length = keepSpare(inverse);
  if (length == 0) return;
  // A damped mode leaks into the null space, so the objectives fade out before one is.
  const double trust = std::clamp(inverse.strength() / TaskInverse::kDampedStrength - 1, 0.0, 1.0);
  const double rate_radps = std::min(std::min(length, kMostGain) * speed_mps / reach_m_, kFastestSpare_radps);
  addWish(trust * rate_radps / length, v);
}

void SpareMotion::relieveJoint(std::span<const double> q, const TaskInverse& inverse, std::size_t joint,
                               double dt_s) {
  const JointLimits& limits = inverse.arm().joints()[joint].limits;
  const double push = objectives_.joint_limits * kReliefGain_per_s * dt_s / inverse.jointUnit(joint);
  relief_[joint] += std::copysign(push, limits.lower / 2 + limits.upper / 2 - q[joint]);
}

void SpareMotion::relieve(const Proximity& proximity, const Clearance& clearance, double dt_s) {
  const double lever_m = reach_m_ / 4;
  clearance.addGradient(proximity, objectives_.obstacles * kReliefGain_per_s * dt_s / lever_m, relief_);
}

void SpareMotion::fadeRelief(double dt_s) {
  for (double& push : relief_)
    push = std::abs(push) < 1e-6 ? 0 : push * kReliefMemory_s / (kReliefMemory_s + dt_s);
}

double SpareMotion::addElbowSwing(std::span<const double> q, const TaskInverse& inverse, double rate_radps,
                                  std::span<double> v) {
  const std::size_t count = wish_.size();
  if (inverse.rank() >= count) return 0;
  const auto& joints = inverse.arm().joints();
  const auto X_WL = poses_.update(q);
  const Vec3 line =
      count < 4 ? Vec3{} : X_WL[joints[count - 2].child].position - X_WL[joints[1].child].position;
  const auto swing_of = [&](std::size_t i) {
    return i <= count / 2 ? dot(inverse.jacobian()[i].angular, line) / (norm(line) + 1e-9) : 0;
  };
  for (std::size_t i = 0; i < count; ++i) wish_[i] = swing_of(i);
  double length = keepSpare(inverse);
  if (inverse.rank() < 6 && length < 1e-6) {
    // A flat arm has no such line to swing about. Its first joint leads instead.
    std::fill(wish_.begin(), wish_.end(), 0.0);
    wish_[0] = inverse.jointUnit(0);
    length = keepSpare(inverse);
  }
  // The swing per unit of wish is the squared length. Where it is small, the joints slow down instead of
  // racing.
  const double swing = length * length;
  addWish(rate_radps / std::max(swing, 0.1), v);
  return rate_radps * std::min(swing / 0.1, 1.0);
}

void SpareMotion::addEscape(std::span<const double> q, const TaskInverse& inverse, double rate_radps,
                            std::span<double> v) {
  for (std::size_t i = 0; i < wish_.size(); ++i) wish_[i] = regular_[i] - q[i];
  addWish(rate_radps / std::max(keepSpare(inverse), 0.1), v);
}

}  // namespace reins
