#include "core/profile/robot_setup.h"

namespace reins {
namespace {

Gripper gripperOf(const Robot& robot, const Grip& grip, const std::vector<double>& range = {}) {
  const Joint& joint = (robot.as_described ? *robot.as_described : robot).joints[grip.joint];
  const double middle = (range.empty() ? joint.limits.lower + joint.limits.upper : range[0] + range[1]) / 2;
  return {joint.name,
          std::abs(middle) < 10 ? middle : joint.neutralValue(),
          joint.turns() ? 0.5 : 0.02,
          grip.opens_upward,
          grip.followers,
          range};
}

}  // namespace

void RobotSetup::setGripper(std::optional<Gripper> chosen) {
  gripper = std::move(chosen);
  robot = gripper ? withRange(withFollowers(robot, gripper->joint, gripper->followers), gripper->joint,
                              gripper->range)
                  : withFollowers(robot, {}, {});
}

std::optional<Gripper> RobotSetup::likelyGripper() const {
  const std::size_t tip_link = robot->findLink(tip).value();
  const auto grip = likelyGrip(*robot, tip_link);
  return grip ? std::optional(gripperOf(*robot, *grip, likelyRange(*robot, tip_link, *grip))) : std::nullopt;
}

Gripper RobotSetup::gripperOn(std::size_t joint) const {
  return gripperOf(*robot, {joint, opensUpward(*robot, robot->findLink(tip).value(), joint)});
}

std::vector<std::size_t> RobotSetup::drivenJoints() const {
  std::vector<std::size_t> joints = armJoints(*robot, robot->findLink(tip).value());
  if (gripper) joints.push_back(robot->findJoint(gripper->joint).value());
  return joints;
}

std::vector<std::string> RobotSetup::drivenJointNames() const {
  std::vector<std::string> names;
  for (const std::size_t joint : drivenJoints()) names.push_back(robot->joints[joint].name);
  return names;
}

std::vector<double> RobotSetup::drivenStart() const {
  std::vector<double> values = start;
  if (gripper) values.push_back(gripper->start);
  return values;
}

std::string RobotSetup::worldFrame() const {
  return robot->findLink("world") > 0U ? robot->links[0].name : "world";
}

std::string RobotSetup::toolFrame() const {
  const bool free = !robot->findLink("tool") || (tip == "tool" && X_LT == Pose{});
  return free ? "tool" : "tool_point";
}

}  // namespace reins
