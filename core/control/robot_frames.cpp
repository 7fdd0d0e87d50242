#include "core/control/robot_frames.h"

namespace reins {

Result<RobotFrames> RobotFrames::make(const Profile& profile) {
  REINS_ASSIGN(JointEdges edges, JointEdges::make(*profile.robot, profile.drivenJointNames()));
  RobotFrames frames(std::move(edges));
  FrameTree& tree = frames.tree_;
  for (const JointEdge& edge : frames.edges_.all()) {
    REINS_ASSIGN(const FrameId id, edge.moves ? tree.addDynamic(edge.parent, edge.child)
                                              : tree.addStatic(edge.parent, edge.child, edge.X_PL));
    frames.edge_ids_.push_back(id);
  }
  for (const NamedFrame& frame : profile.fixedFrames())
    REINS_TRY(tree.addStatic(frame.parent, frame.name, frame.X_PF));

  REINS_ASSIGN(frames.world_, tree.require(profile.worldFrame()));
  REINS_ASSIGN(frames.tool_, tree.require(profile.toolFrame()));
  const std::string& name = profile.motion.command_frame;
  REINS_ASSIGN(frames.command_, name == "tool" || name == kJointJog ? frames.tool_
                                : name == "world"                   ? frames.world_
                                                                    : tree.require(name));

  frames.feed(0, profile.drivenStart());
  for (const NamedFrame& frame : profile.frames) {
    if (!tree.latest(frames.world_, *tree.find(frame.name))) {
      return badInput("the frame \"" + frame.name + "\" is not connected to world. Check its parent, \"" +
                      frame.parent + "\"");
    }
  }
  tree.clearHistory();
  return frames;
}

void RobotFrames::feed(Nanos stamp_ns, std::span<const double> positions) {
  edges_.update(positions);
  for (const std::size_t i : edges_.moving()) tree_.set(edge_ids_[i], {stamp_ns}, edges_.all()[i].X_PL);
}

std::optional<Quat> RobotFrames::axesOf(FrameId frame, Nanos stamp_ns) const {
  const FrameLookup X_WF = tree_.lookup(world_, frame, {stamp_ns});
  return X_WF ? std::optional(X_WF.pose.rotation) : std::nullopt;
}

}  // namespace reins
