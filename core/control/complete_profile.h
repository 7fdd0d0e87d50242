#pragma once

#include "core/profile/profile.h"

namespace reins {

/// Chooses what a profile left open and only kinematics can decide: the start posture, and the drawer's
/// place. Refuses a robot with more joints than a link can drive.
Result<Profile> completeProfile(Profile profile);

}  // namespace reins
