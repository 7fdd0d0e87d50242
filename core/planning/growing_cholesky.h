#pragma once

#include <cmath>
#include <span>
#include <vector>

namespace reins {

/// The factor L of a positive definite matrix that gains and loses a row and column at a time.
class GrowingCholesky {
 public:
  void clear() { size_ = 0; }

  /// In place: x becomes L^-1 x, and L^-T x.
  void forward(std::span<double> x) const {
    for (std::size_t i = 0; i < size_; ++i) {
      const std::vector<double>& row = rows_[i];
      double even = x[i];
      double odd = i % 2 == 0 ? 0 : -row[i - 1] * x[i - 1];
      for (std::size_t j = 0; j + 1 < i; j += 2) {
        even -= row[j] * x[j];
        odd -= row[j + 1] * x[j + 1];
      }
      x[i] = (even + odd) / row[i];
    }
  }

  void backward(std::span<double> x) const {
    for (std::size_t i = size_; i-- > 0;) {
      const double value = x[i] /= rows_[i][i];
      for (std::size_t j = 0; j < i; ++j) x[j] -= rows_[i][j] * value;
    }
  }

  /// Takes the new column after forward(), and what that leaves of its diagonal entry.
  void append(std::span<const double> forwarded, double remainder) {
    if (size_ == rows_.size()) rows_.emplace_back();
    std::vector<double>& row = rows_[size_++];
    row.assign(forwarded.begin(), forwarded.end());
    row.push_back(std::sqrt(remainder));
  }

  void remove(std::size_t index) {
    --size_;
    for (std::size_t i = index; i < size_; ++i) rows_[i].swap(rows_[i + 1]);
    // Each later row now has one entry too many, which a rotation of two columns takes away.
    for (std::size_t i = index; i < size_; ++i) {
      const double length = std::sqrt(rows_[i][i] * rows_[i][i] + rows_[i][i + 1] * rows_[i][i + 1]);
      const double c = rows_[i][i] / length;
      const double s = rows_[i][i + 1] / length;
      for (std::size_t j = i; j < size_; ++j) {
        const double left = rows_[j][i];
        rows_[j][i] = c * left + s * rows_[j][i + 1];
        rows_[j][i + 1] = c * rows_[j][i + 1] - s * left;
      }
    }
  }

 private:
  std::vector<std::vector<double>> rows_;
  std::size_t size_ = 0;
};

}  // namespace reins
