#pragma once

#include "core/camera/jpeg.h"
#include "core/export/plan.h"
#include "core/session/footage.h"

namespace reins {

/// Follows one camera through the samples of an episode.
class EpisodeFrames {
 public:
  /// One for each of the plan's cameras.
  static Result<std::vector<EpisodeFrames>> of(const ExportPlan& plan, const Episode& episode);

  /// Goes to the newest frame that was known at the sample's time. Returns whether that is another one.
  Result<bool> seek(const Sample& sample);

  const FrameTimes& times() const { return times_; }
  JpegDecoder& picture() const { return *decoder_; }

 private:
  EpisodeFrames() = default;

  const Session* session_ = nullptr;
  Footage footage_;
  Nanos until_ns_ = 0;
  std::unique_ptr<JpegDecoder> decoder_;
  std::int64_t frame_id_ = 0;
  FrameTimes times_;
};

}  // namespace reins
