#pragma once

// Standard functions for global optimisers, each on the unit cube.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/optimize/optimizer.h"

namespace reins::test {

/// Least value 0.397887.
inline double branin(const UnitPoint& u) {
  using std::numbers::pi;
  const double x = 15 * u[0] - 5;
  const double valley = 15 * u[1] - 5.1 / (4 * pi * pi) * x * x + 5 / pi * x - 6;
  return valley * valley + 10 * (1 - 1 / (8 * pi)) * std::cos(x) + 10;
}

/// Least value -3.32237.
inline double hartmann6(const UnitPoint& x) {
  constexpr std::array kDepths{1.0, 1.2, 3.0, 3.2};
  constexpr double kWidths[4][6]{{10, 3, 17, 3.5, 1.7, 8},
                                 {0.05, 10, 17, 0.1, 8, 14},
                                 {3, 3.5, 1.7, 10, 17, 8},
                                 {17, 8, 0.05, 10, 0.1, 14}};
  constexpr double kCentres[4][6]{{1312, 1696, 5569, 124, 8283, 5886},
                                  {2329, 4135, 8307, 3736, 1004, 9991},
                                  {2348, 1451, 3522, 2883, 3047, 6650},
                                  {4047, 8828, 8732, 5743, 1091, 381}};
  double sum = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    double distance = 0;
    for (std::size_t j = 0; j < 6; ++j) distance += kWidths[i][j] * std::pow(x[j] - 1e-4 * kCentres[i][j], 2);
    sum -= kDepths[i] * std::exp(-distance);
  }
  return sum;
}

/// On [-5, 10]. Least value 0.
inline double ackley(const UnitPoint& u) {
  double squares = 0, waves = 0;
  for (const double share : u) {
    const double x = 15 * share - 5;
    squares += x * x;
    waves += std::cos(2 * std::numbers::pi * x);
  }
  const auto n = static_cast<double>(u.size());
  return 20 + std::numbers::e - 20 * std::exp(-0.2 * std::sqrt(squares / n)) - std::exp(waves / n);
}

template <class Function>
double leastFound(Optimizer& optimizer, Function function, std::size_t evaluations, std::size_t batch) {
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t done = 0; done < evaluations; done += batch) {
    for (const UnitPoint& x : optimizer.suggest(batch)) {
      const double value = function(x);
      optimizer.observe(x, value);
      least = std::fmin(least, value);
    }
  }
  return least;
}

}  // namespace reins::test
