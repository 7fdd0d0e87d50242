#include "core/kinematics/link_poses.h"

#include "core/base/preconditions.h"

namespace reins {

Result<LinkPoses> LinkPoses::make(const Robot& robot, const std::vector<std::string>& driven_joints) {
  LinkPoses poses;
  REINS_ASSIGN(poses.drives_, jointDrives(robot, driven_joints));
  poses.driven_ = driven_joints.size();
  poses.joints_ = robot.joints;
  poses.values_.resize(robot.joints.size());
  poses.axes_W_.resize(robot.joints.size());
  poses.X_WL_.resize(robot.links.size());
  std::vector<double> neutral;
  neutral.reserve(driven_joints.size());
  for (const std::string& name : driven_joints)
    neutral.push_back(robot.joints[*robot.findJoint(name)].neutralValue());
  poses.update(neutral);
  return poses;
}

std::span<const Pose> LinkPoses::update(std::span<const double> q) {
  requireAtLeast(driven_, "LinkPoses::update", q);
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    values_[i] = drives_[i].position(q);
    X_WL_[i + 1] = X_WL_[joints_[i].parent] * joints_[i].poseAt(values_[i]);
    if (drives_[i].coordinate) axes_W_[i] = X_WL_[i + 1].rotation * joints_[i].axis;
  }
  return X_WL_;
}

void LinkPoses::addPointRates(std::size_t link, const Vec3& point_W, const Vec3& direction_W,
                              std::span<double> rates) const {
  for (; link != 0; link = joints_[link - 1].parent) {
    const JointDrive& drive = drives_.at(link - 1);
    if (!drive.coordinate || *drive.coordinate >= rates.size()) continue;
    const Vec3& axis = axes_W_[link - 1];
    const Vec3 velocity = joints_[link - 1].turns() ? cross(axis, point_W - X_WL_[link].position) : axis;
    rates[*drive.coordinate] += drive.multiplier * dot(velocity, direction_W);
  }
}

}  // namespace reins
