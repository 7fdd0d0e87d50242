#pragma once

// What CSV and JSON Lines share: a line for each tick, and the manifest beside the file.

#include "core/export/plan.h"

namespace reins {

struct TextStyle {
  std::string header;
  std::vector<std::string> before_cell;  // For each of textColumns().
  std::string_view missing;
  std::string (*quote)(std::string_view text) = nullptr;
  std::string_view line_end;
};

std::vector<Declaration> textColumns(const ExportPlan& plan);

Result<> writeTextRows(const ExportPlan& plan, const TextStyle& style, const std::string& path,
                       Progress& progress);

}  // namespace reins
