#include "core/serve/least_squares.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace reins {

void LeastSquares::add(std::span<const Term> terms, double value, double tolerance) {
  const double weight = 1 / (tolerance * tolerance);
  squares_ += weight * value * value;
  for (const Term& row : terms) {
    right_[row.unknown] += weight * row.factor * value;
    double* const entries = &normal_[row.unknown * right_.size()];
    for (const Term& column : terms) entries[column.unknown] += weight * row.factor * column.factor;
  }
}

std::vector<double> LeastSquares::solve() const {
  const auto size = static_cast<Eigen::Index>(right_.size());
  const Eigen::MatrixXd normal = Eigen::Map<const Eigen::MatrixXd>(normal_.data(), size, size);
  const Eigen::VectorXd right = Eigen::Map<const Eigen::VectorXd>(right_.data(), size);
  const Eigen::VectorXd solution = normal.ldlt().solve(right);
  return {solution.data(), solution.data() + size};
}

}  // namespace reins
