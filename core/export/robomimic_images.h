#pragma once

#include "core/export/episode_frames.h"
#include "core/export/hdf5_file.h"

namespace reins {

/// The image arrays of one demonstration, and which frame each step has.
class RobomimicImages {
 public:
  static Result<RobomimicImages> begin(Hdf5File& file, const std::string& demo, const ExportPlan& plan,
                                       const Episode& episode);

  Result<> add(const Sample& sample);

 private:
  struct Track {
    ImageSize size;
    std::string observations;
    std::string next_observations;
    std::string frames;
    std::string receipts;
    std::vector<std::uint8_t> image;
  };

  explicit RobomimicImages(Hdf5File& file) : file_(&file) {}

  Hdf5File* file_;
  std::vector<Track> tracks_;
  std::vector<EpisodeFrames> frames_;
};

}  // namespace reins
