#pragma once

#include "core/camera/painted_source.h"
#include "core/profile/profile.h"

namespace reins {

/// Draws what a camera sees from its frame in the profile. It reads the robot's meshes, and needs no window.
Result<Painter> makeScenePainter(const Profile& profile, const CameraSettings& camera);

}  // namespace reins
