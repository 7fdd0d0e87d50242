#pragma once

#include <optional>

#include "core/base/geometry.h"

namespace reins {

/// Where the commands so far should have put the tool, and the gentle twist that brings it back there.
class JogAnchor {
 public:
  /// `lever_m` is the travel that counts as much as one radian of turning.
  explicit JogAnchor(double lever_m) : lever_m_(lever_m) {}

  void reset();

  /// Takes the tool as it is next measured for the anchor, without forgetting the travel that is under way.
  void yield() { X_WA_.reset(); }

  /// Moves the anchor on by a twist that was applied for dt.
  void advance(const Twist& v_WT_W, double dt_s);

  /// For the measured X_WT. It is at most 3 % of `speed_mps`, the pace of the jog. An anchor that the tool
  /// cannot follow is dragged along, so nothing winds up against a contact.
  Twist correction(const Pose& X_WT, double speed_mps);

 private:
  double lever_m_;
  std::optional<Pose> X_WA_;
  Twist underway_;  // Recent travel, which the measurement may not show yet.
};

}  // namespace reins
