#pragma once

#include <cmath>

#include "core/planning/trajectory.h"

namespace reins {

/// Visits each time strictly inside a segment at which its position or its velocity turns round.
template <class Visit>
void forEachTurningPoint(const JointMotion& from, double jerk, double duration_s, Visit visit) {
  // A division by zero gives a time that is not inside.
  const auto offer = [&](double t_s) {
    if (t_s > 0 && t_s < duration_s) visit(t_s);
  };
  const JointMotion to = from.after(duration_s, jerk);
  const bool velocity_turns = from.a * to.a < 0;
  if (velocity_turns) offer(-from.a / jerk);
  if (!velocity_turns && from.v * to.v >= 0) return;
  const double discriminant = from.a * from.a - 2 * jerk * from.v;
  if (discriminant < 0) return;
  const double sum = -(from.a + std::copysign(std::sqrt(discriminant), from.a));
  offer(sum / jerk);
  offer(2 * from.v / sum);
}

}  // namespace reins
