#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

namespace reins {

/// The standard's distributions differ from one library to the next. These give the same numbers everywhere.
class Random {
 public:
  /// Streams of one seed are unrelated.
  explicit Random(std::uint64_t seed, std::uint32_t stream = 0) {
    std::seed_seq words{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32), stream};
    engine_.seed(words);
  }

  std::uint64_t bits() { return engine_(); }
  /// In [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  std::size_t below(std::size_t count) { return bits() % count; }
  bool chance(double probability) { return uniform() < probability; }

  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace reins
