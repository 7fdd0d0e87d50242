#pragma once

#include <string>

#include "core/base/result.h"

namespace reins {

/// The URDF that the `xacro` program on the PATH makes of a file. Without the program, says what to do.
Result<std::string> expandXacro(const std::string& path);

}  // namespace reins
