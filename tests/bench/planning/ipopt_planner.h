#pragma once

#include "core/planning/planner.h"

namespace reins::test {

bool haveIpopt();

/// The cost of Ipopt's answer to the very problem that Planner solves, from the same first guess, in sparse
/// form and with second derivatives. Nothing if it finds none.
std::optional<double> costByIpopt(const Arm& arm, const MotionLimits& limits, const PlanRequest& request);

}  // namespace reins::test
