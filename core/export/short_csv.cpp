// A table for a spreadsheet: few columns, with their units in their names and times that a person can read.

#include <algorithm>

#include <fmt/format.h>

#include "core/analysis/session_json.h"
#include "core/export/manifest.h"
#include "core/export/output.h"
#include "core/export/writers.h"
#include "core/text/numbers.h"

namespace reins {
namespace {

struct ShortColumn {
  const char* source;
  const char* name;
};

constexpr std::array<ShortColumn, 10> kShortColumns{{{"keys", "keys"},
                                                     {"reason", "reason"},
                                                     {"sent_vx", "sent_vx_mps"},
                                                     {"sent_vy", "sent_vy_mps"},
                                                     {"sent_vz", "sent_vz_mps"},
                                                     {"tool_x", "tool_x_m"},
                                                     {"tool_y", "tool_y_m"},
                                                     {"tool_z", "tool_z_m"},
                                                     {"object_q", "object_q_m"},
                                                     {"force_n", "force_n"}}};

std::size_t placeOf(const std::vector<Declaration>& columns, std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(columns, name, &Declaration::name) - columns.begin());
}

std::string shortCell(const Cell& cell) {
  if (const auto* real = std::get_if<double>(&cell)) return formatFixed(*real, 6);
  const auto* text = std::get_if<std::string_view>(&cell);
  return text != nullptr ? csvText(*text) : "";
}

Result<> writeShortRows(const ExportPlan& plan, const TickRange& range, OutputFile& file,
                        Progress& progress) {
  const Session& session = plan.read(range.session);
  const Attempt& attempt = *range.attempt;
  const std::size_t now = placeOf(session.columns(), "now_ns");
  std::vector<std::size_t> places;
  places.reserve(kShortColumns.size());
  for (const ShortColumn& column : kShortColumns) places.push_back(placeOf(session.columns(), column.source));
  const std::string labels = fmt::format(",{},{}\n", outcomeName(attempt), csvText(kindOf(attempt)));
  return session.forEachRow(range.rows, [&](std::span<const Cell> cells, std::int64_t row) -> Result<> {
    const auto* now_ns = now < cells.size() ? std::get_if<std::int64_t>(&cells[now]) : nullptr;
    if (now_ns == nullptr) return badInput(fmt::format("{}: row {} has no time", session.path(), row));
    std::string line = fmt::format("{},{},{},{}", range.session + 1, attempt.id,
                                   formatFixed(toSeconds(*now_ns - attempt.start_ns), 6),
                                   utcText(range.run->utcOf(*now_ns)));
    for (const std::size_t place : places)
      line.append(",").append(shortCell(place < cells.size() ? cells[place] : Cell()));
    REINS_TRY(file.write(line + labels));
    return progress.advance();
  });
}

}  // namespace

std::vector<Declaration> shortCsvColumns(const ExportPlan& plan) {
  const auto label = [](const char* name, ColumnType type, const char* description) {
    return Declaration{.name = name, .type = type, .meaning = "label", .description = description};
  };
  std::vector<Declaration> columns{
      label("session", ColumnType::Integer, "Its place among the manifest's sessions, from 1"),
      label("attempt", ColumnType::Integer, "Its number in that session"),
      {.name = "time_s",
       .unit = "s",
       .clock = "ClockA",
       .meaning = "absolute",
       .description = "Since the attempt's start"},
      {.name = "utc",
       .type = ColumnType::Text,
       .clock = "UTC",
       .meaning = "absolute",
       .description = "The tick's time, in ISO 8601"}};
  for (const ShortColumn& column : kShortColumns) {
    const std::size_t place = placeOf(plan.columns, column.source);
    columns.push_back(place < plan.columns.size() ? plan.columns[place] : Declaration());
    columns.back().name = column.name;
  }
  columns.push_back(
      label("outcome", ColumnType::Text, "How the attempt ended. This was not known at the tick"));
  columns.push_back(label("kind", ColumnType::Text, "Its driver and its plant"));
  return columns;
}

Result<> writeShortCsv(const ExportPlan& plan, const std::string& path, Progress& progress) {
  REINS_ASSIGN(const auto file, OutputFile::create(path));
  std::vector<std::string> names;
  for (Declaration& column : shortCsvColumns(plan)) names.push_back(std::move(column.name));
  REINS_TRY(file->write(joined(names, ",") + "\n"));
  for (const TickRange& range : plan.tick_ranges) REINS_TRY(writeShortRows(plan, range, *file, progress));
  REINS_TRY(file->flush());
  return writeNewFile(path + kManifestSuffix, manifestOf(plan));
}

}  // namespace reins
