#include "core/export/text_rows.h"
#include "core/export/writers.h"

namespace reins {
namespace {

/// JSON allows these three in a string, but readers that split lines by Unicode's rules would break there.
std::string oneLineString(std::string_view text) {
  return replaceAll(replaceAll(replaceAll(jsonString(text), "\u0085", "\\u0085"), "\u2028", "\\u2028"),
                    "\u2029", "\\u2029");
}

}  // namespace

Result<> writeJsonLines(const ExportPlan& plan, const std::string& path, Progress& progress) {
  TextStyle style{.missing = "null", .quote = oneLineString, .line_end = "}\n"};
  for (const Declaration& column : textColumns(plan)) {
    style.before_cell.push_back((style.before_cell.empty() ? "{" : ",") + jsonString(column.name) + ":");
  }
  return writeTextRows(plan, style, path, progress);
}

}  // namespace reins
