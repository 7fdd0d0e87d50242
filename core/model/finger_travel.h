#pragma once

// Where a gripper's travel ends if its file lets the fingers go on. Private to core/model.

#include <functional>
#include <vector>

#include "core/model/robot.h"

namespace reins {

/// How far apart two facing fingertips are at a value of the gripper's joint. Negative once they have
/// crossed.
struct FingerGap {
  std::function<double(double)> of_middles_m;
  std::function<double(double)> of_surfaces_m;
};

/// The lower and upper limit between which the fingers go from touching to their widest. An end stays the
/// file's unless they plainly cross there, or turn on round. Empty if both stay.
std::vector<double> fingerTravel(const Joint& joint, bool opens_upward, const FingerGap& gap);

}  // namespace reins
