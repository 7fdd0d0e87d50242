#pragma once

// What several scenarios start from, and how they measure an arrival.

#include <algorithm>
#include <cmath>

#include "tests/support/rig.h"

namespace reins::test {

/// The drawer profile's arm, with nothing to touch and no goal.
inline const std::string kFreeSpace = "extends = 'drawer'\ndrawer = false\ngoal = false\n";

inline std::string faultCase(const std::string& name) {
  return sourceFolder() + "/tests/cases/faults/" + name;
}

/// The largest difference of any joint from this posture.
inline double distanceFrom(const Rig& rig, const std::vector<double>& q) {
  double most = 0;
  for (std::size_t i = 0; i < q.size(); ++i)
    most = std::max(most, std::abs(rig.seen().state.position[i] - q[i]));
  return most;
}

}  // namespace reins::test
