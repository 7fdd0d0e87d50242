#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace reins {

/// A place in the unit cube.
using UnitPoint = std::vector<double>;

struct Evaluation {
  UnitPoint x;
  double value = 0;
};

/// Minimises a costly function over the unit cube, a batch at a time. The same seed and the same observations
/// give the same suggestions.
class Optimizer {
 public:
  virtual ~Optimizer() = default;

  virtual std::vector<UnitPoint> suggest(std::size_t count) = 0;

  /// A value that is not finite is dropped.
  virtual void observe(const UnitPoint& x, double value) = 0;
};

}  // namespace reins
