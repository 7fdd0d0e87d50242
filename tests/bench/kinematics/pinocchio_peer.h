#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/kinematics/arm.h"

namespace reins::test {

/// Each returns one number of its result, so that the caller can check it: the tool's x, the first entry of
/// the Jacobian, and the second joint's torque.
struct PinocchioCalls {
  using Values = std::span<const double>;
  std::function<double(Values q)> pose;
  std::function<double(Values q)> jacobian;
  std::function<double(Values q, Values v, Values a)> torque;
};

/// For an arm of turning joints, with all others fixed. Nothing in a build without Pinocchio.
std::optional<PinocchioCalls> pinocchioFor(const Robot& robot, const Arm& arm);

}  // namespace reins::test
