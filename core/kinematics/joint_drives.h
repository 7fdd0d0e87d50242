#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/robot.h"

namespace reins {

/// Where one joint's value comes from, when some of a robot's joints are driven.
struct JointDrive {
  std::optional<std::size_t> coordinate;  // An index into q. Without one, the joint rests at `offset`.
  double multiplier = 1;
  double offset = 0;

  double position(std::span<const double> q) const { return rate(q) + offset; }
  double rate(std::span<const double> v) const { return coordinate ? multiplier * v[*coordinate] : 0; }
};

/// One for each of the robot's joints. Refuses a name that is no independent joint with one axis.
Result<std::vector<JointDrive>> jointDrives(const Robot& robot,
                                            const std::vector<std::string>& driven_joints);

}  // namespace reins
