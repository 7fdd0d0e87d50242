#include "core/kinematics/link_twists.h"

namespace reins {

std::span<const Twist> LinkTwists::update(const LinkPoses& poses, std::span<const double> v) {
  const std::span<const Pose> X_WL = poses.poses();
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const Joint& joint = joints_[i];
    const Twist& parent = v_WL_W_[joint.parent];
    const Vec3 offset_W = X_WL[joint.child].position - X_WL[joint.parent].position;
    Twist& child = v_WL_W_[joint.child];
    child = {parent.linear + cross(parent.angular, offset_W), parent.angular};
    const JointDrive& drive = poses.drives()[i];
    if (!drive.coordinate || *drive.coordinate >= v.size()) continue;
    Vec3& part = joint.turns() ? child.angular : child.linear;
    part = part + drive.multiplier * v[*drive.coordinate] * poses.jointAxes()[i];
  }
  return v_WL_W_;
}

}  // namespace reins
