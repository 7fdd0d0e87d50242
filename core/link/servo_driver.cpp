#include "core/link/servo_driver.h"

#include <utility>

#include "core/link/servo_startup.h"

namespace reins {
namespace {

// Mode, limits, goal, then torque: the rest allow for lost packets, and for a joint that has yet to rest.
constexpr int kMostWritingRounds = 14;

EnumSet<ServoError> errorsOf(Dialect dialect, unsigned bits) {
  EnumSet<ServoError> errors;
  for (const ServoError error : allValues<ServoError>())
    errors.set(error, (bits & errorBits(dialect)[indexOf(error)]) != 0);
  return errors;
}

bool any(const std::vector<bool>& flags) {
  return std::find(flags.begin(), flags.end(), true) != flags.end();
}

}  // namespace

ServoDriver::ServoDriver(const Profile& profile)
    : arm_(profile),
      bus_(arm_.dialect, arm_.ids(), profile.link.baud),
      joints_(arm_),
      period_ns_(profile.link.periodNs()),
      // Longer than a state stays fresh, so the gate has closed by then.
      silence_limit_ns_(std::max(profile.link.watchdog_ns, profile.gate.max_state_age_ns + period_ns_)) {}

void ServoDriver::start(ByteSink& sink, Nanos /*now_ns*/) {
  bus_.start(sink);
  emulated_ = sink.isVirtual();
  leaving_ = false;
  heard_ = {.corrupt_frames = heard_.corrupt_frames};
  missing_ = was_silent_ = std::vector<bool>(arm_.size());
  writes_.clear();
  writing_rounds_ = 0;
  inspectAgain();
}

void ServoDriver::receive(Bytes bytes, Nanos now_ns) {
  if (const auto answer = bus_.receive(bytes, now_ns)) {
    onAnswer(*answer, now_ns);
    useBus(now_ns);
  }
  heard_.corrupt_frames = bus_.corrupt();
}

Sent ServoDriver::tick(const JointCommand& command, bool motion, Nanos now_ns) {
  heard_.watchdog_tripped = false;  // This tick has seen it.
  inspection_waits_ = false;
  if (const auto answer = bus_.expire(now_ns)) onAnswer(*answer, now_ns);
  // The servos may have lost power since, and the arm have fallen: the old goals must not reach them.
  if (running_ && now_ns - answered_ns_ > silence_limit_ns_) inspectAgain();
  if (command.clear_fault) clearFault();

  const bool writes_goals = mayWriteGoals();
  if (writes_goals && command.first_contact) joints_.rebase(false);
  // After a stall of the host, the long dt must not become a leap.
  if (writes_goals && motion)
    joints_.advance(command.velocity, toSeconds(std::min(command.dt_ns, 5 * period_ns_)));
  if (!motion) joints_.withdrawUnwritten();
  goals_due_ = writes_goals;
  feedback_due_ = true;
  const bool wire_free = bus_.wireFree(now_ns);
  useBus(now_ns);
  heard_.corrupt_frames = bus_.corrupt();
  // While servos are answering, the goals follow their last byte. Otherwise the port has refused them.
  if (!writes_goals || (goals_due_ && wire_free)) return {};
  return {.kind = motion ? CommandKind::JointPosition : CommandKind::PositionHold,
          .motion = motion,
          .joint_goal = joints_.goals()};
}

void ServoDriver::clearFault() {
  lagged_.reset();
  if (std::exchange(limp_, false)) inspectAgain();
  for (std::size_t i = 0; i < arm_.size() && arm_.dialect == Dialect::Dynamixel; ++i) {
    // Only a reboot clears the error. It would drop a joint that still holds.
    if (heard_.servos[i].errors.empty() || heard_.servos[i].torque_on) continue;
    writes_.push_back({arm_.id(i), kReboot});
    inspectAgain();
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
  // Left armed, it would trip, and the servos would refuse the goals of the next program.
  for (std::size_t i = 0; i < arm_.size() && running_ && arm_.table.watchdog.size > 0; ++i) {
    writes_.push_back(quietWrite(arm_.dialect, arm_.id(i), arm_.table.watchdog, 0));
  }
}

void ServoDriver::useBus(Nanos now_ns) {
  if (!heard_.refusal.empty() || !bus_.wireFree(now_ns)) return;
  if (goals_due_ && mayWriteGoals() && bus_.write(joints_.goalPacket(), now_ns)) {
    goals_due_ = false;
    joints_.markWritten();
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
    const bool health = (states_ + 1) % kCyclesPerHealthRead == 0;
    reading_ = health ? Reading::FeedbackWithHealth : Reading::Feedback;
    bus_.readAll(health ? arm_.table.with_health : arm_.table.feedback, now_ns);
  }
}

void ServoDriver::onAnswer(const BusMaster::Answer& answer, Nanos now_ns) {
  if (reading_ == Reading::Inspection) {
    onInspected(answer.whole, now_ns);
  } else if (answer.whole && reading_ != Reading::Obsolete) {
    onFeedback(answer.asked_ns, now_ns);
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
  if (answered) heard_.plant = emulated_ ? Plant::Emulator : Plant::Hardware;
  if (inspected_blocks_ < 2 * arm_.size()) return;

  for (std::size_t i = 0; i < arm_.size(); ++i) missing_[i] = silent_[i] && was_silent_[i];
  was_silent_ = silent_;
  if (!any(silent_)) finishInspection(now_ns);
  if (!running_) inspectAgain();
}

void ServoDriver::finishInspection(Nanos now_ns) {
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    if (const auto fits = checkServo(arm_, i, bus_.image(i), emulated_); !fits) {
      heard_.refusal = fits.error().message;
      return;
    }
  }
  for (std::size_t i = 0; i < arm_.size() && !limp_; ++i) {
    heard_.watchdog_tripped |= bus_.image(i).get(arm_.table.watchdog) == kWatchdogTripped;
    const std::vector<ServoPacket> writes = startupWrites(arm_, i, bus_.image(i), writing_rounds_);
    writes_.insert(writes_.end(), writes.begin(), writes.end());
    if (!writes.empty() && writing_rounds_ >= kMostWritingRounds) {
      heard_.refusal = servoName(arm_.servos[i]) +
                       " does not take its mode, goal, watchdog or torque. Support the arm, switch its power "
                       "off and on, and connect again";
    }
  }
  if (!writes_.empty() && !limp_) {
    ++writing_rounds_;
    return;
  }
  writing_rounds_ = 0;
  running_ = true;
  answered_ns_ = now_ns;
  JointArray goals = valuesOf(arm_.table.goal);
  const JointArray present = valuesOf(arm_.table.position);
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    if (bus_.image(i).get(arm_.table.torque) == 0) goals[i] = present[i];
    armWatchdog(i);
  }
  joints_.begin(present, goals);
}

void ServoDriver::onFeedback(Nanos stamp_ns, Nanos now_ns) {
  answered_ns_ = stamp_ns;
  RobotState state{.stamp_ns = stamp_ns, .received_ns = now_ns, .number = ++states_};
  joints_.measure(stamp_ns, valuesOf(arm_.table.position), valuesOf(arm_.table.load), jump_expected_, state);
  heard_.state = state;
  if (joints_.laggard() && !lagged_ && !limp_) {
    lagged_ = joints_.laggard();
    joints_.rebase(false);
  }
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
  const bool restarted = !torque_on && registers.get(arm_.table.errors) == 0;
  if (!restarted && !(tripped && torque_on)) return;
  heard_.watchdog_tripped |= tripped;
  if (restarted) heard_.state = {};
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
    ServoHealth& health = heard_.servos[i];
    const RegisterImage& registers = bus_.image(i);
    health.heard_ns = bus_.heardNs(i);
    if (running_) {
      const bool feetech = arm_.dialect == Dialect::Feetech;
      health.volts = registers.get(table.voltage) / 10.0;
      health.celsius = registers.get(table.temperature);
      health.load_share =
          static_cast<double>(registers.get(table.load)) / specOf(arm_.servos[i].model).stall_load;
      health.torque_on = registers.get(table.torque) != 0;
      health.errors = errorsOf(arm_.dialect, registers.get(table.errors) | (feetech ? bus_.errorByte(i) : 0));
      errors |= !feetech && (bus_.errorByte(i) & kHardwareAlert) != 0;
    }
    errors |= !health.errors.empty();
  }
  heard_.controller_fault = errors || limp_ || lagged_;
  heard_.problem = describeProblem();
}

std::string ServoDriver::describeProblem() const {
  if (any(missing_) && heard_.plant) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < arm_.size(); ++i) {
      if (missing_[i]) names.push_back(servoName(arm_.servos[i]));
    }
    if (names.size() == arm_.size()) return "no servo answers. Check the servos' power and the cable";
    return "no answer from " + joined(names, ", ") + ". Check the cable there, and the IDs with `reins scan`";
  }
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    if (heard_.servos[i].errors.empty()) continue;
    std::string text = servoName(arm_.servos[i]) + " reports an error: ";
    appendNames(text, heard_.servos[i].errors);
    return text +
           ". Remove the cause and reset. If it stays, support the arm and switch its power off and on";
  }
  if (limp_) return "the torque is off. Reset to switch it on where the arm now is";
  if (lagged_)
    return servoName(arm_.servos[*lagged_]) +
           " did not follow its goal: it is blocked or overloaded. Free it, and reset";
  return {};
}

JointArray ServoDriver::valuesOf(Register item) const {
  JointArray values{};
  for (std::size_t i = 0; i < arm_.size(); ++i) values[i] = bus_.image(i).get(item);
  return values;
}

}  // namespace reins
