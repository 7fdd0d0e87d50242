#include "core/link/servo_driver.h"

#include <utility>

#include <fmt/format.h>

namespace reins {
namespace {

// A supply that sags as the motors start is back within tens of milliseconds.
constexpr Nanos kLongestDipNs = 500 * kMillisecond;

bool any(const std::vector<bool>& flags) {
  return std::find(flags.begin(), flags.end(), true) != flags.end();
}

}  // namespace

ServoDriver::ServoDriver(const LinkSetup& profile)
    : arm_(profile),
      bus_(arm_.dialect, arm_.ids(), profile.link.baud),
      startup_(arm_, bus_),
      joints_(arm_, profile),
      period_ns_(profile.link.periodNs()),
      // Longer than a state stays fresh, so the gate has closed by then.
      silence_limit_ns_(std::max(profile.link.watchdog_ns, profile.gate.max_state_age_ns + period_ns_)) {}

void ServoDriver::start(ByteSink& sink, Nanos /*now_ns*/) {
  bus_.start(sink);
  emulated_ = sink.isVirtual();
  leaving_ = false;
  status_ = {.corrupt_frames = status_.corrupt_frames};
  missing_ = was_silent_ = std::vector<bool>(arm_.size());
  writes_.clear();
  startup_.restart();
  unanswered_runs_ = 0;
  bad_supply_since_ns_ = {};
  inspectAgain();
}

void ServoDriver::receive(Bytes bytes, Nanos now_ns) {
  noticeSilence(now_ns);  // After a stall of the host, the bytes that waited come before the next tick.
  if (const auto answer = bus_.receive(bytes, now_ns)) {
    onAnswer(*answer, now_ns);
    useBus(now_ns);
  }
  status_.corrupt_frames = bus_.corrupt();
}

Sent ServoDriver::tick(const JointCommand& command, bool motion, Nanos now_ns) {
  status_.watchdog_tripped = false;  // This tick has seen it.
  inspection_waits_ = false;
  if (const auto answer = bus_.expire(now_ns)) onAnswer(*answer, now_ns);
  noticeSilence(now_ns);
  if (command.clear_fault) clearFault();

  joints_.passTime(now_ns);
  const bool writes_goals = mayWriteGoals();
  Sent sent{.kind = motion ? CommandKind::JointPosition : CommandKind::PositionHold, .motion = motion};
  if (writes_goals && command.first_contact) joints_.rebaseArm();
  if (writes_goals && motion) {
    // After a stall of the host, the long dt must not become a leap.
    const Nanos dt_ns = std::min(command.dt_ns, 5 * period_ns_);
    sent.limit = joints_.advance(command, toSeconds(dt_ns));
    const double share = dt_ns < command.dt_ns ? toSeconds(dt_ns) / toSeconds(command.dt_ns) : 1;
    sent.limit.arm_share *= share;
    sent.limit.gripper_share *= share;
    unwritten_since_ns_ = unwritten_since_ns_.value_or(now_ns);
  }
  goals_due_ = writes_goals;
  feedback_due_ = true;
  const bool moves = writes_goals && motion;
  if (!moves) joints_.hold();
  std::optional<Nanos> withdrawn_since_ns = moves ? std::nullopt : std::exchange(unwritten_since_ns_, {});
  const bool wire_free = bus_.wireFree(now_ns);
  useBus(now_ns);
  // While servos are answering, the goals follow their last byte. Otherwise the port has refused them.
  const bool refused = goals_due_ && wire_free;
  if (refused && moves) {
    joints_.hold();
    withdrawn_since_ns = std::exchange(unwritten_since_ns_, {});
  }
  status_.corrupt_frames = bus_.corrupt();
  if (running_) status_.state.reference = joints_.references();
  if (!writes_goals || refused) return {.withdrawn_since_ns = withdrawn_since_ns};
  sent.withdrawn_since_ns = withdrawn_since_ns;
  sent.joint_reference = status_.state.reference;
  sent.joint_goal = joints_.goals();
  return sent;
}

/// The arm may since have lost power and fallen, or stopped short of a goal that it never got. So the old
/// goals must not reach it.
void ServoDriver::noticeSilence(Nanos now_ns) {
  if (running_ && now_ns - answered_ns_ > silence_limit_ns_) inspectAgain();
}

void ServoDriver::clearFault() {
  lagged_.reset();
  if (std::exchange(limp_, false)) inspectAgain();
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const ServoHealth& health = status_.servos[i];
    if (arm_.dialect == Dialect::Dynamixel) {
      // Only a reboot clears the error. It would drop a joint that still holds.
      if (health.errors.empty() || health.torque_on) continue;
      writes_.push_back({arm_.id(i), kReboot});
      inspectAgain();
    } else if (health.errors.has(ServoError::Overload)) {
      // An overload ends when the demand does.
      arm_.isGripper(i) ? joints_.relieveGripper() : joints_.rebaseArm();
      relieved_ns_[i] = answered_ns_;
    }
  }
  report();
}

void ServoDriver::switchTorqueOff() {
  limp_ = true;
  goals_due_ = false;
  writes_.clear();
  for (std::size_t i = 0; i < arm_.size(); ++i)
    writes_.push_back(quietWrite(arm_.dialect, arm_.id(i), arm_.table.torque, 0));
  report();
}

void ServoDriver::leave() {
  leaving_ = true;
  const std::vector<ServoPacket> writes = startup_.partingWrites();
  writes_.insert(writes_.end(), writes.begin(), writes.end());
}

void ServoDriver::useBus(Nanos now_ns) {
  if (!status_.refusal.empty() || !bus_.wireFree(now_ns)) return;
  if (goals_due_ && mayWriteGoals() && bus_.write(joints_.goalPacket(), now_ns)) {
    goals_due_ = false;
    joints_.markWritten();
    unwritten_since_ns_.reset();
  }
  if (!bus_.idle()) return;
  for (const ServoPacket& packet : writes_) bus_.write(packet, now_ns);
  writes_.clear();
  if (leaving_) return;

  if (!running_) {
    if (inspection_waits_) return;
    reading_ = Reading::Inspection;
    bus_.readOne(inspected_blocks_ / 2, arm_.table.everything[inspected_blocks_ % 2], now_ns);
  } else if (std::exchange(feedback_due_, false)) {
    bool health = (states_ + 1) % kCyclesPerHealthRead == 0;
    for (std::size_t i = 0; i < arm_.size() && arm_.dialect == Dialect::Dynamixel; ++i)
      health |= (bus_.errorByte(i) & kHardwareAlert) != 0 && bus_.image(i).get(arm_.table.errors) == 0;
    reading_ = health ? Reading::FeedbackWithHealth : Reading::Feedback;
    bus_.readAll(health ? arm_.table.with_health : arm_.table.feedback, now_ns);
  }
}

void ServoDriver::onAnswer(const BusMaster::Answer& answer, Nanos now_ns) {
  if (reading_ == Reading::Inspection) {
    onInspected(answer.whole, now_ns);
  } else if (answer.whole && reading_ != Reading::Obsolete) {
    onFeedback(answer.asked_ns, now_ns);
    for (std::size_t i = 0; i < arm_.size(); ++i) {
      checkSupply(i, now_ns);
      checkRelief(i, now_ns);
    }
    for (std::size_t i = 0; i < arm_.size() && reading_ == Reading::FeedbackWithHealth; ++i) checkHealth(i);
  }
  report();
}

void ServoDriver::inspectAgain() {
  running_ = false;
  goals_due_ = false;
  inspected_blocks_ = 0;
  silent_.assign(arm_.size(), false);
  reading_ = Reading::Obsolete;
}

void ServoDriver::onInspected(bool answered, Nanos now_ns) {
  const std::size_t servo = inspected_blocks_ / 2;
  silent_[servo] = !answered;
  inspected_blocks_ = answered ? inspected_blocks_ + 1 : 2 * (servo + 1);
  if (answered) status_.plant = emulated_ ? Plant::Emulator : Plant::Hardware;
  if (inspected_blocks_ < 2 * arm_.size()) return;

  for (std::size_t i = 0; i < arm_.size(); ++i) missing_[i] = silent_[i] && was_silent_[i];
  was_silent_ = silent_;
  if (!any(silent_)) finishInspection(now_ns);
  if (!running_) inspectAgain();
}

void ServoDriver::finishInspection(Nanos now_ns) {
  const ServoStartup::Round round = startup_.next(emulated_, limp_, now_ns);
  status_.refusal = round.refusal;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    status_.watchdog_tripped |= !limp_ && bus_.image(i).get(arm_.table.watchdog) == kWatchdogTripped;
    checkSupply(i, now_ns);
  }
  // At once, since a refusal closes the port.
  for (const ServoPacket& packet : round.writes) bus_.write(packet, now_ns);
  if (!round.done || (!writes_.empty() && !limp_)) return;
  running_ = true;
  ++unanswered_runs_;
  answered_ns_ = now_ns;
  status_.news = "servos: " + startup_.summary();
  joints_.begin(startup_.found());
  status_.state.reference = joints_.references();
  startup_.restart();
  for (std::size_t i = 0; i < arm_.size(); ++i) armWatchdog(i);
}

void ServoDriver::onFeedback(Nanos stamp_ns, Nanos now_ns) {
  answered_ns_ = stamp_ns;
  unanswered_runs_ = 0;
  RobotState state{.stamp_ns = stamp_ns, .received_ns = now_ns, .number = ++states_};
  JointArray duties{};
  for (std::size_t i = 0; i < arm_.size(); ++i) duties[i] = dutyOf(i);
  joints_.measure(stamp_ns, valuesOf(arm_.table.position), duties, jump_expected_, state);
  if (joints_.laggard() && !lagged_ && !limp_) {
    lagged_ = joints_.laggard();
    lagged_for_weakness_ = joints_.tooWeak(*lagged_);
    joints_.rebaseArm();
  }
  state.reference = joints_.references();
  status_.state = state;
}

double ServoDriver::dutyOf(std::size_t servo) const {
  return arm_.table.duty_sign * bus_.image(servo).get(arm_.table.duty) /
         static_cast<double>(arm_.table.full_effort);
}

EnumSet<ServoError> ServoDriver::reportedErrors(std::size_t servo) const {
  const unsigned bits = bus_.image(servo).get(arm_.table.errors) |
                        (arm_.dialect == Dialect::Feetech ? bus_.errorByte(servo) : 0);
  EnumSet<ServoError> errors;
  for (const ServoError error : allValues<ServoError>())
    errors.set(error, (bits & errorBits(arm_.dialect)[indexOf(error)]) != 0);
  return errors;
}

void ServoDriver::checkSupply(std::size_t servo, Nanos now_ns) {
  std::optional<Nanos>& since_ns = bad_supply_since_ns_[servo];
  if (!reportedErrors(servo).has(ServoError::Voltage)) return since_ns.reset();
  if (since_ns) return;
  since_ns = now_ns;
  status_.news = fmt::format("{} reports a dip of its supply, {} so far", servoName(arm_.servos[servo]),
                             ++status_.servos[servo].voltage_dips);
}

/// An overload that outlasts its demand ends when the torque goes off. The inspection switches it on again.
void ServoDriver::checkRelief(std::size_t servo, Nanos now_ns) {
  constexpr Nanos kReliefNs = 150 * kMillisecond;
  if (!reportedErrors(servo).has(ServoError::Overload)) relieved_ns_[servo].reset();
  if (!relieved_ns_[servo] || now_ns - *relieved_ns_[servo] < kReliefNs) return;
  relieved_ns_[servo].reset();
  writes_.push_back(quietWrite(arm_.dialect, arm_.id(servo), arm_.table.torque, 0));
  inspectAgain();
}

void ServoDriver::checkHealth(std::size_t servo) {
  const RegisterImage& registers = bus_.image(servo);
  const bool torque_on = registers.get(arm_.table.torque) != 0;
  if (limp_) {
    if (torque_on) writes_.push_back(quietWrite(arm_.dialect, arm_.id(servo), arm_.table.torque, 0));
    return;
  }
  armWatchdog(servo);
  const bool tripped = registers.get(arm_.table.watchdog) == kWatchdogTripped;
  const bool restarted = !torque_on && !hasShutDown(arm_, registers);
  if (!restarted && !(tripped && torque_on)) return;
  status_.watchdog_tripped |= tripped;
  if (restarted) status_.state = {};
  inspectAgain();
  inspection_waits_ = true;
}

/// Not before the inspection has ended, which on a slow adapter outlasts the watchdog.
void ServoDriver::armWatchdog(std::size_t servo) {
  if (arm_.table.watchdog.size == 0 || leaving_ || bus_.image(servo).get(arm_.table.watchdog) != 0) return;
  writes_.push_back(quietWrite(arm_.dialect, arm_.id(servo), arm_.table.watchdog, arm_.watchdog_units));
}

void ServoDriver::report() {
  const ControlTable& table = arm_.table;
  bool errors = false;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    ServoHealth& health = status_.servos[i];
    const RegisterImage& registers = bus_.image(i);
    health.heard_ns = bus_.heardNs(i);
    if (running_) {
      health.volts = registers.get(table.voltage) / 10.0;
      health.celsius = registers.get(table.temperature);
      health.load_share = dutyOf(i);
      health.torque_on = registers.get(table.torque) != 0;
      health.too_weak = joints_.tooWeak(i);
      // A Dynamixel keeps the bit of a dip until it reboots, and stops only if it is set to.
      const bool bad_supply =
          arm_.dialect == Dialect::Feetech
              ? answered_ns_ - bad_supply_since_ns_[i].value_or(answered_ns_) > kLongestDipNs
              : !health.torque_on;
      health.errors = reportedErrors(i);
      if (!bad_supply) health.errors.set(ServoError::Voltage, false);
    }
    errors |= !health.errors.empty();
  }
  status_.controller_fault = errors || limp_ || lagged_;
  status_.problem = describeProblem();
}

std::string ServoDriver::describeProblem() const {
  if (any(missing_) && status_.plant) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < arm_.size(); ++i) {
      if (missing_[i]) names.push_back(servoName(arm_.servos[i]));
    }
    if (names.size() == arm_.size()) return "no servo answers. Check the servos' power and the cable";
    return "no answer from " + joined(names, ", ") + ". Check the cable there, and the IDs with `reins scan`";
  }
  if (unanswered_runs_ > 2) {
    return fmt::format(
        "the servos ({}) answer one by one, but not together. Feetech's firmware 3.9 does that: update each "
        "servo to 3.10 "
        "with the maker's tool",
        startup_.summary());
  }
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    if (status_.servos[i].errors.empty()) continue;
    std::string text = servoName(arm_.servos[i]) + " reports an error: ";
    appendNames(text, status_.servos[i].errors);
    return text +
           ". Remove the cause and reset. If it stays, support the arm and switch its power off and on";
  }
  if (limp_) return "the torque is off. Reset to switch it on where the arm now is";
  if (!lagged_) return {};
  if (!lagged_for_weakness_)
    return servoName(arm_.servos[*lagged_]) +
           " did not follow its goal: it is blocked or overloaded. Free it, and reset";
  return fmt::format(
      "{} did not follow its goal: on {:.1f} V it is too weak for this posture. Reset, and draw the arm in",
      servoName(arm_.servos[*lagged_]), status_.servos[*lagged_].volts);
}

JointArray ServoDriver::valuesOf(Register item) const {
  JointArray values{};
  for (std::size_t i = 0; i < arm_.size(); ++i) values[i] = bus_.image(i).get(item);
  return values;
}

}  // namespace reins
