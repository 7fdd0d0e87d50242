#pragma once

#include <array>

#include "core/base/geometry.h"

namespace reins {

/// The simplex of the algorithm of Gilbert, Johnson and Keerthi, in the set of differences A - B.
class Simplex {
 public:
  /// A difference, with the point of A that it came from.
  struct Corner {
    Vec3 difference;
    Vec3 on_a;
  };

  /// Keeps the face with the new corner that is nearest to the origin. False if that is no progress.
  bool add(const Corner& corner);

  const Corner& nearest() const { return nearest_; }
  bool enclosesOrigin() const { return count_ == 4; }

 private:
  std::array<Corner, 4> corners_;
  std::size_t count_ = 0;
  Corner nearest_;
};

}  // namespace reins
