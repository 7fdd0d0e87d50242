#pragma once

#include <string>
#include <vector>

#include "core/base/result.h"

namespace reins {

/// The URDF that xacro makes of a file: the program on the PATH, or else a clone of it in the user's data
/// folder. Without either, says what to do. It needs no ROS, since packages are found by findPackage.
/// Each argument is NAME:=VALUE or NAME=VALUE, and one that no file mentions is refused.
Result<std::string> expandXacro(const std::string& path, const std::vector<std::string>& arguments = {});

/// Such an argument as xacro takes it: NAME:=VALUE.
Result<std::string> xacroAssignment(const std::string& argument);

}  // namespace reins
