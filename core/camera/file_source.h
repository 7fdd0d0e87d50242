#pragma once

#include "core/camera/frame_source.h"

namespace reins {

/// Plays a video file in a loop, from now on and at a steady rate. Frame N is acquired N periods after the
/// start, and is the file's picture N modulo its length.
Result<std::unique_ptr<FrameSource>> openFileSource(const SourceRequest& request, const ReadClock& now);

}  // namespace reins
