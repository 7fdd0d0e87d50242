#include "core/export/image_statistics.h"

#include <cmath>
#include <numeric>

namespace reins {
namespace {

using Counts = std::array<std::int64_t, 256>;

double valueOf(std::size_t level) { return static_cast<double>(level) / 255; }
double totalOf(const Counts& counts) {
  return static_cast<double>(std::accumulate(counts.begin(), counts.end(), std::int64_t{0}));
}

double quantileOf(const Counts& counts, double share) {
  const double rank = std::round(share * (totalOf(counts) - 1));
  double below = 0;
  for (std::size_t level = 0; level < counts.size(); ++level) {
    below += static_cast<double>(counts[level]);
    if (below > rank) return valueOf(level);
  }
  return 1;
}

double momentOf(const Counts& counts, double about, int order) {
  double sum = 0;
  for (std::size_t level = 0; level < counts.size(); ++level)
    sum += static_cast<double>(counts[level]) * std::pow(valueOf(level) - about, order);
  return sum / totalOf(counts);
}

}  // namespace

void ImageStatistics::add(const Pixels& pixels) {
  ++images_;
  for (int y = 0; y < pixels.size.height; ++y) {
    const auto row = pixels.row(y).first(3 * static_cast<std::size_t>(pixels.size.width));
    for (std::size_t i = 0; i < row.size(); ++i) ++counts_[i % 3][row[i]];
  }
}

void ImageStatistics::add(const ImageStatistics& other) {
  images_ += other.images_;
  for (std::size_t colour = 0; colour < 3; ++colour) {
    for (std::size_t level = 0; level < counts_[colour].size(); ++level)
      counts_[colour][level] += other.counts_[colour][level];
  }
}

std::vector<ImageStatistics::Row> ImageStatistics::rows() const {
  const auto row = [&](const char* name, auto of) {
    return Row{name, {of(counts_[0]), of(counts_[1]), of(counts_[2])}};
  };
  const auto quantile = [&](const char* name, double share) {
    return row(name, [share](const Counts& counts) { return quantileOf(counts, share); });
  };
  return {
      quantile("min", 0),
      quantile("max", 1),
      row("mean", [](const Counts& counts) { return momentOf(counts, 0, 1); }),
      row("std", [](const Counts& counts) { return std::sqrt(momentOf(counts, momentOf(counts, 0, 1), 2)); }),
      quantile("q01", 0.01),
      quantile("q10", 0.10),
      quantile("q50", 0.50),
      quantile("q90", 0.90),
      quantile("q99", 0.99)};
}

}  // namespace reins
