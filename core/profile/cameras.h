#pragma once

#include "core/profile/fields.h"
#include "core/profile/profile.h"

namespace reins {

/// The [[cameras]] of a profile whose robot and frames are already known.
void describeCameras(Fields& fields, Profile& profile);

/// A name becomes part of ROS topics, folders and dataset keys, and must suit them all.
Result<> checkCameraName(std::string_view name);

/// An absolute path, counted from `folder`. The simulated source and what looks like a URL stay as they are.
std::string absoluteCameraSource(const std::string& source, const std::string& folder);

/// Gives the camera of this name its source, and adds it if the profile has none.
Result<CameraSettings*> setCameraSource(Profile& profile, const std::string& name, const std::string& source);

/// Whether the transform tree has a frame of this name.
bool hasFrame(const Profile& profile, const std::string& name);

}  // namespace reins
