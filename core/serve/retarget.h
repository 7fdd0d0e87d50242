#pragma once

#include "core/serve/serve_robot.h"
#include "core/serve/track.h"

namespace reins {

/// The motion, from rest in the flat posture to rest, whose cup best follows a demonstration's displacement
/// while it stays upright. Where the demonstration asks too much, the limits win.
Trajectory retarget(const ServeRobot& robot, const Track& demonstration);

}  // namespace reins
