#include "core/control/measured_path.h"

namespace reins {

double MeasuredPath::backwards(double travel_s, JointArray& velocity) const {
  velocity = {};
  if (count_ == 0) return 0;
  const Cut shorter = cut(travel_s);
  for (std::size_t i = 0; i < joints_; ++i) velocity[i] = (shorter.end.position[i] - fromNewest(0).position[i]) / travel_s;
  return shorter.travelled_s / travel_s;
}

void MeasuredPath::shorten(double travel_s) {
  if (count_ == 0) return;
  const Cut shorter = cut(travel_s);
  newest_ = (newest_ + kCapacity - shorter.dropped) % kCapacity;
  count_ -= shorter.dropped;
  newest() = shorter.end;
}

MeasuredPath::Cut MeasuredPath::cut(double travel_s) const {
  Cut result{.end = fromNewest(0)};
  for (; result.dropped + 1 < count_; ++result.dropped) {
    const Point& before = fromNewest(result.dropped + 1);
    const double left_s = travel_s - result.travelled_s;
    if (left_s < result.end.leg_s) {
      const double share = left_s / result.end.leg_s;
      for (std::size_t i = 0; i < joints_; ++i) result.end.position[i] += share * (before.position[i] - result.end.position[i]);
      result.end.leg_s -= left_s;
      result.travelled_s = travel_s;
      break;
    }
    result.travelled_s += result.end.leg_s;
    result.end = before;
  }
  return result;
}

}  // namespace reins
