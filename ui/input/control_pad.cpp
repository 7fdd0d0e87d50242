#include "ui/input/control_pad.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

#include "core/profile/profile.h"

namespace reins {
namespace {

constexpr int kHeartbeatMs = 10;
constexpr std::array kSpeedScales{0.1, 0.25, 0.5, 0.75, 1.0};
constexpr int kFullSpeed = kSpeedScales.size() - 1;

PressSet pressesOf(Control control) {
  if (control == Control::Reset) return {Press::Reset};
  if (control == Control::NextAttempt) return {Press::NextAttempt};
  if (control == Control::VerdictYes) return {Press::VerdictYes};
  if (control == Control::VerdictNo) return {Press::VerdictNo};
  return {};
}

/// What the pad shows of the keys.
auto marksOf(const KeyState& keys) { return std::pair(keys.held(), keys.barred()); }

/// Keeps keys that were held for driving from the menu or field that takes the focus, until they are
/// released. Otherwise a repeating W would choose an entry, or type.
class HeldKeyFilter : public QObject {
 public:
  HeldKeyFilter(const KeyState& keys, QObject* parent)
      : QObject(parent), bindings_(keys.bindings()), held_(keys.held()) {
    qApp->installEventFilter(this);
  }

 private:
  bool eventFilter(QObject* watched, QEvent* event) override {
    // The focus has gone to another program, so no release will arrive.
    if (event->type() == QEvent::ApplicationDeactivate) held_ = {};
    if (held_.empty()) deleteLater();
    const bool press = event->type() == QEvent::KeyPress;
    if (!watched->isWidgetType() || (!press && event->type() != QEvent::KeyRelease)) return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const auto control = bindings_.find(key->nativeScanCode());
    if (!control || !held_.has(*control)) return false;
    if (!press && !key->isAutoRepeat()) held_.set(*control, false);
    return press && watched != parent();
  }

  KeyBindings bindings_;
  EnumSet<Control> held_;
};

}  // namespace

ControlPad::ControlPad(const Feed& clock, Commands& commands, const Profile& profile, QWidget* parent)
    : QWidget(parent),
      clock_(clock),
      commands_(commands),
      sender_([&commands](const Intent& intent) { commands.submit(intent); }),
      releases_([this](ScanCode code, std::uint32_t display_ms) {
        sender_.releaseEarly(clock_.nowNs(), code, display_ms);
      }),
      speed_step_(kFullSpeed) {
  setFocusPolicy(Qt::StrongFocus);
  // An input method would keep the letters for itself.
  setAttribute(Qt::WA_InputMethodEnabled, false);
  stopFalseReleases();
  setProfile(profile);

  heartbeat_.setTimerType(Qt::PreciseTimer);
  connect(&heartbeat_, &QTimer::timeout, this, &ControlPad::beat);
  heartbeat_.start(kHeartbeatMs);
}

void ControlPad::setProfile(const Profile& profile) {
  const bool had_focus = keys_.focus();
  keys_ = KeyState(profile.keys);
  if (had_focus) takeFocus();
  face_.describe(profile, keys_.bindings());
  setFixedHeight(face_.height());
  device_rules_ = DeviceRules(profile);
  max_age_ns_ = profile.gate.max_input_age_ns;
  setAccessibleName(tr("Control pad"));
  setAccessibleDescription(tr("While it has focus, hold the enable key and a motion key to move the arm."));
  update();
}

void ControlPad::setLackingAxes(EnumSet<Axis> axes) {
  if (std::exchange(face_.lacking, axes) != axes) update();
}

void ControlPad::showDevices(const Tick& tick) {
  device_holds_enable_ = tick.devices.state.keys.has(Key::Enable);
  const PadDevices shown = PadDevices::of(tick, device_rules_);
  if (std::exchange(face_.devices, shown) != shown) update();
}

void ControlPad::press(Press press) { submit({press}); }

bool ControlPad::event(QEvent* event) {
  switch (event->type()) {
    case QEvent::FocusIn:
      takeFocus();
      break;
    case QEvent::WindowActivate:
      if (!hasFocus() || keys_.focus()) return QWidget::event(event);
      takeFocus();
      break;
    // No key release arrives after these events. hasFocus() cannot be used, since it stays true under a menu.
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
      if (!keys_.held().empty() && isActiveWindow()) new HeldKeyFilter(keys_, this);
      keys_.loseFocus();
      break;
    case QEvent::MouseButtonPress:
      if (hasFocus() && !keys_.focus()) takeFocus();
      break;
    case QEvent::ShortcutOverride:
      // No shortcut, and so no dialog, while enable is held.
      event->setAccepted(enableHeld());
      return true;
    default:
      return QWidget::event(event);
  }
  submit();
  update();
  return QWidget::event(event);
}

void ControlPad::takeFocus() {
  releases_.watch(window()->winId());
  keys_.gainFocus(keysReallyDown().value_or(ScanCodes()));
}

void ControlPad::keyPressEvent(QKeyEvent* event) {
  const ScanCode code = event->nativeScanCode();
  if (code == kEscapeCode || event->key() == Qt::Key_Escape) {
    commands_.stop();
    return;
  }
  if (event->isAutoRepeat()) return;
  sender_.notePress(static_cast<std::uint32_t>(event->timestamp()));
  const bool chord = event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
  const auto before = marksOf(keys_);
  if (chord || mayBeOld(*event)) keys_.bar(code);
  if (const auto control = keys_.press(code)) {
    if (control == Control::Slower) stepSpeed(-1);
    if (control == Control::Faster) stepSpeed(1);
    submit(pressesOf(*control));
  }
  // Under X11 the repeats of a held key come as plain presses, 25 times a second.
  if (marksOf(keys_) != before) update();
}

void ControlPad::keyReleaseEvent(QKeyEvent* event) {
  if (event->isAutoRepeat()) return;
  keys_.release(event->nativeScanCode());
  submit();
  update();
}

bool ControlPad::isStalled(Nanos now_ns) const {
  return now_ns - sender_.heartbeatNs().value_or(now_ns) > max_age_ns_;
}

/// After a stall of this thread, a press may be an old one from the queue. Its timestamp can show that it is
/// fresh, but not that it is old, since a remote display has another clock.
bool ControlPad::mayBeOld(const QKeyEvent& event) const {
  const Nanos now_ns = clock_.nowNs();
  if (!isStalled(now_ns) && now_ns > suspect_until_ns_) return false;
  const auto age_ms =
      static_cast<std::uint32_t>(now_ns / kMillisecond - static_cast<Nanos>(event.timestamp()));
  return age_ms * kMillisecond > max_age_ns_;
}

void ControlPad::stepSpeed(int steps) {
  if (enableHeld()) {
    emit refused(tr("The speed cannot change while enable is held. Let go first."));
    return;
  }
  speed_step_ = std::clamp(speed_step_ + steps, 0, kFullSpeed);
}

void ControlPad::beat() {
  if (const auto really_down = keys_.anyDown() ? keysReallyDown() : std::nullopt) {
    const auto before = marksOf(keys_);
    keys_.keepOnly(*really_down);
    if (marksOf(keys_) != before) update();
  }
  submit();
}

void ControlPad::submit(PressSet presses) {
  const Nanos now_ns = clock_.nowNs();
  if (isStalled(now_ns)) suspect_until_ns_ = now_ns + max_age_ns_;
  sender_.send(now_ns, keys_, presses, kSpeedScales[speed_step_]);
}

void ControlPad::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  face_.paint(painter, rect(), keys_, kSpeedScales[speed_step_]);
}

}  // namespace reins
