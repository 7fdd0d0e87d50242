#pragma once

#include "core/planning/contact_model.h"
#include "core/planning/limit_solver.h"

namespace reins {

/// The best plan that a search met, or else how near it came.
struct ContactOutcome {
  std::optional<Plan> plan;
  std::array<double, kContactParts> misses{kUnlimited, kUnlimited, kUnlimited};  // In tolerances.
  std::optional<LimitInTheWay> limit;
  int iterations = 0;
};

/// Sequential quadratic programming over each joint's position and velocity at the contact, from several
/// guesses at the positions. It finds the cheapest of their local optima. The solver must have begun on this
/// request.
ContactOutcome searchContact(const PlanRequest& request, const MotionLimits& limits, const JerkGrid& grid,
                             ContactModel& model, LimitSolver& solver);

}  // namespace reins
