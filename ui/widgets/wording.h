#pragma once

#include <QCoreApplication>

#include "core/devices/device_rules.h"
#include "core/profile/drive_setup.h"
#include "core/profile/key_bindings.h"
#include "ui/theme/theme.h"
#include "ui/widgets/view.h"

namespace reins {

/// The gate's state as the operator needs it: what, why, and what to do next.
struct Explanation {
  QString title;
  QString cause;
  QString remedy;
  Tone tone = Tone::Text;

  bool operator==(const Explanation&) const = default;
};

/// Puts the core's values into the operator's words, with the limits and keys of one profile.
class Wording {
  Q_DECLARE_TR_FUNCTIONS(Wording)

 public:
  explicit Wording(const DriveSetup& profile);

  Explanation explain(const Moment& moment) const;

  /// With the value against its limit. Empty where the title says it all.
  QString cause(const Tick& tick, const Status& status = {}) const;

  /// The same for a tick that has passed, whose values no longer hold.
  QString pastCause(const Tick& tick, const Status& status = {}) const;

  /// The attempt is the latest one.
  QString notice(Notice notice, const AttemptStatus& attempt) const;
  QString key(Control control) const { return keys_[indexOf(control)]; }
  QString key(Key key) const { return keys_[indexOf(key)]; }

  /// What holds enable on this tick, such as "Space" or "Pedal".
  QStringList deadmen(const Tick& tick) const;

  /// The gate is open and motion is asked for, but a limit leaves next to none of it.
  static bool isBlocked(const Tick& tick);

  /// The reason's name, or the limit's while that blocks the arm.
  static QString code(const Tick& tick);

  /// What the operator does next in a series that is not over.
  QString seriesStep(const Moment& moment) const;

  static QString title(Reason reason);
  static QString stillness(Stillness stillness);
  static QString outcome(Outcome outcome);
  static QString judge(JudgeKind judge);
  static QString limit(Limit limit);
  static QString fault(Fault fault);
  static Tone toneOf(Reason reason);
  static Tone toneOf(Outcome outcome);
  static bool isRefusal(Notice notice);

 private:
  QString limiterOf(const Tick& tick) const;
  Explanation explainBlock(const Tick& tick) const;
  QString remedy(const Moment& moment) const;
  QString nextStep(const Tick& tick) const;
  QString resetSteps(const Moment& moment) const;

  // In wording_devices.cpp. Each is empty unless the gamepad or a pedal is what matters.
  QString deviceCause(const Tick& tick, const Status& status) const;
  QString deviceRemedy(const Tick& tick) const;

  // In wording_leader.cpp.
  QString leaderCause(const Tick& tick, const Status& status) const;
  void addLeader(const Tick& tick, Explanation& words) const;

  // In wording_policy.cpp.
  QString policyCause(const Tick& tick) const;
  void explainPolicy(const Moment& moment, Explanation& result) const;

  GateLimits limits_;
  Nanos watchdog_ns_;
  Nanos leader_age_ns_;
  double leader_engage_rad_;
  bool has_gripper_;
  bool has_floor_;
  DeviceRules devices_;
  std::array<QString, kCountOf<Control>> keys_;
};

}  // namespace reins
