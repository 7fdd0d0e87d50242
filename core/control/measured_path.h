#pragma once

#include <vector>

#include "core/telemetry/robot_state.h"

namespace reins {

/// Where the joints have been, newest last, for backing off along it. The oldest part is forgotten.
class MeasuredPath {
 public:
  /// `joints` counts the driven joints.
  explicit MeasuredPath(std::size_t joints) : joints_(joints), ring_(kCapacity) {}

  /// Keeps the position if it is far enough from the last. `distance_s(from, to)` is how long the way between
  /// two positions takes at full speed, which puts metres and radians on one scale.
  template <class Distance>
  void extend(const JointArray& position, Distance distance_s) {
    const double leg_s = count_ == 0 ? 0 : distance_s(newest().position, position);
    if (count_ > 0 && leg_s < kShortestLegS) return;
    newest_ = (newest_ + 1) % kCapacity;
    count_ = std::min(count_ + 1, kCapacity);
    newest() = {position, leg_s};
  }

  /// The velocity at full speed along the last `travel_s` of the path. Returns the share of that time for which
  /// there is any path left.
  double backwards(double travel_s, JointArray& velocity) const;

  /// Removes that much from the end.
  void shorten(double travel_s);
  void clear() { count_ = 0; }

 private:
  // Over a minute of travel. Shorter legs would follow the noise of the encoders.
  static constexpr std::size_t kCapacity = 4096;
  static constexpr double kShortestLegS = 0.02;

  struct Point {
    JointArray position{};
    double leg_s = 0;  // From the point before.
  };

  struct Cut {
    std::size_t dropped = 0;
    Point end;
    double travelled_s = 0;
  };

  Cut cut(double travel_s) const;
  Point& newest() { return ring_[newest_]; }
  const Point& fromNewest(std::size_t back) const { return ring_[(newest_ + kCapacity - back) % kCapacity]; }

  std::size_t joints_;
  std::vector<Point> ring_;
  std::size_t newest_ = 0;
  std::size_t count_ = 0;
};

}  // namespace reins
