#pragma once

#include <algorithm>
#include <cmath>

namespace reins {

/// A servo's firmware does not steer for its goal, but for a point that it moves there with a limited speed
/// and acceleration. No register tells that point, so this works it out from the goals. In encoder steps.
class ServoRamp {
 public:
  struct Limits {
    double per_s = 0;  // 0: the servo has no ramp.
    double per_s2 = 0;
  };

  ServoRamp() = default;
  ServoRamp(Limits limits, double steps) : most_(limits), steps_(steps) {}

  void follow(double goal, double dt_s) {
    constexpr double kStepS = 0.001;
    while (dt_s > 0 && most_.per_s > 0 && (steps_ != goal || per_s_ != 0)) {
      const double step_s = std::min(dt_s, kStepS);
      dt_s -= step_s;
      const double left = goal - steps_;
      const double wanted =
          std::copysign(std::min(most_.per_s, std::sqrt(2 * most_.per_s2 * std::abs(left))), left);
      per_s_ += std::clamp(wanted - per_s_, -most_.per_s2 * step_s, most_.per_s2 * step_s);
      steps_ += per_s_ * step_s;
      if ((goal - steps_) * left <= 0) *this = {most_, goal};
    }
  }

  /// The nearest goal that moves the servo as this one does, for so long. One that is further off would only
  /// have it run on for longer, if no other came.
  double shortened(double goal, double for_s) const {
    return most_.per_s > 0 ? std::min(std::max(goal, reach(-1, for_s)), reach(1, for_s)) : goal;
  }

 private:
  /// Where it comes to rest, if it hurries this way for so long and then brakes.
  double reach(double sign, double for_s) const {
    const double from = sign * per_s_;
    const double to = std::min(most_.per_s, from + most_.per_s2 * for_s);
    return steps_ + sign * ((from + to) / 2 * for_s + to * std::abs(to) / (2 * most_.per_s2));
  }

  Limits most_;
  double steps_ = 0;
  double per_s_ = 0;
};

}  // namespace reins
