#pragma once

#include "core/gate/gate.h"
#include "core/telemetry/robot_state.h"

namespace reins {

/// What a tick hands to the link. Without this tick's permit, the link sends zero.
struct JointCommand {
  Nanos tick_ns = 0;
  Nanos dt_ns = 0;
  std::optional<MotionPermit> permit;
  JointArray velocity{};
  bool clear_fault = false;    // Ask the controller to.
  bool first_contact = false;  // Position servos re-base their goals, so that they stop pushing.
};

}  // namespace reins
