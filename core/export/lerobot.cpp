#include <algorithm>

#include "core/analysis/session_json.h"
#include "core/export/lerobot_features.h"
#include "core/export/lerobot_videos.h"
#include "core/export/manifest.h"
#include "core/export/writers.h"

namespace reins {
namespace {

using Type = ParquetColumn::Type;

constexpr std::int64_t kFilesPerChunk = 1000;
constexpr int kDataFileMegabytes = 100;
constexpr int kVideoFileMegabytes = 200;

std::string threeDigits(std::int64_t number) {
  const std::string digits = std::to_string(number);
  return std::string(3 - std::min<std::size_t>(digits.size(), 3), '0').append(digits);
}

std::string fileName(std::int64_t number) {
  return "chunk-" + threeDigits(number / kFilesPerChunk) + "/file-" + threeDigits(number % kFilesPerChunk);
}

/// Without this, pandas does not make the text the index, and LeRobot takes each task's number for its text.
std::string pandasIndexOfTasks() {
  const auto column = [](const char* name, const char* pandas_type, const char* numpy_type) {
    return QJsonObject{{"name", name},
                       {"field_name", name},
                       {"pandas_type", pandas_type},
                       {"numpy_type", numpy_type},
                       {"metadata", QJsonValue()}};
  };
  const QJsonObject json{
      {"index_columns", QJsonArray{"task"}},
      {"column_indexes", QJsonArray()},
      {"columns", QJsonArray{column("task_index", "int64", "int64"), column("task", "unicode", "object")}}};
  return compactJson(json);
}

class LeRobotWriter {
 public:
  LeRobotWriter(const ExportPlan& plan, std::string root)
      : plan_(plan), root_(std::move(root)), features_(leRobotFeatures(plan)), videos_(plan, root_) {
    videos_.addEvidence(features_);
  }

  Result<> write(Progress& progress) {
    for (const Episode& episode : plan_.episodes) {
      REINS_TRY(videos_.begin(episode, fileName(episodes_)));
      REINS_TRY(writeSamples(episode, progress));
      REINS_TRY(videos_.end());
      REINS_TRY(describe(episode));
      ++episodes_;
    }
    REINS_TRY(data_->close());
    REINS_TRY(episodes_file_->close());
    REINS_TRY(writeTasks());
    REINS_TRY(writeNewFile(root_ + "/meta/info.json", QJsonDocument(info()).toJson().toStdString()));
    REINS_TRY(writeNewFile(root_ + "/meta/stats.json", QJsonDocument(statistics()).toJson().toStdString()));
    return writeNewFile(root_ + "/meta/reins_manifest.json", manifestOf(plan_));
  }

 private:
  Result<> beginDataFile() {
    if (data_) REINS_TRY(data_->close());
    ++data_file_;
    std::vector<ParquetColumn> columns;
    columns.reserve(features_.size());
    for (const LeRobotFeature& feature : features_) columns.push_back(feature.column());
    const std::string path = root_ + "/data/" + fileName(data_file_) + ".parquet";
    REINS_ASSIGN(data_, ParquetFile::create(path, std::move(columns)));
    return {};
  }

  Result<> writeSamples(const Episode& episode, Progress& progress) {
    if (!data_ || data_->bytesWritten() > std::uint64_t{kDataFileMegabytes} * 1'000'000)
      REINS_TRY(beginDataFile());
    const std::string& task = episode.choice->attempt->task;
    const std::int64_t task_index = std::find(tasks_.begin(), tasks_.end(), task) - tasks_.begin();
    if (task_index == std::ssize(tasks_)) tasks_.push_back(task);

    const auto write = [&](const Sample& sample) -> Result<> {
      REINS_TRY(videos_.add(sample));
      const LeRobotRow row{sample, episode, episodes_, samples_++, task_index};
      for (std::size_t i = 0; i < features_.size(); ++i) features_[i].write(row, data_->column(i));
      return data_->endRow();
    };
    return resample(plan_.read(episode.choice->session), episode.segment(), plan_.features, plan_.rate_hz,
                    progress, write);
  }

  /// The episode's row in meta/episodes.
  Result<> describe(const Episode& episode) {
    const Attempt& attempt = *episode.choice->attempt;
    const std::vector<std::pair<std::string, std::int64_t>> numbers{
        {"episode_index", episodes_},
        {"length", episode.samples},
        {"data/chunk_index", data_file_ / kFilesPerChunk},
        {"data/file_index", data_file_ % kFilesPerChunk},
        {"dataset_from_index", samples_ - episode.samples},
        {"dataset_to_index", samples_},
        {"meta/episodes/chunk_index", 0},
        {"meta/episodes/file_index", 0},
        {"teleop/session", episode.choice->session + 1},
        {"teleop/attempt", attempt.id},
        {"teleop/part", episode.part},
        {"teleop/completes", episode.segment().completes ? 1 : 0}};
    const std::vector<std::pair<std::string, std::string>> texts{
        {"teleop/outcome", std::string(nameOf(attempt.outcome))},
        {"teleop/judge", std::string(nameOf(attempt.judge))},
        {"teleop/plant", namesIn(attempt.plants)},
        {"teleop/driver", namesIn(attempt.drivers)},
        {"teleop/faults", namesIn(attempt.faults)}};

    if (!episodes_file_) {
      std::vector<ParquetColumn> columns{{"tasks", Type::Text, 1}};
      for (const auto& [name, number] : numbers) columns.emplace_back(name, Type::Int64);
      for (const auto& [name, text] : texts) columns.emplace_back(name, Type::Text);
      for (const LeRobotFeature& feature : features_) feature.addStatisticsColumns(columns);
      videos_.addEpisodeColumns(columns);
      REINS_ASSIGN(episodes_file_, ParquetFile::create(root_ + "/meta/episodes/chunk-000/file-000.parquet",
                                                       std::move(columns)));
    }
    ParquetFile& file = *episodes_file_;
    file.column(0).beginList({1});
    file.column(0).add(std::string_view(attempt.task));
    std::size_t next = 1;
    for (const auto& [name, number] : numbers) file.column(next++).add(number);
    for (const auto& [name, text] : texts) file.column(next++).add(std::string_view(text));
    for (LeRobotFeature& feature : features_) feature.writeEpisodeStatistics(file, next);
    videos_.writeEpisodeColumns(file, next, episodes_ / kFilesPerChunk, episodes_ % kFilesPerChunk);
    return file.endRow();
  }

  Result<> writeTasks() const {
    REINS_ASSIGN(ParquetFile file, ParquetFile::create(root_ + "/meta/tasks.parquet",
                                                       {{"task_index", Type::Int64}, {"task", Type::Text}}));
    for (std::size_t i = 0; i < tasks_.size(); ++i) {
      file.column(0).add(static_cast<std::int64_t>(i));
      file.column(1).add(std::string_view(tasks_[i]));
      REINS_TRY(file.endRow());
    }
    return file.close({{"pandas", pandasIndexOfTasks()}});
  }

  QJsonObject info() const {
    QJsonObject features;
    for (const LeRobotFeature& feature : features_) {
      features[QString::fromStdString(feature.key())] = feature.description();
    }
    videos_.describe(features);
    const auto& configurations = plan_.sessions[plan_.episodes[0].choice->session].configurations();
    return {{"codebase_version", "v3.0"},
            {"robot_type", configurations.empty() ? QJsonValue() : jsonText(configurations[0].robot_name)},
            {"fps", plan_.rate_hz},
            {"features", features},
            {"total_episodes", jsonWhole(episodes_)},
            {"total_frames", jsonWhole(samples_)},
            {"total_tasks", jsonWhole(tasks_.size())},
            {"chunks_size", jsonWhole(kFilesPerChunk)},
            {"data_files_size_in_mb", kDataFileMegabytes},
            {"video_files_size_in_mb", kVideoFileMegabytes},
            {"splits", QJsonObject{{"train", jsonText("0:" + std::to_string(episodes_))}}},
            {"data_path", "data/chunk-{chunk_index:03d}/file-{file_index:03d}.parquet"},
            {"video_path", videos_.pathPattern()}};
  }

  QJsonObject statistics() const {
    QJsonObject json;
    for (const LeRobotFeature& feature : features_) {
      if (feature.hasStatistics()) json[QString::fromStdString(feature.key())] = feature.statistics();
    }
    videos_.addStatistics(json);
    return json;
  }

  const ExportPlan& plan_;
  std::string root_;
  std::vector<LeRobotFeature> features_;
  LeRobotVideos videos_;
  std::vector<std::string> tasks_;
  std::optional<ParquetFile> data_;
  std::optional<ParquetFile> episodes_file_;
  std::int64_t data_file_ = -1;
  std::int64_t episodes_ = 0;
  std::int64_t samples_ = 0;
};

}  // namespace

Result<> writeLeRobot(const ExportPlan& plan, const std::string& path, Progress& progress) {
  return LeRobotWriter(plan, path).write(progress);
}

}  // namespace reins
