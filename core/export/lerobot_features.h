#pragma once

// The columns of a LeRobot dataset's data files, and their statistics.

#include <QJsonObject>
#include <functional>

#include "core/analysis/statistics.h"
#include "core/export/parquet.h"
#include "core/export/plan.h"

namespace reins {

/// A sample, with its place in the dataset.
struct LeRobotRow {
  const Sample& sample;
  const Episode& episode;
  std::int64_t episode_index = 0;
  std::int64_t index = 0;
  std::int64_t task_index = 0;
};

class LeRobotFeature {
 public:
  /// Gives one component. A Float takes a double, a Text a text, and the others an integer.
  using Getter = std::function<Cell(const LeRobotRow& row, std::size_t component)>;

  /// Without names it is a scalar.
  LeRobotFeature(std::string key, ParquetColumn::Type type, Getter get, std::vector<std::string> names = {});

  const std::string& key() const { return key_; }
  ParquetColumn column() const { return {key_, type_, size() > 1 ? 1 : 0}; }
  QJsonObject description() const;

  void write(const LeRobotRow& row, ParquetColumn& column);

  /// Text has none. The columns are those of the episodes' file, and writing them begins the next episode.
  bool hasStatistics() const { return type_ != ParquetColumn::Type::Text; }
  void addStatisticsColumns(std::vector<ParquetColumn>& columns) const;
  void writeEpisodeStatistics(ParquetFile& file, std::size_t& next_column);
  QJsonObject statistics() const;

 private:
  std::size_t size() const { return whole_.size(); }

  std::string key_;
  ParquetColumn::Type type_;
  Getter get_;
  std::vector<std::string> names_;
  std::vector<Statistics> episode_;
  std::vector<Statistics> whole_;
};

std::vector<LeRobotFeature> leRobotFeatures(const ExportPlan& plan);

}  // namespace reins
