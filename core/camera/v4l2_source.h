#pragma once

#include "core/camera/frame_source.h"
#include "core/camera/v4l2_device.h"

namespace reins {

/// So many frames can wait for a reader that is late.
inline constexpr int kDeviceBuffers = 8;

/// A size or rate that was asked for and is not on offer is refused. Without a wish it takes what is nearest
/// to the usual. A camera's own JPEG is preferred, and kept as it is.
Result<std::unique_ptr<FrameSource>> openV4l2Source(const SourceRequest& request, const ReadClock& now,
                                                    DeviceCalls& calls);

}  // namespace reins
