#pragma once

#include <algorithm>
#include <cstdio>
#include <vector>

namespace reins::test {

/// Measured values, of which there is at least one.
class Spread {
 public:
  explicit Spread(std::vector<double> values) : values_(std::move(values)) { std::ranges::sort(values_); }

  double at(double share) const {
    return values_.at(static_cast<std::size_t>(share * static_cast<double>(values_.size() - 1)));
  }

  void print(const char* name, const char* unit) const {
    std::printf("%s, %s: median %.3g, 95 %% %.3g, 99 %% %.3g, 99.9 %% %.3g, most %.3g (%zu)\n", name, unit,
                at(0.5), at(0.95), at(0.99), at(0.999), at(1), values_.size());
  }

 private:
  std::vector<double> values_;
};

}  // namespace reins::test
