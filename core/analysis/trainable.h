#pragma once

// An attempt is trainable if the training rule selects it and no camera has a gap in it.

#include "core/session/session.h"

namespace reins {

/// Empty if it is trainable.
std::string whyNotTrainable(const Session& session, const Attempt& attempt);

/// As the console counts: a camera's gap is the cause CAMERA_LOST. It reads the stamps of the frames.
AttemptTally tallyOf(const Session& session);

}  // namespace reins
