#include "ui/input/release_watcher.h"

#include <QGuiApplication>
#include <cstdlib>
#include <memory>

#include <sys/socket.h>
#include <xcb/xcb.h>

#include "core/base/priority.h"

// This C header has a field named `explicit`.
#define explicit explicit_  // NOLINT(clang-diagnostic-keyword-macro,readability-identifier-naming)
#include <xcb/xkb.h>
#undef explicit

namespace reins {
namespace {

template <class Reply>
auto owned(Reply* reply) {
  return std::unique_ptr<Reply, void (*)(void*)>(reply, std::free);
}

/// Without this, each repeat of a held key would come with a release.
bool hearOnlyRealReleases(xcb_connection_t* connection) {
  constexpr auto kFlag = XCB_XKB_PER_CLIENT_FLAG_DETECTABLE_AUTO_REPEAT;
  const auto version = xcb_xkb_use_extension(connection, XCB_XKB_MAJOR_VERSION, XCB_XKB_MINOR_VERSION);
  const auto asked = xcb_xkb_per_client_flags(connection, XCB_XKB_ID_USE_CORE_KBD, kFlag, kFlag, 0, 0, 0);
  xcb_discard_reply(connection, version.sequence);
  const auto flags = owned(xcb_xkb_per_client_flags_reply(connection, asked, nullptr));
  return flags && (flags->value & kFlag) != 0;
}

}  // namespace

ReleaseWatcher::ReleaseWatcher(Listener listener) {
  if (QGuiApplication::platformName() != "xcb") return;
  connection_ = xcb_connect(nullptr, nullptr);
  if (xcb_connection_has_error(connection_) != 0 || !hearOnlyRealReleases(connection_)) return;
  thread_ = std::thread([connection = connection_, listener = std::move(listener)] {
    raiseThreadPriority();
    while (const auto event = owned(xcb_wait_for_event(connection))) {
      if (event->response_type != XCB_KEY_RELEASE) continue;
      const auto* release = reinterpret_cast<const xcb_key_release_event_t*>(event.get());
      listener(release->detail, release->time);
    }
  });
}

ReleaseWatcher::~ReleaseWatcher() {
  if (thread_.joinable()) {
    shutdown(xcb_get_file_descriptor(connection_), SHUT_RDWR);  // Ends the thread's wait.
    thread_.join();
  }
  xcb_disconnect(connection_);
}

void ReleaseWatcher::watch(WId top_level_window) {
  if (!thread_.joinable()) return;
  const std::uint32_t events = XCB_EVENT_MASK_KEY_RELEASE;
  xcb_change_window_attributes(connection_, top_level_window, XCB_CW_EVENT_MASK, &events);
  xcb_flush(connection_);
}

}  // namespace reins
