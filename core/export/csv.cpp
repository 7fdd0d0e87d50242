#include "core/export/text_rows.h"
#include "core/export/writers.h"

namespace reins {

Result<> writeCsv(const ExportPlan& plan, const std::string& path, Progress& progress) {
  TextStyle style{.missing = "", .quote = csvText, .line_end = "\n"};
  for (const Declaration& column : textColumns(plan)) {
    style.before_cell.emplace_back(style.before_cell.empty() ? "" : ",");
    style.header += style.before_cell.back() + csvText(column.name);
  }
  style.header += style.line_end;
  return writeTextRows(plan, style, path, progress);
}

}  // namespace reins
