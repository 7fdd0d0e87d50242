#pragma once

#include "core/optimize/optimizer.h"
#include "core/optimize/random.h"

namespace reins {

/// A box within the unit cube.
struct UnitBox {
  UnitPoint low, high;

  /// The place at these shares of its sides.
  UnitPoint at(UnitPoint shares) const;
  UnitPoint sharesOf(UnitPoint x) const;
};

/// A box around the best point, in the manner of TuRBO. It shrinks with each batch
/// that gains nothing, and opens again once it is small. `lengths` are the model's, one for each axis.
class TrustRegion {
 public:
  /// Once before each batch. The observations come best first, and are not all equal.
  void follow(std::span<const Evaluation> observations);

  /// Longer along the axes on which the function changes slowly.
  UnitBox box(std::span<const double> lengths) const;

  /// Up to `count`: the nearest to the centre, and a draw from the others in and around the region.
  std::vector<Evaluation> neighbours(std::vector<Evaluation> observations, std::size_t count,
                                     std::span<const double> lengths, Random& random) const;

 private:
  Evaluation centre_;
  double radius_ = 0;
};

}  // namespace reins
