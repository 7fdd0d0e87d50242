#include "core/export/lerobot_videos.h"

#include <QJsonArray>
#include <filesystem>

namespace reins {
namespace {

using Type = ParquetColumn::Type;

constexpr int kSampledSide = 160;

/// LeRobot, too, takes its statistics from every few pixels.
ImageSize sampledSize(ImageSize size) {
  const int step = std::max(1, std::max(size.width, size.height) / kSampledSide);
  return {std::max(size.width / step, 2), std::max(size.height / step, 2)};
}

QJsonArray inList(const QJsonValue& value) {
  QJsonArray list;
  list.append(value);
  return list;
}

}  // namespace

LeRobotVideos::LeRobotVideos(const ExportPlan& plan, std::string root) : plan_(plan), root_(std::move(root)) {
  for (const ExportCamera& camera : plan.cameras)
    tracks_.push_back({camera, "observation.images." + camera.name});
}

void LeRobotVideos::addEvidence(std::vector<LeRobotFeature>& features) const {
  for (std::size_t i = 0; i < tracks_.size(); ++i) {
    const std::string prefix = "teleop." + tracks_[i].camera.name;
    features.emplace_back(prefix + ".frame", Type::Int64,
                          [this, i](const LeRobotRow&, std::size_t) { return frames_[i].times().sequence; });
    features.emplace_back(prefix + ".received_ns", Type::Int64, [this, i](const LeRobotRow&, std::size_t) {
      return frames_[i].times().received_ns;
    });
  }
}

Result<> LeRobotVideos::begin(const Episode& episode, const std::string& file) {
  REINS_ASSIGN(frames_, EpisodeFrames::of(plan_, episode));
  for (Track& track : tracks_) {
    const std::filesystem::path path = root_ + "/videos/" + track.key + "/" + file + ".mp4";
    std::error_code ignored;  // Creating the file then fails.
    std::filesystem::create_directories(path.parent_path(), ignored);
    REINS_ASSIGN(track.video, VideoWriter::create(path, track.camera.size, plan_.rate_hz));
    track.episode = {};
  }
  return {};
}

Result<> LeRobotVideos::add(const Sample& sample) {
  for (std::size_t i = 0; i < tracks_.size(); ++i) {
    REINS_TRY(frames_[i].seek(sample));
    JpegDecoder& picture = frames_[i].picture();
    REINS_TRY(tracks_[i].video->add(picture));
    REINS_ASSIGN(const Pixels pixels,
                 picture.pixels(sampledSize(tracks_[i].camera.size), JpegDecoder::Use::Statistics));
    tracks_[i].episode.add(pixels);
  }
  return {};
}

Result<> LeRobotVideos::end() {
  for (Track& track : tracks_) {
    REINS_TRY(std::exchange(track.video, nullptr)->close());
    track.whole.add(track.episode);
  }
  return {};
}

void LeRobotVideos::addEpisodeColumns(std::vector<ParquetColumn>& columns) const {
  for (const Track& track : tracks_) {
    for (const char* name : {"/chunk_index", "/file_index"})
      columns.emplace_back("videos/" + track.key + name, Type::Int64);
    for (const char* name : {"/from_timestamp", "/to_timestamp"})
      columns.emplace_back("videos/" + track.key + name, Type::Double);
    for (const auto& row : track.episode.rows())
      columns.emplace_back("stats/" + track.key + "/" + row.name, Type::Double, 3);
    columns.emplace_back("stats/" + track.key + "/count", Type::Int64, 1);
  }
}

void LeRobotVideos::writeEpisodeColumns(ParquetFile& file, std::size_t next_column, std::int64_t chunk_index,
                                        std::int64_t file_index) const {
  for (const Track& track : tracks_) {
    const std::int64_t images = track.episode.images();
    for (const std::int64_t index : {chunk_index, file_index}) file.column(next_column++).add(index);
    for (const double time_s : {0.0, static_cast<double>(images) / plan_.rate_hz})
      file.column(next_column++).add(time_s);
    for (const auto& row : track.episode.rows()) {
      ParquetColumn& column = file.column(next_column++);
      column.beginList({3, 1, 1});
      for (const double value : row.values) column.add(value);
    }
    ParquetColumn& count = file.column(next_column++);
    count.beginList({1});
    count.add(images);
  }
}

void LeRobotVideos::describe(QJsonObject& features) const {
  for (const Track& track : tracks_) {
    const auto [width, height] = track.camera.size;
    features[QString::fromStdString(track.key)] =
        QJsonObject{{"dtype", "video"},
                    {"shape", QJsonArray{height, width, 3}},
                    {"names", QJsonArray{"height", "width", "channels"}},
                    {"info", QJsonObject{{"video.height", height},
                                         {"video.width", width},
                                         {"video.codec", VideoWriter::kCodec},
                                         {"video.pix_fmt", VideoWriter::pixelFormatFor(track.camera.size)},
                                         {"video.fps", plan_.rate_hz},
                                         {"video.channels", 3},
                                         {"has_audio", false}}}};
  }
}

void LeRobotVideos::addStatistics(QJsonObject& statistics) const {
  for (const Track& track : tracks_) {
    QJsonObject json{{"count", inList(static_cast<qint64>(track.whole.images()))}};
    for (const auto& row : track.whole.rows()) {
      QJsonArray colours;
      for (const double value : row.values) colours.append(inList(inList(value)));
      json[row.name] = colours;
    }
    statistics[QString::fromStdString(track.key)] = json;
  }
}

QJsonValue LeRobotVideos::pathPattern() const {
  return tracks_.empty() ? QJsonValue()
                         : QJsonValue("videos/{video_key}/chunk-{chunk_index:03d}/file-{file_index:03d}.mp4");
}

}  // namespace reins
