#include "core/export/text_rows.h"

#include <algorithm>
#include <charconv>

#include "core/export/manifest.h"
#include "core/export/output.h"
#include "core/export/writers.h"

namespace reins {
namespace {

/// Spells the cells of one column. Text seldom changes from tick to tick, so its quoted form is kept.
class CellPrinter {
 public:
  CellPrinter(const TextStyle& style, std::string_view before) : style_(&style), before_(before) {}

  void append(std::string& line, const Cell& cell) {
    line += before_;
    if (const auto* real = std::get_if<double>(&cell)) {
      appendNumber(line, *real);
    } else if (const auto* integer = std::get_if<std::int64_t>(&cell)) {
      appendNumber(line, *integer);
    } else if (const auto* text = std::get_if<std::string_view>(&cell)) {
      if (text_ != *text) {
        text_ = *text;
        quoted_ = style_->quote(*text);
      }
      line += quoted_;
    } else {
      line += style_->missing;
    }
  }

 private:
  template <class Number>
  static void appendNumber(std::string& line, Number number) {
    if (number == 0) {
      line += '0';
      return;
    }
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
    line.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
  }

  const TextStyle* style_;
  std::string_view before_;
  std::optional<std::string> text_;
  std::string quoted_;
};

/// In the order of contextColumns().
std::array<Cell, 4> contextOf(const TickRange& range, std::string_view outcome) {
  const Attempt* attempt = range.attempt;
  return {static_cast<std::int64_t>(range.session + 1), range.run != nullptr ? Cell(range.run->id) : Cell(),
          attempt != nullptr ? Cell(outcome) : Cell(),
          attempt != nullptr ? Cell(std::string_view(attempt->task)) : Cell()};
}

/// For each of the export's columns, its index among the session's. Past the end if the session lacks it.
std::vector<std::size_t> sourceIndices(const ExportPlan& plan, const Session& session) {
  const std::vector<Declaration>& own = session.columns();
  std::vector<std::size_t> indices;
  indices.reserve(plan.columns.size());
  for (const Declaration& column : plan.columns) {
    indices.push_back(
        static_cast<std::size_t>(std::ranges::find(own, column.name, &Declaration::name) - own.begin()));
  }
  return indices;
}

}  // namespace

std::vector<Declaration> textColumns(const ExportPlan& plan) {
  std::vector<Declaration> columns = plan.columns;
  for (Declaration& column : contextColumns()) columns.push_back(std::move(column));
  return columns;
}

Result<> writeTextRows(const ExportPlan& plan, const TextStyle& style, const std::string& path,
                       Progress& progress) {
  REINS_ASSIGN(const auto file, OutputFile::create(path));
  REINS_TRY(file->write(style.header));
  std::vector<CellPrinter> printers;
  printers.reserve(style.before_cell.size());
  for (const std::string& before : style.before_cell) printers.emplace_back(style, before);

  std::string line;
  for (const TickRange& range : plan.tick_ranges) {
    const std::string outcome = range.attempt != nullptr ? outcomeName(*range.attempt) : "";
    const auto context = contextOf(range, outcome);
    const auto sources = sourceIndices(plan, plan.sessions[range.session]);
    const auto print = [&](std::span<const Cell> cells, std::int64_t /*row*/) -> Result<> {
      line.clear();
      auto printer = printers.begin();
      for (const std::size_t i : sources) (printer++)->append(line, i < cells.size() ? cells[i] : Cell());
      for (const Cell& cell : context) (printer++)->append(line, cell);
      REINS_TRY(file->write(line += style.line_end));
      return progress.advance();
    };
    REINS_TRY(plan.read(range.session).forEachRow(range.rows, print));
  }
  REINS_TRY(file->flush());
  return writeNewFile(path + kManifestSuffix, manifestOf(plan));
}

}  // namespace reins
