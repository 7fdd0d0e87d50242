#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/kinematics/arm.h"

namespace reins {

/// The middle of each joint's range; zero for a joint without limits.
std::vector<double> midRange(const Arm& arm);

/// Draws postures evenly from within an arm's limits: the same ones on every machine, for one seed.
class PostureSampler {
 public:
  explicit PostureSampler(std::uint64_t seed = 1) : state_(seed) {}

  /// A joint that can turn further is drawn from the one turn about the middle of its range.
  void draw(const Arm& arm, std::span<double> q);

 private:
  std::uint64_t state_;
};

}  // namespace reins
