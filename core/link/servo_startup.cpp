#include "core/link/servo_startup.h"

namespace reins {
namespace {

constexpr int kEncoderFlickerSteps = 1;
constexpr int kRoundsAwaitingRest = 6;

/// Dynamixel's plain position mode keeps to one turn, and ignores a large homing offset.
bool modeServes(const ServoArm& arm, std::size_t servo, int mode) {
  const JointCalibration& joint = arm.calibration[servo];
  if (mode != kDynamixelPositionMode || arm.dialect == Dialect::Feetech)
    return isPositionMode(arm.dialect, mode);
  return joint.range_min >= 0 && joint.range_max < kStepsPerTurn &&
         std::abs(joint.homing_offset) <= kStepsPerTurn / 4;
}

int wantedMode(const ServoArm& arm, std::size_t servo, const RegisterImage& registers) {
  if (arm.dialect == Dialect::Feetech) return 0;
  if (arm.isGripper(servo) && specOf(arm.servos[servo].model).load_kind == LoadKind::Current) {
    return kDynamixelCurrentPositionMode;
  }
  const int mode = registers.get(arm.table.mode);
  return mode == kDynamixelPositionMode && modeServes(arm, servo, mode) ? mode : kDynamixelMultiTurnMode;
}

}  // namespace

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
    return badInput(servoName(expected) + " has its torque on in mode " + std::to_string(mode) +
                    ", which Reins cannot use. Support the arm, and switch its power off and on");
  }
  return {};
}

std::vector<ServoPacket> startupWrites(const ServoArm& arm, std::size_t servo, const RegisterImage& registers,
                                       int rounds_done) {
  const ControlTable& table = arm.table;
  std::vector<ServoPacket> writes;
  const auto write = [&](Register item, int value) {
    writes.push_back(quietWrite(arm.dialect, arm.id(servo), item, value));
  };
  const auto ensure = [&](Register item, int value) {
    if (item.size > 0 && registers.get(item) != value) write(item, value);
  };
  const bool torque_on = registers.get(table.torque) != 0;
  if (!torque_on && registers.get(table.errors) != 0) return writes;  // It has shut itself down.

  if (!torque_on) ensure(table.mode, wantedMode(arm, servo, registers));
  if (!writes.empty()) return writes;  // A change of mode resets much else.

  ensure(table.watchdog, 0);  // Once tripped, it refuses goals.
  if (arm.isGripper(servo)) {
    const bool by_current =
        arm.dialect == Dialect::Dynamixel && registers.get(table.mode) == kDynamixelCurrentPositionMode;
    const int full = by_current ? specOf(arm.servos[servo].model).stall_load : table.full_effort;
    ensure(by_current ? table.goal_current : table.effort_limit,
           static_cast<int>(std::lround(arm.gripper_effort * full)));
  }
  // A servo that already holds keeps its goal, or every reconnection would lower the arm and loosen the grip.
  const int present = registers.get(table.position);
  const double lead = static_cast<double>(registers.get(table.goal)) - present;
  const bool gripping = torque_on && arm.isGripper(servo);
  if (std::abs(lead) > (gripping ? arm.lead_steps + 1 : arm.following_steps)) {
    write(table.goal, present + (gripping ? static_cast<int>(std::copysign(arm.lead_steps, lead)) : 0));
  }

  if (!writes.empty() || torque_on) return writes;

  write(table.goal, present);
  // That write may be lost or overtaken, and the torque would then pull the joint to the goal just read.
  if (std::abs(lead) <= kEncoderFlickerSteps || rounds_done >= kRoundsAwaitingRest) write(table.torque, 1);
  return writes;
}

}  // namespace reins
