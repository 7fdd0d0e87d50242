#pragma once

#include <span>
#include <vector>

#include "core/kinematics/clearance.h"
#include "core/kinematics/task_inverse.h"

namespace reins {

/// The joint motions that leave the tool where it is. Each function adds to `v`, for the posture that
/// `inverse` was last updated to. Only the constructor allocates.
class SpareMotion {
 public:
  /// `regular` is a posture that is far from singular.
  SpareMotion(const Arm& arm, LinkPoses poses, const Objectives& objectives, std::vector<double> preferred,
              std::vector<double> regular);

  /// How far beyond its margin an obstacle, or another link, begins to push.
  double obstacleInfluence() const { return 0.12 * reach_m_; }
  double selfInfluence() const { return 0.03 * reach_m_; }

  /// In proportion to the jog's speed, so that the arm takes the same path at any pace and rests with the
  /// tool.
  void addObjectives(std::span<const double> q, TaskInverse& inverse, std::span<const Proximity> proximities,
                     const Clearance& clearance, double speed_mps, std::span<double> v);

  /// The objectives can wedge an arm between two limits, so that the way back needs the spare joints too.
  /// A push away from whatever would slow the jog builds up over the ticks, and fades when it no longer
  /// would.
  void relieveJoint(std::span<const double> q, const TaskInverse& inverse, std::size_t joint, double dt_s);
  void relieve(const Proximity& proximity, const Clearance& clearance, double dt_s);
  void fadeRelief(double dt_s);

  /// Positive is right-handed about the line from shoulder to wrist. Returns the rate that it gives.
  double addElbowSwing(std::span<const double> q, const TaskInverse& inverse, double rate_radps,
                       std::span<double> v);

  /// A stretched arm cannot draw in until its elbow is bent, and no first-order solution bends it. This
  /// does, towards the regular posture.
  void addEscape(std::span<const double> q, const TaskInverse& inverse, double rate_radps,
                 std::span<double> v);

 private:
  /// Projects `wish_` into the null space, and returns its length in joint units.
  double keepSpare(const TaskInverse& inverse);
  void addWish(double scale, std::span<double> v) const;

  LinkPoses poses_;
  Objectives objectives_;
  std::vector<double> preferred_;
  std::vector<double> regular_;
  double reach_m_;
  std::vector<double> wish_;
  std::vector<double> relief_;
};

}  // namespace reins
