#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace reins {

/// Gathers equations with few terms each, and finds the unknowns that leave the least sum of squares.
class LeastSquares {
 public:
  struct Term {
    std::size_t unknown;
    double factor;
  };

  explicit LeastSquares(std::size_t unknowns) : normal_(unknowns * unknowns), right_(unknowns) {}

  /// The terms should add up to `value`, to within about `tolerance`. An unknown may come more than once.
  void add(std::span<const Term> terms, double value, double tolerance = 1);

  /// What is left with every unknown at zero.
  double sumOfSquares() const { return squares_; }

  std::vector<double> solve() const;

 private:
  std::vector<double> normal_;
  std::vector<double> right_;
  double squares_ = 0;
};

}  // namespace reins
