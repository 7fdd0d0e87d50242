#pragma once

#include <optional>

#include "core/base/clock.h"
#include "core/gate/keys.h"

namespace reins {

/// What the operator's hands are doing: a state, not an event. The GUI thread sends one at each edge and
/// at each heartbeat.
struct Intent {
  std::optional<Nanos> stamp_ns;  // The heartbeat: when this state was last known to be true. ClockA.
  std::optional<Nanos> event_ns;  // When keys or focus last changed. ClockA.
  KeySet keys;                    // Enable included.
  bool focus = false;
  PressSet presses;
  double speed_scale = 1;  // The operator's share of the profile's speeds, up to 1.
};

/// Whether `next` needs a tick of its own, at once.
inline bool isEdge(const Intent& previous, const Intent& next) {
  return next.keys != previous.keys || next.focus != previous.focus || !next.presses.empty();
}

}  // namespace reins
