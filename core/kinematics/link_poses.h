#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/kinematics/joint_drives.h"

namespace reins {

/// The poses of all links of a robot, from the values of the joints that are driven. Mimic joints follow
/// their leaders, and all others rest at a neutral value. One for each thread; update() does not allocate.
class LinkPoses {
 public:
  /// Refuses a name that is no independent joint with one axis.
  static Result<LinkPoses> make(const Robot& robot, const std::vector<std::string>& driven_joints);

  /// Takes a value for each driven joint. Returns X_WL for each of the robot's links.
  std::span<const Pose> update(std::span<const double> q);

  /// As of the last update: X_WL for each link, and the value of each of the robot's joints.
  std::span<const Pose> poses() const { return X_WL_; }
  std::span<const double> jointValues() const { return values_; }
  /// As of the last update: the axis of each of the robot's joints, in world. Zero unless it is driven.
  std::span<const Vec3> jointAxes() const { return axes_W_; }

  /// Adds to `rates` how fast each driven joint, at unit speed, moves a point of a link along a direction,
  /// times that direction's length. As of the last update. Joints beyond the end of `rates` are left out.
  void addPointRates(std::size_t link, const Vec3& point_W, const Vec3& direction_W,
                     std::span<double> rates) const;

  /// For each of the robot's joints.
  std::span<const JointDrive> drives() const { return drives_; }

 private:
  LinkPoses() = default;

  std::size_t driven_ = 0;
  std::vector<Joint> joints_;
  std::vector<JointDrive> drives_;
  std::vector<double> values_;
  std::vector<Pose> X_WL_;
  std::vector<Vec3> axes_W_;
};

}  // namespace reins
