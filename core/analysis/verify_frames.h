#pragma once

#include "core/analysis/verify.h"

namespace reins {

/// Checks that a camera's frames are all there, in order, and with the pictures that were recorded.
Result<> verifyFrames(const Session& session, const StoredCamera& camera, Progress& progress,
                      Verification& result);

}  // namespace reins
