#include "core/export/lerobot_features.h"

#include <QJsonArray>

#include "core/analysis/session_json.h"

namespace reins {
namespace {

using Type = ParquetColumn::Type;

constexpr std::array kStatisticNames{"min", "max", "mean", "std", "q01", "q10", "q50", "q90", "q99"};
constexpr std::array kQuantiles{0.01, 0.10, 0.50, 0.90, 0.99};

/// For each of kStatisticNames, a value for each component.
std::array<std::vector<double>, kStatisticNames.size()> tableOf(const std::vector<Statistics>& components) {
  std::array<std::vector<double>, kStatisticNames.size()> table;
  for (const Statistics& component : components) {
    std::vector<double> values = component.quantiles(kQuantiles);
    values.insert(values.begin(),
                  {component.min(), component.max(), component.mean(), component.deviation()});
    for (std::size_t i = 0; i < table.size(); ++i) table[i].push_back(values[i]);
  }
  return table;
}

const char* dtypeOf(Type type) {
  return type == Type::Float     ? "float32"
         : type == Type::Int64   ? "int64"
         : type == Type::Boolean ? "bool"
                                 : "string";
}

std::vector<std::string> componentsOf(const FeatureVector& vector) {
  std::vector<std::string> names;
  names.reserve(vector.size());
  for (std::size_t i = 0; i < vector.size(); ++i) names.push_back(vector.declaration(i).name);
  return names;
}

}  // namespace

LeRobotFeature::LeRobotFeature(std::string key, Type type, Getter get, std::vector<std::string> names)
    : key_(std::move(key)),
      type_(type),
      get_(std::move(get)),
      names_(std::move(names)),
      episode_(std::max<std::size_t>(names_.size(), 1)),
      whole_(episode_.size()) {}

QJsonObject LeRobotFeature::description() const {
  QJsonArray names;
  for (const std::string& name : names_) names.append(jsonText(name));
  return {{"dtype", dtypeOf(type_)},
          {"shape", QJsonArray{static_cast<qint64>(size())}},
          {"names", names.isEmpty() ? QJsonValue() : names}};
}

void LeRobotFeature::write(const LeRobotRow& row, ParquetColumn& column) {
  if (size() > 1) column.beginList({size()});
  for (std::size_t i = 0; i < size(); ++i) {
    const Cell cell = get_(row, i);
    double number = 0;
    if (type_ == Type::Text) {
      column.add(std::get<std::string_view>(cell));
      continue;
    }
    if (type_ == Type::Float) {
      const auto stored = static_cast<float>(std::get<double>(cell));
      column.add(stored);
      number = stored;
    } else {
      const std::int64_t stored = std::get<std::int64_t>(cell);
      type_ == Type::Boolean ? column.add(stored != 0) : column.add(stored);
      number = static_cast<double>(stored);
    }
    episode_[i].add(number);
    whole_[i].add(number);
  }
}

void LeRobotFeature::addStatisticsColumns(std::vector<ParquetColumn>& columns) const {
  if (!hasStatistics()) return;
  for (const char* name : kStatisticNames)
    columns.emplace_back("stats/" + key_ + "/" + name, Type::Double, 1);
  columns.emplace_back("stats/" + key_ + "/count", Type::Int64, 1);
}

void LeRobotFeature::writeEpisodeStatistics(ParquetFile& file, std::size_t& next_column) {
  if (!hasStatistics()) return;
  for (const std::vector<double>& values : tableOf(episode_)) {
    ParquetColumn& column = file.column(next_column++);
    column.beginList({values.size()});
    for (const double value : values) column.add(value);
  }
  ParquetColumn& count = file.column(next_column++);
  count.beginList({1});
  count.add(episode_[0].count());
  episode_.assign(size(), {});
}

QJsonObject LeRobotFeature::statistics() const {
  QJsonObject json{{"count", QJsonArray{static_cast<qint64>(whole_[0].count())}}};
  const auto table = tableOf(whole_);
  for (std::size_t i = 0; i < table.size(); ++i) {
    QJsonArray values;
    for (const double value : table[i]) values.append(value);
    json[kStatisticNames[i]] = values;
  }
  return json;
}

std::vector<LeRobotFeature> leRobotFeatures(const ExportPlan& plan) {
  using Row = const LeRobotRow&;
  const Features& vectors = plan.features;
  std::vector<LeRobotFeature> features;
  const auto observed = [&](const char* key, const FeatureVector& vector) {
    const auto get = [&vector](Row row, std::size_t i) { return vector.value(row.sample.known, i); };
    if (!vector.empty()) features.emplace_back(key, Type::Float, get, componentsOf(vector));
  };
  const auto scalar = [&](const char* key, Type type, auto get) {
    features.emplace_back(key, type, [get](Row row, std::size_t) { return Cell(get(row)); });
  };

  features.emplace_back(
      "action", Type::Float, [](Row row, std::size_t i) { return row.sample.action[i]; },
      componentsOf(vectors.action));
  observed("observation.state", vectors.state);
  observed("observation.environment_state", vectors.environment);

  // LeRobot gives a policy every key that starts with "observation" or "action", and no other.
  features.emplace_back(
      "teleop.proposed", Type::Float, [](Row row, std::size_t i) { return row.sample.proposed[i]; },
      componentsOf(vectors.proposed));
  scalar("teleop.attempt", Type::Int64, [](Row row) { return row.episode.choice->attempt->id; });
  scalar("teleop.seq", Type::Int64, [](Row row) { return row.sample.known.seq; });
  scalar("teleop.sample_ns", Type::Int64, [](Row row) { return row.sample.now_ns; });
  scalar("teleop.now_ns", Type::Int64, [](Row row) { return row.sample.known.now_ns; });
  scalar("teleop.state_stamp_ns", Type::Int64,
         [](Row row) { return *row.sample.known.observation.state.stamp_ns; });
  scalar("teleop.sent_ns", Type::Int64, [](Row row) { return *row.sample.known.action.sent_ns; });
  scalar("teleop.acknowledged", Type::Boolean,
         [](Row row) { return std::int64_t{row.sample.known.ack_ns ? 1 : 0}; });
  scalar("teleop.reason", Type::Text, [](Row row) { return nameOf(row.sample.known.reason); });
  scalar("teleop.limit", Type::Text, [](Row row) { return nameOf(row.sample.known.limit); });

  const auto rate_hz = static_cast<double>(plan.rate_hz);
  scalar("timestamp", Type::Float,
         [rate_hz](Row row) { return static_cast<double>(row.sample.index) / rate_hz; });
  scalar("frame_index", Type::Int64, [](Row row) { return row.sample.index; });
  scalar("episode_index", Type::Int64, [](Row row) { return row.episode_index; });
  scalar("index", Type::Int64, [](Row row) { return row.index; });
  scalar("task_index", Type::Int64, [](Row row) { return row.task_index; });
  return features;
}

}  // namespace reins
