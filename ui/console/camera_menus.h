#pragma once

#include "core/profile/profile.h"

namespace reins {

class ConsoleWindow;

/// The choice of cameras in the Robot menu, and the simulator's own in its menu.
void addCameraMenus(ConsoleWindow& window);

/// Gives a profile that has no camera with a source the devices that were last chosen for it in the console.
void recallCameras(Profile& profile);

}  // namespace reins
