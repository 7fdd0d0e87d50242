#pragma once

#include <cstdint>
#include <functional>
#include <mutex>

#include "core/telemetry/intent.h"
#include "ui/input/key_state.h"

namespace reins {

/// Turns the keys into Intents, one at a time. A release may come from another thread, ahead of the GUI
/// thread's own event. That takes a key away, and is no heartbeat.
class IntentSender {
 public:
  explicit IntentSender(std::function<void(const Intent&)> sink) : sink_(std::move(sink)) {}

  // For the GUI thread.
  /// First drops from `keys` those that were released ahead of it.
  void send(Nanos now_ns, KeyState& keys, PressSet presses, double speed_scale);
  void notePress(std::uint32_t display_ms);
  std::optional<Nanos> heartbeatNs() const;

  /// For any thread. `display_ms` is the event's time on the display server's clock.
  void releaseEarly(Nanos now_ns, ScanCode code, std::uint32_t display_ms);

 private:
  void pass(Nanos now_ns, Intent next);

  std::function<void(const Intent&)> sink_;
  mutable std::mutex mutex_;
  Intent intent_;
  KeyState keys_;
  ScanCodes released_early_;
  std::uint32_t latest_press_ms_ = 0;
};

}  // namespace reins
