#pragma once

#include <span>

#include "core/frames/frame_tree.h"
#include "core/kinematics/joint_edges.h"
#include "core/profile/profile.h"

namespace reins {

/// The transform tree of a profile, fed with each state.
class RobotFrames {
 public:
  static Result<RobotFrames> make(const Profile& profile);

  /// Takes the driven joints' positions. Does not allocate.
  void feed(Nanos stamp_ns, std::span<const double> positions);

  /// R_WT and R_WC, the axes of the tool and of the command frame, at a state's stamp.
  std::optional<Quat> toolAxes(Nanos stamp_ns) const { return axesOf(tool_, stamp_ns); }
  std::optional<Quat> commandAxes(Nanos stamp_ns) const { return axesOf(command_, stamp_ns); }
  bool commandsInTool() const { return command_ == tool_; }

  const FrameTree& tree() const { return tree_; }

 private:
  explicit RobotFrames(JointEdges edges) : edges_(std::move(edges)) {}
  std::optional<Quat> axesOf(FrameId frame, Nanos stamp_ns) const;

  JointEdges edges_;
  FrameTree tree_;
  std::vector<FrameId> edge_ids_;
  FrameId world_ = 0;
  FrameId tool_ = 0;
  FrameId command_ = 0;
};

}  // namespace reins
