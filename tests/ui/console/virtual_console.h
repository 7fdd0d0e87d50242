#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QTabBar>
#include <QTest>

#include "core/control/complete_profile.h"
#include "core/profile/profile_file.h"
#include "core/runtime/backend.h"
#include "core/session/session.h"
#include "tests/support/environment.h"
#include "ui/console/console_window.h"
#include "ui/input/control_pad.h"

// Workers do most of this, on a machine that may be busy.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace reins::test {

/// The drawer, a short pull from its goal. `keys` are more lines of the profile.
inline Profile nearlyOpen(const std::string& keys = {}) {
  return parseProfile("extends = 'drawer'\n" + keys + "\n[drawer]\nopening_m = 0.22", "near.toml").value();
}

/// The real window on the real core and simulator, in virtual time.
class VirtualConsole {
 public:
  explicit VirtualConsole(const Profile& profile = loadProfile("drawer").value())
      : backend(
            startVirtual({.profile = profile, .session = {.path = folder.path("session.reins")}}).value()),
        window(*backend, *backend, backend->profile(),
               {completeProfile, [this](const Profile& next, const PortChoice&) { started_over = next; },
                [this](const Profile&) { return backend->profile(); }}) {
    window.setWindowState(
        Qt::WindowNoState);  // Or it would take the size of the off-screen platform's screen.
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

  /// A page or a tab.
  void turnTo(const QString& title) {
    for (QTabBar* bar : window.findChildren<QTabBar*>()) {
      for (int i = 0; i < bar->count(); ++i) {
        if (bar->isVisible() && bar->tabText(i) == title) bar->setCurrentIndex(i);
      }
    }
    pass(0.05);
  }

  /// An entry of any menu.
  bool choose(const QString& text) const {
    for (QAction* action : window.findChildren<QAction*>()) {
      if (action->text().remove('&') != text) continue;
      action->trigger();
      return true;
    }
    return false;
  }

  Tick tick() const { return backend->snapshot().tick; }
  Session session() const { return Session::open(folder.path("session.reins")).value(); }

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
  std::string shown(const QString& name) const {
    const QWidget* panel = find(name);
    return panel ? panel->accessibleDescription().toStdString() : "(not shown)";
  }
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
