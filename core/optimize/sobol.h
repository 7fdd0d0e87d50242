#pragma once

#include <array>

#include "core/optimize/optimizer.h"
#include "core/optimize/random.h"

namespace reins {

/// A Sobol sequence, scrambled by a random triangular matrix and a digital shift. Its first 2^k points put
/// one into each 2^-k of every axis. The initial direction numbers are drawn, not taken from a table.
class Sobol {
 public:
  Sobol(std::size_t dimensions, Random& random);
  UnitPoint next();

 private:
  std::vector<std::array<std::uint32_t, 32>> directions_;
  std::vector<std::uint32_t> state_;
  std::uint32_t index_ = 0;
};

}  // namespace reins
