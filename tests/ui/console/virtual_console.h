#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QTest>

#include "core/control/complete_profile.h"
#include "core/profile/profile_file.h"
#include "core/runtime/backend.h"
#include "tests/support/environment.h"
#include "ui/console/console_window.h"
#include "ui/input/control_pad.h"

namespace reins::test {

/// The real window on the real core and simulator, in virtual time.
class VirtualConsole {
 public:
  explicit VirtualConsole(const Profile& profile = loadProfile("drawer").value())
      : backend(
            startVirtual({.profile = profile, .session = {.path = folder.path("session.reins")}}).value()),
        window(*backend, *backend, backend->profile(),
               {completeProfile, [this](const Profile& next, const PortChoice&) { started_over = next; }}) {
    window.resize(1366, 720);
    window.show();
    std::ignore = QTest::qWaitForWindowActive(&window);
    pass(0.2);
  }

  /// With the heartbeat.
  void pass(double seconds) {
    for (int tick = 0; tick < qRound(100 * seconds); ++tick) {
      window.pad().beat();
      backend->waitUntil(backend->nowNs() + 10 * kMillisecond);
      if (tick % 100 == 99) window.refresh();
    }
    window.refresh();
  }

  /// As the window system would send it: the letter is of some other layout, and only the place tells.
  void send(QEvent::Type type, ScanCode code, Qt::KeyboardModifiers modifiers = {}, bool repeat = false) {
    QKeyEvent event(type, Qt::Key_unknown, modifiers, code, 0, 0, {}, repeat);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
    pass(0.02);
  }
  void hold(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) send(QEvent::KeyPress, keyNamed(key).value());
  }
  void release(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) send(QEvent::KeyRelease, keyNamed(key).value());
  }
  void tap(std::string_view key) {
    hold({key});
    release({key});
  }
  void drive(std::string_view key, double seconds) {
    hold({"Space", key});
    pass(seconds);
    release({key, "Space"});
    pass(0.5);
  }

  Tick tick() const { return backend->snapshot().tick; }

  /// The visible widget of that accessible name or text.
  template <class Widget = QWidget>
  Widget* find(const QString& name) const {
    for (Widget* widget : window.findChildren<Widget*>()) {
      if (widget->isVisible() && (widget->accessibleName() == name || widget->property("text") == name))
        return widget;
    }
    return nullptr;
  }

  /// What a screen reader gets from that panel.
  std::string shown(const QString& name) const { return find(name)->accessibleDescription().toStdString(); }
  std::string strip() const { return shown("State of the gate"); }

  /// Waits for the button to be enabled.
  bool click(const QString& text) const {
    const auto ready = [&] {
      return find<QAbstractButton>(text) && find<QAbstractButton>(text)->isEnabled();
    };
    if (!QTest::qWaitFor(ready, 60'000)) return false;
    find<QAbstractButton>(text)->click();
    return true;
  }

  ScratchFolder folder;
  std::unique_ptr<Backend> backend;
  std::optional<Profile> started_over;
  ConsoleWindow window;
};

}  // namespace reins::test
