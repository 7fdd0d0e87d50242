#include "core/export/ros_frames.h"

#include <algorithm>

namespace reins {

Result<RosFrames> RosFrames::of(const Profile& profile) {
  const Robot& robot = *profile.robot;
  REINS_ASSIGN(LinkPoses poses, LinkPoses::make(robot, profile.drivenJointNames()));
  RosFrames frames(std::move(poses));

  const std::vector<std::size_t> driven = profile.drivenJoints();
  const auto X_WL = frames.poses_.update(std::vector<double>(driven.size()));
  for (std::size_t i = 0; i < robot.joints.size(); ++i) {
    const Joint& joint = robot.joints[i];
    const bool moves = std::count(driven.begin(), driven.end(), joint.mimic ? joint.mimic->leader : i) > 0;
    (moves ? frames.moving_ : frames.fixed_)
        .push_back({robot.links[joint.parent].name, robot.links[joint.child].name,
                    inverse(X_WL[joint.parent]) * X_WL[joint.child], joint.parent, joint.child});
  }

  const auto unused = [&](const std::string& name) { return robot.findLink(name) ? "reins_" + name : name; };
  const std::string& root = robot.links[0].name;
  frames.world_ = root == "world" ? root : unused("world");
  if (frames.world_ != root) frames.fixed_.push_back({frames.world_, root, {}});
  frames.tool_ = profile.tip == "tool" && profile.X_LT == Pose{} ? profile.tip : unused("tool");
  if (frames.tool_ != profile.tip) frames.fixed_.push_back({profile.tip, frames.tool_, profile.X_LT});
  frames.rail_ = unused("rail");
  if (profile.drawer && profile.drawer->X_WR)
    frames.fixed_.push_back({frames.world_, frames.rail_, *profile.drawer->X_WR});
  for (const NamedFrame& frame : profile.frames) {
    const std::string& parent = frame.parent == "world"  ? frames.world_
                                : frame.parent == "tool" ? frames.tool_
                                                         : frame.parent;
    frames.fixed_.push_back({parent, frame.name, frame.X_PF});
  }
  return frames;
}

void RosFrames::write(Cdr& message, Nanos utc_ns, const std::vector<Edge>& edges) {
  message.count(edges.size());
  for (const Edge& edge : edges) message.header(utc_ns, edge.parent).add(edge.child).add(edge.X_PC);
}

void RosFrames::writeFixed(Cdr& message, Nanos utc_ns) const { write(message, utc_ns, fixed_); }

void RosFrames::writeMoving(Cdr& message, Nanos utc_ns, std::span<const double> q) {
  const auto X_WL = poses_.update(q);
  for (Edge& edge : moving_) edge.X_PC = inverse(X_WL[edge.parent_link]) * X_WL[edge.child_link];
  write(message, utc_ns, moving_);
}

}  // namespace reins
