#pragma once

#include <QWindow>
#include <cstdint>
#include <functional>
#include <thread>

#include "core/profile/key_bindings.h"

struct xcb_connection_t;

namespace reins {

/// Hears key releases on a thread and an X11 connection of its own, so that letting go does not wait while
/// the GUI thread paints. Where that cannot be had, as under Wayland, it hears none.
class ReleaseWatcher {
 public:
  /// Called on the watcher's thread.
  using Listener = std::function<void(ScanCode code, std::uint32_t display_ms)>;

  explicit ReleaseWatcher(Listener listener);
  ~ReleaseWatcher();
  ReleaseWatcher(const ReleaseWatcher&) = delete;
  ReleaseWatcher& operator=(const ReleaseWatcher&) = delete;

  void watch(WId top_level_window);

 private:
  xcb_connection_t* connection_ = nullptr;
  std::thread thread_;
};

}  // namespace reins
