#pragma once

// The pieces of the report's page.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.h"

namespace reins {

std::string htmlText(std::string_view text);

/// The first row is the header. Cells are text, and are escaped here.
using HtmlRows = std::vector<std::vector<std::string>>;
std::string htmlTable(const HtmlRows& rows);

/// A signal over time, thinned to the least and greatest value in each of a plot's columns, so that no peak
/// is lost.
class ChartLine {
 public:
  static constexpr std::size_t kColumns = 320;

  /// At a share of the plot's time, from 0 to 1, never going back. An unknown value breaks the line.
  void add(double share, double value);

  double least() const { return least_; }
  double most() const { return most_; }

  /// SVG path data, for a plot from `low` to `high`.
  std::string path(double low, double high) const;

 private:
  struct Column {
    std::size_t index = 0;
    double least = 0;
    double most = 0;
    bool joined = false;
  };

  std::vector<Column> columns_;
  bool broken_ = true;
  double least_ = kUnknown;
  double most_ = kUnknown;
};

struct Plot {
  std::string title;
  double seconds = 0;
  const ChartLine* observed = nullptr;
  const ChartLine* commanded = nullptr;
  std::vector<double> bounds;  // Drawn as level lines.
};

/// Nothing, if no value is known.
std::string svgPlot(const Plot& plot);

/// A stretch of the lane of reasons, in shares of the plot's time.
struct LanePart {
  double from = 0;
  double to = 0;
  std::string_view name;
  std::string_view style;
};
std::string svgLane(const std::vector<LanePart>& parts);

/// With its styles, and no script or link.
std::string htmlPage(std::string_view title, std::string_view body);

}  // namespace reins
