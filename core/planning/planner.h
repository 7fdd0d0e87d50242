#pragma once

#include <memory>
#include <numbers>
#include <optional>

#include "core/planning/limits.h"

namespace reins {

inline constexpr int kPlanSegments = 32;

/// What a point of the tool must be doing at one instant. The planner uses the tolerances to lower its cost.
struct ContactCondition {
  double time_s = 0;  // From the start of the plan.
  Vec3 position_W;
  Vec3 normal_W;  // Need not be of unit length.
  Vec3 velocity_W;

  Vec3 point_T;  // The point that is meant, and the axis that is the normal.
  Vec3 normal_T{0, 0, 1};

  double position_tolerance_m = 0.005;
  double normal_tolerance_rad = 0.5 * std::numbers::pi / 180;
  double velocity_tolerance = 0.01;  // A share of the speed, and never less than the next.
  double least_velocity_tolerance_mps = 0.01;
};

struct PlanRequest {
  MotionState start;  // Need not be at rest, and nor need the end.
  MotionState end;
  double duration_s = 0;
  std::optional<ContactCondition> contact;
};

struct Plan {
  Trajectory trajectory;
  /// Half the integral of squared jerk, each joint's as a share of its limit, summed over the joints.
  double cost = 0;
  int iterations = 0;

  /// How far the tool is from the contact condition, if there is one.
  double position_error_m = 0;
  double normal_error_rad = 0;
  double velocity_error_mps = 0;
};

/// How many of the segments come before the contact. They are of one length before it, and of one after.
int segmentsBeforeContact(const PlanRequest& request);

/// Finds the motion of least squared jerk within an arm's limits, which hold between the knots too.
/// It knows no obstacles and no masses: see PlanChecker. The same request always gives the same answer.
/// Without a contact, the limits may have more joints than the arm. One for each thread.
class Planner {
 public:
  Planner(Arm arm, MotionLimits limits);
  Planner(Planner&&) noexcept;
  Planner& operator=(Planner&&) noexcept;
  ~Planner();

  Planned<Plan> plan(const PlanRequest& request);

  const Arm& arm() const;
  const MotionLimits& limits() const;

 private:
  class Workspace;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace reins
