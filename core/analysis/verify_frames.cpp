#include "core/analysis/verify_frames.h"

#include <limits>

namespace reins {

Result<> verifyFrames(const Session& session, const StoredCamera& camera, Progress& progress,
                      Verification& result) {
  const std::string name = "camera " + camera.info.name + " of run " + std::to_string(camera.run) + ": ";
  if (camera.unsaved > 0)
    result.add(FindingKind::Gap, name + "the recorder lost " + std::to_string(camera.unsaved) + " frames");
  const auto frames =
      session.frames(camera, std::numeric_limits<Nanos>::min(), std::numeric_limits<Nanos>::max());
  if (!frames) {
    result.add(FindingKind::Damage, frames.error().message);
    return {};
  }
  Nanos last_ns = std::numeric_limits<Nanos>::min();
  for (const StoredFrame& frame : *frames) {
    if (const auto jpeg = session.jpeg(frame); !jpeg)
      result.add(FindingKind::Damage, name + jpeg.error().message);
    const FrameTimes& times = frame.times;
    if (times.received_ns < last_ns || times.acquiredOnClockA() > times.received_ns) {
      result.add(FindingKind::Time,
                 name + "frame " + std::to_string(times.sequence) + " has stamps in an impossible order");
    }
    last_ns = times.received_ns;
    REINS_TRY(progress.advance());
  }
  return {};
}

}  // namespace reins
