#include "core/profile/profile.h"

namespace reins {

std::vector<std::size_t> Profile::drivenJoints() const {
  std::vector<std::size_t> joints = armJoints(*robot, robot->findLink(tip).value());
  if (gripper) joints.push_back(robot->findJoint(gripper->joint).value());
  return joints;
}

std::vector<std::string> Profile::drivenJointNames() const {
  std::vector<std::string> names;
  for (const std::size_t joint : drivenJoints()) names.push_back(robot->joints[joint].name);
  return names;
}

std::vector<double> Profile::drivenStart() const {
  std::vector<double> values = start;
  if (gripper) values.push_back(gripper->start);
  return values;
}

std::vector<NamedFrame> Profile::fixedFrames() const {
  std::vector<NamedFrame> fixed;
  const std::string& root = robot->links[0].name;
  if (root != worldFrame()) fixed.push_back({root, worldFrame(), {}});
  if (tip != toolFrame()) fixed.push_back({toolFrame(), tip, X_LT});
  if (drawer && drawer->X_WR)
    fixed.push_back({robot->findLink("rail") ? "drawer_rail" : "rail", worldFrame(), *drawer->X_WR});
  for (NamedFrame frame : frames) {
    if (frame.parent == "world") frame.parent = worldFrame();
    if (frame.parent == "tool") frame.parent = toolFrame();
    fixed.push_back(std::move(frame));
  }
  return fixed;
}

std::string Profile::worldFrame() const {
  return robot->findLink("world") > 0U ? robot->links[0].name : "world";
}

std::string Profile::toolFrame() const {
  const bool free = !robot->findLink("tool") || (tip == "tool" && X_LT == Pose{});
  return free ? "tool" : "tool_point";
}

}  // namespace reins
