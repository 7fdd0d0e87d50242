#include "core/link/servo_startup.h"

#include <fmt/format.h>

#include "core/telemetry/servo_health.h"

namespace reins {
namespace {

constexpr int kEncoderFlickerSteps = 1;
constexpr int kRoundsAwaitingRest = 7;

// Mode, limits, goal, torque, limits again: the rest allow for lost packets, and for a joint that has yet to
// rest.
constexpr int kMostWritingRounds = 16;

// In thousandths. It barely overcomes friction, and a joint that is a turn away reaches it within 35 ms.
constexpr int kProbeEffort = 45;
constexpr Nanos kProbePassesNs = 50 * kMillisecond;
constexpr Nanos kProbeFailsNs = 110 * kMillisecond;

/// Dynamixel's plain position mode keeps to one turn, and ignores a large homing offset.
bool modeServes(const ServoArm& arm, std::size_t servo, int mode) {
  const JointCalibration& joint = arm.calibration[servo];
  if (mode != kDynamixelPositionMode || arm.dialect == Dialect::Feetech)
    return isPositionMode(arm.dialect, mode);
  return joint.range_min >= 0 && joint.range_max < kStepsPerTurn &&
         std::abs(joint.homing_offset) <= kStepsPerTurn / 4;
}

/// A Dynamixel keeps its mode in EEPROM, so one that serves is left alone.
int wantedMode(const ServoArm& arm, std::size_t servo, int mode) {
  if (modeServes(arm, servo, mode)) return mode;
  return arm.dialect == Dialect::Feetech ? 0 : kDynamixelMultiTurnMode;
}

/// The range to which the servo itself keeps its goals, if it has one.
std::optional<Interval> ownLimits(const ServoArm& arm, const RegisterImage& registers) {
  const Interval limits{1.0 * registers.get(arm.table.min_position),
                        1.0 * registers.get(arm.table.max_position)};
  const bool applies =
      arm.dialect == Dialect::Feetech || registers.get(arm.table.mode) == kDynamixelPositionMode;
  return applies && limits.lower < limits.upper ? std::optional(limits) : std::nullopt;
}

int fullEffort(const ServoArm& arm, const RegisterImage& registers) {
  const int stored = registers.get(arm.table.stored_effort_limit);
  return stored > 0 ? stored : arm.table.full_effort;
}

/// A watchdog stops a moving joint where it is, and leaves the old goal in its register. Writing that again
/// would move the arm, long after it has stopped. Only the duty shows that the servo no longer steers for it.
bool hasDroppedItsGoal(const ServoArm& arm, std::size_t servo, const RegisterImage& registers,
                       const ServoResponse& response) {
  constexpr double kRoundingSteps = 1.5;
  constexpr int kSlowSpeedUnits = 10;  // 0.24 rad/s. Above it, position and duty are of different moments.
  const ControlTable& table = arm.table;
  if (table.watchdog.size == 0 || arm.isGripper(servo) || response.isIdeal() ||
      registers.get(table.mode) == kDynamixelCurrentPositionMode ||
      std::abs(registers.get(table.speed)) > kSlowSpeedUnits)
    return false;
  const double duty = table.duty_sign * registers.get(table.duty) / static_cast<double>(table.full_effort);
  const double lead = static_cast<double>(registers.get(table.goal)) - registers.get(table.position);
  return std::abs(lead - (response.integrates ? 0 : response.leadSteps(duty))) > kRoundingSteps;
}

Result<> checkNoJump(const ServoArm& arm, std::size_t servo, const RegisterImage& registers) {
  const double present = registers.get(arm.table.position);
  const double snap =
      std::abs(ownLimits(arm, registers).value_or(Interval{present, present}).nearestTo(present) - present);
  if (snap <= kHarmlessSnapSteps || registers.get(arm.table.torque) != 0) return {};
  return badInput(fmt::format(
      "{} lies {:.0f} degrees outside the range that is stored in it, and would jump there. Move the joint "
      "away from its "
      "end by hand and connect again. To mend this for good, calibrate again and sweep it to both ends",
      servoName(arm.servos[servo]), snap * 360 / kStepsPerTurn));
}

}  // namespace

bool hasShutDown(const ServoArm& arm, const RegisterImage& registers) {
  // A Feetech servo runs on through a bad supply.
  const int harmless =
      arm.dialect == Dialect::Feetech ? errorBits(arm.dialect)[indexOf(ServoError::Voltage)] : 0;
  return registers.get(arm.table.torque) == 0 && (registers.get(arm.table.errors) & ~harmless) != 0;
}

Result<> checkModel(const ServoArm& arm, std::size_t servo, const RegisterImage& registers) {
  const Servo& expected = arm.servos[servo];
  const int model = registers.get(arm.table.model);
  if (model == specOf(expected.model).model_number) return {};
  return badInput(servoName(expected) + " is " + modelName(arm.protocol, model) + ", and the profile says " +
                  std::string(nameOf(expected.model)) + ". Choose this arm's profile with --robot");
}

Result<> checkServo(const ServoArm& arm, std::size_t servo, const RegisterImage& registers, bool emulated) {
  const Servo& expected = arm.servos[servo];
  const std::string calibrate =
      "Run `reins calibrate` with this --robot and --port, or add --import FILE to take LeRobot's "
      "calibration";
  if (!arm.calibrated && !emulated)
    return badInput("the arm " + inQuotes(arm.name) + " has no calibration. " + calibrate);

  if (!emulated) REINS_TRY(checkModel(arm, servo, registers));
  const int offset = registers.get(arm.table.homing_offset);
  if (arm.calibrated && offset != arm.calibration[servo].homing_offset) {
    return badInput(servoName(expected) + " has the homing offset " + std::to_string(offset) +
                    ", and the calibration " + std::to_string(arm.calibration[servo].homing_offset) +
                    ": it is another arm, or was calibrated since. " + calibrate);
  }
  const int mode = registers.get(arm.table.mode);
  if (registers.get(arm.table.torque) != 0 && !modeServes(arm, servo, mode)) {
    return badInput(
        fmt::format("{} has its torque on in mode {}, which Reins cannot use. Support the arm, and switch "
                    "its power off and on",
                    servoName(expected), mode));
  }
  if (!emulated && arm.dialect == Dialect::Dynamixel && !modeServes(arm, servo, mode)) {
    return badInput(
        fmt::format("{} is in mode {}, which Reins cannot use, and changing it writes its EEPROM. {}",
                    servoName(expected), mode, "Run `reins calibrate`, which asks first"));
  }
  if (!emulated && registers.get(arm.table.gain) == 0) {
    return badInput(
        fmt::format("{} has a position gain of 0, and could not hold the arm. Set it with the maker's tool",
                    servoName(expected)));
  }
  return checkNoJump(arm, servo, registers);
}

std::vector<ServoPacket> startupWrites(const ServoArm& arm, std::size_t servo, const RegisterImage& registers,
                                       const ServoResponse& response, int rounds_done, bool probing) {
  const ControlTable& table = arm.table;
  std::vector<ServoPacket> writes;
  const auto write = [&](Register item, int value) {
    writes.push_back(quietWrite(arm.dialect, arm.id(servo), item, value));
  };
  const auto ensure = [&](Register item, int value) {
    if (item.size > 0 && registers.get(item) != value) write(item, value);
  };
  const bool torque_on = registers.get(table.torque) != 0;
  if (hasShutDown(arm, registers)) return writes;

  if (const int mode = registers.get(table.mode); !torque_on && mode != wantedMode(arm, servo, mode)) {
    ensure(table.eeprom_lock, 1);  // A Feetech servo then forgets the change at power-off.
    write(table.mode, wantedMode(arm, servo, mode));
    return writes;  // A change of mode resets much else.
  }

  ensure(table.watchdog, 0);  // Once tripped, it refuses goals.
  if (probing) {
    ensure(table.effort_limit, kProbeEffort);
  } else if (arm.isGripper(servo)) {
    ensure(table.effort_limit, static_cast<int>(std::lround(response.most_duty * table.full_effort)));
  } else if (arm.dialect == Dialect::Feetech) {
    ensure(table.effort_limit, fullEffort(arm, registers));
  }
  // A servo that already holds keeps its goal, or every reconnection would lower the arm and loosen the grip.
  const int present = registers.get(table.position);
  const double lead = static_cast<double>(registers.get(table.goal)) - present;
  const bool gripping = torque_on && arm.isGripper(servo);
  double most = gripping ? arm.lead_steps : arm.following_steps;
  if (torque_on && !response.isIdeal()) most = std::floor(response.leadSteps(response.most_duty));
  // Without a goal since power-on the register reads 0, which is no grip.
  if (std::abs(lead) > most + kEncoderFlickerSteps && (torque_on || arm.dialect == Dialect::Dynamixel)) {
    const bool grips = gripping && registers.get(table.goal) != 0;
    write(table.goal, present + (grips ? static_cast<int>(std::copysign(most, lead)) : 0));
  }

  if (!writes.empty() || torque_on) return writes;

  write(table.goal, present);
  // That write may be lost or overtaken, and the torque would then pull the joint to the goal just read.
  if (std::abs(lead) <= kEncoderFlickerSteps || rounds_done >= kRoundsAwaitingRest) write(table.torque, 1);
  return writes;
}

void ServoStartup::restart() {
  for (Progress& servo : servos_) servo = {.volts = servo.volts};
  writing_rounds_ = 0;
}

ServoResponse ServoStartup::response(std::size_t servo) const {
  return responseOf(arm_, servo, bus_.image(servo), servos_[servo].volts);
}

/// An earlier connection that ended during its probe has left the limit behind.
bool ServoStartup::isProbing(std::size_t servo) const {
  const RegisterImage& registers = bus_.image(servo);
  if (arm_.dialect != Dialect::Feetech || response(servo).isIdeal() || hasShutDown(arm_, registers))
    return false;
  return registers.get(arm_.table.torque) == 0 ||
         (registers.get(arm_.table.effort_limit) == kProbeEffort && !servos_[servo].passed);
}

bool ServoStartup::failsProbe(std::size_t servo, Nanos now_ns) {
  constexpr double kExplainingSteps = 3;
  const RegisterImage& registers = bus_.image(servo);
  Progress& progress = servos_[servo];
  if (registers.get(arm_.table.torque) == 0) progress = {.volts = progress.volts, .was_off = true};
  if (registers.get(arm_.table.torque) == 0 || !isProbing(servo)) return false;
  if (!progress.probed_since_ns) progress.probed_since_ns = now_ns;

  // A goal beyond the servo's own range acts as that range's end.
  const double goal = registers.get(arm_.table.goal);
  const double lead = ownLimits(arm_, registers).value_or(Interval{goal, goal}).nearestTo(goal) -
                      registers.get(arm_.table.position);
  const int duty = arm_.table.duty_sign * registers.get(arm_.table.duty);
  const bool unexplained = std::abs(duty) >= kProbeEffort && (duty > 0 ? lead : -lead) < kExplainingSteps;
  progress.passed = !unexplained && now_ns - *progress.probed_since_ns >= kProbePassesNs;
  return unexplained && now_ns - *progress.probed_since_ns >= kProbeFailsNs;
}

ServoStartup::Round ServoStartup::next(bool emulated, bool limp, Nanos now_ns) {
  Round round{.done = true};
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    servos_[i].volts = std::max(servos_[i].volts, bus_.image(i).get(arm_.table.voltage) / 10.0);
    const Result<> fits = checkServo(arm_, i, bus_.image(i), emulated);
    if (!fits && !limp) return {.refusal = fits.error().message};
  }
  if (limp) return round;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    if (!failsProbe(i, now_ns)) continue;
    // Its limit stays low, in case this write is lost.
    round = {
        .writes = partingWrites(),
        .refusal =
            servoName(arm_.servos[i]) +
            " was turned across its encoder's wrap with the power on, and would swing a whole turn. Switch "
            "the arm's power off and on, and connect again"};
    std::erase(round.writes, quietWrite(arm_.dialect, arm_.id(i), arm_.table.effort_limit,
                                        fullEffort(arm_, bus_.image(i))));
    round.writes.insert(round.writes.begin(), quietWrite(arm_.dialect, arm_.id(i), arm_.table.torque, 0));
    return round;
  }
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const std::vector<ServoPacket> writes =
        startupWrites(arm_, i, bus_.image(i), response(i), writing_rounds_, isProbing(i));
    round.writes.insert(round.writes.end(), writes.begin(), writes.end());
    round.done &= writes.empty() && !isProbing(i);
    if (!writes.empty() && writing_rounds_ >= kMostWritingRounds) {
      return {
          .refusal =
              servoName(arm_.servos[i]) +
              " does not take its mode, goal, watchdog or torque. Support the arm, switch its power off and "
              "on, and connect again"};
    }
  }
  if (!round.writes.empty()) ++writing_rounds_;
  return round;
}

std::vector<ServoPacket> ServoStartup::partingWrites() const {
  std::vector<ServoPacket> writes;
  const ControlTable& table = arm_.table;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const RegisterImage& registers = bus_.image(i);
    // Left armed, it would trip, and the servo would refuse the next program's goals.
    if (table.watchdog.size > 0) writes.push_back(quietWrite(arm_.dialect, arm_.id(i), table.watchdog, 0));
    const bool by_current = registers.get(table.mode) == kDynamixelCurrentPositionMode;
    if (!bus_.heardNs(i) || response(i).isIdeal() || by_current) continue;
    // The gripper's lead alone keeps its grip, so LeRobot can have its own limit back.
    const bool probing = isProbing(i) && registers.get(table.effort_limit) == kProbeEffort;
    if (probing) writes.push_back(quietWrite(arm_.dialect, arm_.id(i), table.torque, 0));
    if (registers.get(table.effort_limit) != fullEffort(arm_, registers) &&
        (probing || arm_.isGripper(i) || servos_[i].passed))
      writes.push_back(quietWrite(arm_.dialect, arm_.id(i), table.effort_limit, fullEffort(arm_, registers)));
  }
  return writes;
}

std::vector<ServoJoints::Found> ServoStartup::found() const {
  std::vector<ServoJoints::Found> all;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const RegisterImage& registers = bus_.image(i);
    all.push_back({response(i), 1.0 * registers.get(arm_.table.position), {}, ownLimits(arm_, registers)});
    if (registers.get(arm_.table.torque) != 0 && !servos_[i].was_off &&
        !hasDroppedItsGoal(arm_, i, registers, response(i)))
      all.back().goal = registers.get(arm_.table.goal);
  }
  return all;
}

std::string ServoStartup::summary() const {
  const auto distinct = [&](const auto& textOf) {
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < arm_.size(); ++i) {
      if (std::string text = textOf(i); std::ranges::count(texts, text) == 0)
        texts.push_back(std::move(text));
    }
    return joined(texts, "/");
  };
  const ControlTable& table = arm_.table;
  const std::string firmware = distinct([&](std::size_t i) {
    const RegisterImage& registers = bus_.image(i);
    return table.firmware_minor.size == 0
               ? std::to_string(registers.get(table.firmware))
               : fmt::format("{}.{}", registers.get(table.firmware), registers.get(table.firmware_minor));
  });
  return fmt::format(
      "{} V, gain {}, firmware {}{}",
      distinct([&](std::size_t i) { return fmt::format("{:.1f}", servos_[i].volts); }),
      distinct([&](std::size_t i) { return std::to_string(bus_.image(i).get(table.gain)); }), firmware,
      arm_.has_gripper ? fmt::format(", grip {:.0f} %", 100 * response(arm_.size() - 1).most_duty) : "");
}

}  // namespace reins
