#include "ui/widgets/wording.h"

#include "ui/input/keyboard.h"
#include "ui/theme/painting.h"

namespace reins {
namespace {

QString ageAt(const Tick& tick, std::optional<Nanos> stamp_ns) {
  return ageText(stamp_ns ? std::optional(tick.now_ns - *stamp_ns) : std::nullopt);
}

bool isLimited(const Tick& tick) {
  // A policy that was shown full speed asks for a hair more half of the time.
  if (tick.limit == Limit::ToolSpeed && tick.limit_factor > 0.95) return false;
  return allowsMotion(tick.reason) && tick.limit != Limit::None && tick.limit != Limit::Acceleration;
}

/// Closing fingers that meet something are held back too, and that is what the operator wants.
bool isGripping(const Tick& tick) {
  return tick.limit == Limit::ServoLead && tick.proposed.gripper < 0 && tick.proposed.v_WT_T == Twist{};
}

}  // namespace

Wording::Wording(const DriveSetup& profile)
    : limits_(profile.gate),
      watchdog_ns_(profile.link.watchdog_ns),
      leader_age_ns_(profile.leader.max_age_ns),
      leader_engage_rad_(profile.leader.engage_rad),
      has_gripper_(profile.gripper.has_value()),
      has_floor_(profile.jog.table.has_value()),
      devices_(profile) {
  for (const Control control : allValues<Control>())
    keys_[indexOf(control)] = keyLabel(profile.keys[control]);
}

Explanation Wording::explain(const Moment& moment) const {
  const Tick& tick = moment.tick();
  if (!moment.isCurrent()) {
    return {tr("No news from the core"), tr("The control loop has not reported. The arm's state is unknown."),
            tr("The controller's watchdog halts the arm. If this lasts, restart Reins."), Tone::Stale};
  }
  Explanation result{title(tick.reason), cause(tick, moment.status), remedy(moment), toneOf(tick.reason)};
  const auto& earlier = tick.reason == Reason::ResetRequired   ? moment.causes.abort
                        : tick.reason == Reason::RearmRequired ? moment.causes.rearm
                                                               : std::optional<Tick>();
  if (earlier && earlier->reason != tick.reason) {
    result.cause = tr("Stopped by %1. %2").arg(qString(nameOf(earlier->reason)), pastCause(*earlier));
  }
  if (isLimited(tick)) result.tone = Tone::Limiting;
  if (isBlocked(tick)) result = explainBlock(tick);
  if (tick.reason == Reason::Ok && isGripping(tick)) {
    result = {tr("Gripping"), tr("The fingers press on something."),
              tr("The grip holds when you let go. %1 opens it.").arg(key(Key::GripperOpen)), Tone::Intent};
  }
  addLeader(tick, result);
  const bool at_ease = result.tone == Tone::Text || tick.reason == Reason::Idle;
  const auto* const weak = std::ranges::find_if(moment.snapshot.servos, &ServoHealth::too_weak);
  if (weak != moment.snapshot.servos.end() && (at_ease || allowsMotion(tick.reason))) {
    result.cause = tr("On %1 the servos are too weak for this posture. Draw the arm in.")
                       .arg(quantityText(weak->volts, 1, "V"));
    result.tone = Tone::Limiting;
  }
  if (at_ease && tick.awaiting_next && !tick.practice) {
    result.title = tr("Attempt %1: %2").arg(tick.latest_attempt.id).arg(outcome(tick.latest_attempt.outcome));
    if (tick.latest_attempt.outcome == Outcome::Success) result.tone = Tone::Goal;
  }
  explainPolicy(moment, result);
  return result;
}

bool Wording::isBlocked(const Tick& tick) {
  // Braking at a limit never quite ends, and a twentieth of a jog's speed is too slow to see.
  constexpr double kLeastShare = 0.05;
  if (tick.reason != Reason::Ok ||
      EnumSet{Limit::SceneReset, Limit::PathEnd, Limit::ToolSpeed}.has(tick.limit))
    return false;
  if (isGripping(tick)) return false;
  return (isLimited(tick) && tick.limit_factor < kLeastShare) || tick.projection_loss > 1 - kLeastShare;
}

QString Wording::code(const Tick& tick) {
  if (!isBlocked(tick)) return qString(nameOf(tick.reason));
  return isLimited(tick) ? qString(nameOf(tick.limit)).toUpper() : QString();
}

QString Wording::limiterOf(const Tick& tick) const {
  const QString name = qString(tick.limited_by.view());
  if (tick.limit == Limit::Obstacle && name == "table" && has_floor_) return tr("the floor");
  return name.isEmpty() ? limit(tick.limit) : limit(tick.limit) + " (" + name + ")";
}

Explanation Wording::explainBlock(const Tick& tick) const {
  if (!isLimited(tick)) {
    return {tr("Blocked"), tr("The arm has no joints for this motion."),
            tr("Use a key that is not struck out on the control pad."), Tone::Limiting};
  }
  // What uses up the room to a limit gains room when it is reversed.
  QStringList reversed;
  for (const Axis axis : allValues<Axis>()) {
    if (const int way = direction(tick.intent.keys, axis); way != 0)
      reversed << key(way > 0 ? minusKey(axis) : plusKey(axis));
  }
  return {tr("Blocked"), tr("The arm is held back by %1.").arg(limiterOf(tick)),
          reversed.isEmpty()
              ? tr("Move the other way, or hold %1 and %2 to go home.").arg(key(Key::Enable), key(Key::Home))
              : tr("Hold %1 and %2 to move away, or %1 and %3 to go home.")
                    .arg(key(Key::Enable), reversed.join('+'), key(Key::Home)),
          Tone::Limiting};
}

QString Wording::pastCause(const Tick& tick, const Status& status) const {
  QString present = cause(tick, status);
  if (present != cause(tick)) return present;  // A device's own message is quoted as it came.
  switch (tick.reason) {
    case Reason::ContactLimit:
      if (tick.back_off_blocked) return present;
      return tr("The force reached %1, and the limit is %2.")
          .arg(quantityText(tick.observation.force_n, 2, "N"), quantityText(limits_.max_force_n, 2, "N"));
    case Reason::StateStale:
      return tr("The arm's state was %1 old, and the limit is %2.")
          .arg(ageAt(tick, tick.observation.state.stamp_ns), ageText(limits_.max_state_age_ns));
    case Reason::ControllerFault:
      return tr("The controller reported a fault.");
    case Reason::RecorderFault:
      return tr("The session could not be written.");
    case Reason::LinkLost:
      return tr("The port was closed or gone.");
    case Reason::StateMissing:
      return tr("The controller had sent no complete state.");
    case Reason::ClockMismatch:
      return tr("A stamp was not on this computer's clock. The controller may have restarted.");
    case Reason::FrameMismatch:
      return tr("A value was not in the frame that the profile expects.");
    case Reason::StampFuture:
      return tr("A stamp lay in the future.");
    case Reason::StampReversed:
      return tr("A stamp was older than the one before it.");
    case Reason::ForceUnknown:
      return tr("The controller reported no force.");
    case Reason::CameraLost:
      return tr("A camera stopped sending frames.");
    case Reason::InputMissing:
      return tr("The window had not reported the keys yet.");
    case Reason::FocusLost:
      return tr("The keys went elsewhere.");
    default:
      return present;
  }
}

QString Wording::cause(const Tick& tick, const Status& status) const {
  if (QString words = deviceCause(tick, status); !words.isEmpty()) return words;
  switch (tick.reason) {
    case Reason::OperatorStop:
      return tr("STOP was pressed.");
    case Reason::ControllerFault:
      return status.link_problem.empty() ? tr("The controller reports a fault.")
                                         : qString(status.link_problem);
    case Reason::RecorderFault:
      return status.recorder_problem.empty() ? tr("The session cannot be written.")
                                             : qString(status.recorder_problem);
    case Reason::LinkLost:
      return status.link_problem.empty() ? tr("The port is closed or gone.") : qString(status.link_problem);
    case Reason::WatchdogTripped:
      return tr("The controller got no command for %1 and halted the arm.").arg(ageText(watchdog_ns_));
    case Reason::StateMissing:
      return status.link_problem.empty() ? tr("The controller has sent no complete state.")
                                         : qString(status.link_problem);
    case Reason::ClockMismatch:
      return tr("A stamp is not on this computer's clock. The controller may have restarted.");
    case Reason::FrameMismatch:
      return tr("A value is not in the frame that the profile expects.");
    case Reason::StampFuture:
      return tr("A stamp lies in the future.");
    case Reason::StampReversed:
      return tr("A stamp is older than the one before it.");
    case Reason::StateStale:
      if (!status.link_problem.empty()) return qString(status.link_problem);
      return tr("The arm's state is %1 old, and the limit is %2. Force and standstill are unknown.")
          .arg(ageAt(tick, tick.observation.state.stamp_ns), ageText(limits_.max_state_age_ns));
    case Reason::ForceUnknown:
      return tr("The controller reports no force.");
    case Reason::CommandRefused:
      return tr("The controller did not carry out a command.");
    case Reason::ContactLimit:
      if (tick.back_off_blocked)
        return tr("Backing off raised the force to %1.").arg(quantityText(tick.observation.force_n, 2, "N"));
      return tr("The force is %1, and the limit is %2.")
          .arg(quantityText(tick.observation.force_n, 2, "N"), quantityText(limits_.max_force_n, 2, "N"));
    case Reason::CameraLost:
      for (const CameraStatus& camera : status.cameras) {
        if (!camera.required || camera.isLiveAt(tick.now_ns)) continue;
        return qString(camera.info.name) + ": " +
               (camera.problem.empty() ? tr("A camera has stopped sending frames.")
                                       : qString(camera.problem));
      }
      return tr("A camera has stopped sending frames.");
    case Reason::InputMissing:
      return tr("The window has not reported the keys yet.");
    case Reason::InputStale:
      return tr("The window did not confirm the keys for %1, and the limit is %2.")
          .arg(ageAt(tick, tick.intent.stamp_ns), ageText(limits_.max_input_age_ns));
    case Reason::FocusLost:
      return tr("The keys are going elsewhere, so none of them can move the arm.");
    case Reason::LeaderLost:
    case Reason::LeaderStale:
    case Reason::LeaderJumped:
    case Reason::LeaderNotAligned:
      return leaderCause(tick, status);
    case Reason::PolicyLost:
    case Reason::PolicyStale:
    case Reason::PolicyInvalid:
    case Reason::PolicyWaiting:
      return policyCause(tick);
    case Reason::KeysOpposed:
      return tr("The keys that are held cancel each other.");
    case Reason::Idle:
      return tr("Enable is held, and no key asks for motion.");
    case Reason::InputReleased:
      return tr("Enable is up, so zero is being sent.");
    case Reason::Ok:
    case Reason::BackingOff:
      if (isLimited(tick)) {
        return tr("Limited to %1% by %2.").arg(qRound(100 * tick.limit_factor)).arg(limiterOf(tick));
      }
      if (tick.projection_loss > 0.05) {
        return tr("The arm has no joints for %1% of this motion.").arg(qRound(100 * tick.projection_loss));
      }
      return tr("The gate is open.");
    case Reason::ResetRequired:
    case Reason::RearmRequired:
      return tr("Nothing resumes by itself.");
    default:
      return {};
  }
}

QString Wording::remedy(const Moment& moment) const {
  const Tick& tick = moment.tick();
  if (QString words = deviceRemedy(tick); !words.isEmpty()) return words;
  switch (tick.reason) {
    case Reason::OperatorStop:
    case Reason::ResetRequired:
    case Reason::ContactLimit:
      return resetSteps(moment);
    case Reason::ControllerFault:
      return tr("Check the arm. Then release every key and press %1 to clear the fault.")
          .arg(key(Control::Reset));
    case Reason::RecorderFault:
      return tr("Once it records again, release every key and press %1.").arg(key(Control::Reset));
    case Reason::LinkLost:
      return tr("A lost port reconnects by itself. To choose a port, use Robot > Connect.");
    case Reason::FocusLost:
      return tr("Click the control pad, or press F6.");
    case Reason::WatchdogTripped:
    case Reason::CommandRefused:
    case Reason::InputMissing:
    case Reason::InputStale:
    case Reason::RearmRequired:
      return tr("Release every key, then hold %1 again.").arg(key(Key::Enable));
    case Reason::CameraLost:
      return tr("Check the camera and its cable, then release every key.");
    case Reason::KeysOpposed:
      return tr("Release one of them.");
    case Reason::BackingOff:
      return tr("When the force is low, release every key and press %1.").arg(key(Control::Reset));
    case Reason::InputReleased:
    case Reason::Idle:
    case Reason::Ok:
      return nextStep(tick);
    default:
      return tick.faults.empty() ? tr("Check the controller and its cable, then release every key.")
                                 : tr("A fault is injected. End it with Simulator > Clear faults.");
  }
}

QString Wording::resetSteps(const Moment& moment) const {
  if (moment.tick().back_off_blocked) {
    return tr("Release every key and press %1. Then back off another way.").arg(key(Control::Reset));
  }
  if (moment.tick().reasons.has(Reason::ContactLimit)) {
    return tr("Release every key, hold %1 and %2 to back off, then press %3 to reset.")
        .arg(key(Key::Enable), key(Key::BackOff), key(Control::Reset));
  }
  return tr("Release every key, then press %1 to reset.").arg(key(Control::Reset));
}

QString Wording::nextStep(const Tick& tick) const {
  if (tick.awaiting_next && !tick.practice) {
    return tr("This attempt is closed, and motion opens no other. Let go and press %1 for the next.")
        .arg(key(Control::NextAttempt));
  }
  if (tick.reason == Reason::Ok) return tr("Let go to stop.");
  return tr("Hold %1 and a motion key, such as %2.").arg(key(Key::Enable), key(Key::XPlus));
}

QString Wording::notice(Notice notice, const AttemptStatus& attempt) const {
  const bool is_verdict = notice == Notice::VerdictYes || notice == Notice::VerdictNo;
  if (is_verdict && attempt.outcome == Outcome::Aborted)
    return tr("The attempt stays aborted, whatever the verdict.");
  if (is_verdict && attempt.judge == JudgeKind::Measured)
    return tr("The attempt is closed. Its task is measured, so no verdict decides it.");
  switch (notice) {
    case Notice::ResetDone:
      return tr("Reset. The arm may move again.");
    case Notice::ResetNotNeeded:
      return tr("There is nothing to reset.");
    case Notice::ResetRefusedFault:
      return tr("Reset refused: the fault is still there. Mend it, then press %1 again.")
          .arg(key(Control::Reset));
    case Notice::ResetRefusedForce:
      return tr("Reset refused: the force is still over its limit. Hold %1 and %2 to back off first.")
          .arg(key(Key::Enable), key(Key::BackOff));
    case Notice::BackOffFreed:
      return tr("The force is too high to reset, but backing off is free again. Hold %1 and %2.")
          .arg(key(Key::Enable), key(Key::BackOff));
    case Notice::ResetRefusedKeys:
      return tr("Reset refused: keys are held. Release them all, then press %1 again.")
          .arg(key(Control::Reset));
    case Notice::NextAttempt:
      return tr("The next motion opens a new attempt.");
    case Notice::NextRefusedEnabled:
      return tr("Next attempt refused: release %1 first.").arg(key(Key::Enable));
    case Notice::VerdictYes:
      return tr("Verdict recorded: success.");
    case Notice::VerdictNo:
      return tr("Verdict recorded: incomplete.");
    case Notice::VerdictRefused:
      return tr("Verdict refused: there is no attempt for the operator to judge.");
  }
  return {};
}

}  // namespace reins
