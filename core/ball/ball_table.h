#pragma once

#include <string>
#include <vector>

#include "core/ball/ball.h"
#include "core/base/result.h"

namespace reins {

struct NamedBall {
  std::string id;
  Ball ball;
};

/// Reads the columns id, x, y, z, vx, vy, vz, wx, wy, wz. A missing spin is none; a missing id is the row's
/// number.
Result<std::vector<NamedBall>> readBalls(const std::string& path);

}  // namespace reins
