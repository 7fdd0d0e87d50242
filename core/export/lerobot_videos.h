#pragma once

#include "core/camera/video_writer.h"
#include "core/export/episode_frames.h"
#include "core/export/image_statistics.h"
#include "core/export/lerobot_features.h"

namespace reins {

/// The cameras of a LeRobot dataset. Each episode has MP4 files of its own, so time cannot drift from one to
/// the next. Without cameras it adds nothing.
class LeRobotVideos {
 public:
  LeRobotVideos(const ExportPlan& plan, std::string root);
  LeRobotVideos(const LeRobotVideos&) = delete;
  LeRobotVideos& operator=(const LeRobotVideos&) = delete;

  /// The columns that say which frame a row has. They are read after add().
  void addEvidence(std::vector<LeRobotFeature>& features) const;

  /// `file` is such as chunk-000/file-012.
  Result<> begin(const Episode& episode, const std::string& file);
  Result<> add(const Sample& sample);
  Result<> end();

  // For the episode's row in meta/episodes.
  void addEpisodeColumns(std::vector<ParquetColumn>& columns) const;
  void writeEpisodeColumns(ParquetFile& file, std::size_t next_column, std::int64_t chunk_index,
                           std::int64_t file_index) const;

  void describe(QJsonObject& features) const;
  void addStatistics(QJsonObject& statistics) const;
  QJsonValue pathPattern() const;

 private:
  struct Track {
    ExportCamera camera;
    std::string key;
    std::unique_ptr<VideoWriter> video;
    ImageStatistics episode;
    ImageStatistics whole;
  };

  const ExportPlan& plan_;
  std::string root_;
  std::vector<Track> tracks_;
  std::vector<EpisodeFrames> frames_;
};

}  // namespace reins
