#pragma once

#include <optional>

#include "core/planning/limits.h"
#include "core/planning/plan_checker.h"

namespace reins {

using Posture = std::vector<double>;

/// A chain of straight joint moves from one posture to another that hits nothing, both ends included, by
/// RRT-Connect and short cuts. It gives up after a fixed effort, so the same input gives the same answer.
std::optional<std::vector<Posture>> findDetour(PlanChecker& checker, const MotionLimits& limits,
                                               const Posture& from, const Posture& to);

}  // namespace reins
