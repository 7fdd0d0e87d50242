#include "core/export/robomimic_images.h"

namespace reins {
namespace {

void copyRows(const Pixels& pixels, std::vector<std::uint8_t>& image) {
  image.clear();
  for (int y = 0; y < pixels.size.height; ++y) {
    const auto row = pixels.row(y).first(3 * static_cast<std::size_t>(pixels.size.width));
    image.insert(image.end(), row.begin(), row.end());
  }
}

}  // namespace

Result<RobomimicImages> RobomimicImages::begin(Hdf5File& file, const std::string& demo,
                                               const ExportPlan& plan, const Episode& episode) {
  RobomimicImages images(file);
  REINS_ASSIGN(images.frames_, EpisodeFrames::of(plan, episode));
  const auto steps = static_cast<std::uint64_t>(episode.samples - 1);
  for (const ExportCamera& camera : plan.cameras) {
    const auto path = [&](const char* group, const char* ending) {
      return demo + group + camera.name + ending;
    };
    const Track& track =
        images.tracks_.emplace_back(Track{camera.size, path("/obs/", "_image"), path("/next_obs/", "_image"),
                                          path("/teleop/", "_frame"), path("/teleop/", "_received_ns")});
    const std::vector<std::uint64_t> shape{steps, static_cast<std::uint64_t>(camera.size.height),
                                           static_cast<std::uint64_t>(camera.size.width), 3};
    for (const std::string& name : {track.observations, track.next_observations})
      file.createArray(name, Hdf5File::Type::UInt8, shape);
    for (const std::string& name : {track.frames, track.receipts})
      file.createArray(name, Hdf5File::Type::Int64, {steps});
  }
  return images;
}

Result<> RobomimicImages::add(const Sample& sample) {
  const auto step = static_cast<std::uint64_t>(sample.index);
  for (std::size_t i = 0; i < tracks_.size(); ++i) {
    Track& track = tracks_[i];
    REINS_ASSIGN(const bool changed, frames_[i].seek(sample));
    if (changed) {
      REINS_ASSIGN(const Pixels pixels, frames_[i].picture().pixels(track.size, JpegDecoder::Use::Data));
      copyRows(pixels, track.image);
    }
    if (step > 0) file_->writeRows(track.next_observations, step - 1, 1, track.image.data());
    if (sample.last) continue;
    file_->writeRows(track.observations, step, 1, track.image.data());
    file_->writeRows(track.frames, step, 1, &frames_[i].times().sequence);
    file_->writeRows(track.receipts, step, 1, &frames_[i].times().received_ns);
  }
  return file_->status();
}

}  // namespace reins
