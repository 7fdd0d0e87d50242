#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace reins {

/// Of a stream of finite numbers, in bounded memory. Quantiles are exact up to kMostKept values, and beyond
/// that come from a uniform sample, which is the same on every run.
class Statistics {
 public:
  static constexpr std::size_t kMostKept = 20'000;

  void add(double value);

  std::int64_t count() const { return count_; }
  double min() const { return min_; }
  double max() const { return max_; }
  double mean() const { return mean_; }
  double deviation() const;  // Of the population.

  /// For rising shares from 0 to 1, interpolated. There must be a value.
  std::vector<double> quantiles(std::span<const double> shares) const;

 private:
  std::int64_t count_ = 0;
  double min_ = std::numeric_limits<double>::infinity();
  double max_ = -std::numeric_limits<double>::infinity();
  double mean_ = 0;
  double squares_ = 0;  // About the mean.
  std::vector<double> kept_;
  std::uint64_t random_ = 1;
};

}  // namespace reins
