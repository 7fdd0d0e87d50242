#pragma once

#include "ui/scene/stage.h"
#include "ui/widgets/view.h"

namespace reins {

/// Decorates a 3D view with the plan that waits or runs: the tool's path, and a ghost of the arm that goes
/// through the plan a few times while it waits.
class PlanPreview {
 public:
  explicit PlanPreview(const Feed& feed) : feed_(&feed) {}

  void operator()(Picture& picture, const Stage& stage, const Moment& moment);

 private:
  void trace(const RobotSetup& profile);

  const Feed* feed_;
  std::shared_ptr<const Trajectory> trajectory_;
  std::vector<Vec3> path_W_;
  Nanos since_ns_ = 0;
};

}  // namespace reins
