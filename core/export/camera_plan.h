#pragma once

// Which cameras an export holds, and their frames.

#include "core/camera/jpeg.h"
#include "core/export/plan.h"
#include "core/session/footage.h"

namespace reins {

/// Refuses a camera that was asked for and is in no session.
Result<> checkCameraRequest(const ExportPlan& plan);

bool isWanted(const ExportRequest& request, const std::string& camera);

/// For a training format: every camera that gave a frame during a selected attempt.
Result<> chooseCameras(ExportPlan& plan);

/// Warns of a robomimic file that will be very large.
void noteImageBytes(ExportPlan& plan);

/// Of each of the plan's cameras, for an attempt.
Result<std::vector<Footage>> footageOf(const ExportPlan& plan, const Choice& choice);

/// For an MCAP export that skips damage: reads every picture of an attempt.
Result<> checkPictures(const ExportPlan& plan, const Choice& choice);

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
