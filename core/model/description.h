#pragma once

#include <string>

#include "core/model/robot.h"

namespace reins {

/// The robot for a reader: its counts and mass, then its tree with each joint's type and limits.
std::string describeRobot(const Robot& robot);

/// What is wrong with the mesh files that were found. It reads them all.
std::vector<std::string> meshWarnings(const Robot& robot);

}  // namespace reins
