#include "core/link/servo_response.h"

namespace reins {
namespace {

/// The motor, and the duty for one step of error at a gain of 1. docs/hardware.md gives the sources.
ServoResponse motorOf(const Servo& servo, double volts) {
  const ServoSpec& spec = specOf(servo.model);
  if (spec.protocol == Protocol::Feetech) {
    // The two windings report one model number. The supply tells them apart.
    if (volts > 9) return {0.41 * volts, 0.66, 0.2, 0.7, 1 / 4000.0};
    return {0.44 * volts, 0.62, 0.08, 0.55, 1 / 4000.0};
  }
  const bool xl330 = servo.model == ServoModel::Xl330M288 || servo.model == ServoModel::Xl330M077;
  // The data sheets give the torque after friction.
  const double stall_nm = (xl330 ? 1 : 1.15) * spec.stall_torque_nm;
  return {stall_nm * volts / spec.volts, stall_nm / spec.free_speed_radps, 0.025 * stall_nm, 0.15,
          1 / (885.0 * (xl330 ? 256 : 128))};
}

}  // namespace

double ServoResponse::leadSteps(double duty) const {
  return isIdeal() ? 0 : std::copysign(std::max(0.0, std::abs(duty) - least_duty) / duty_per_step, duty);
}

Interval ServoResponse::holdingLeads(double load_nm) const {
  const double friction = friction_nm + friction_per_nm * std::abs(load_nm);
  return {leadSteps((load_nm - friction) / stall_nm), leadSteps((load_nm + friction) / stall_nm)};
}

Interval ServoResponse::loadsHeldBy(double motor_nm, double weight_nm) const {
  // Friction differs from arm to arm. With these margins, twice the model's does not pass for a contact in
  // free air.
  const double friction = (isIdeal() ? 1 : 1.8) * friction_nm + 1.3 * friction_per_nm * std::abs(weight_nm);
  // A push adds friction of its own, so only this share of the motor's extra torque arrives.
  const double efficiency = 1 / (1 + friction_per_nm);
  return {weight_nm + efficiency * (motor_nm - weight_nm - friction),
          weight_nm + efficiency * (motor_nm - weight_nm + friction)};
}

double ServoResponse::liftingDuty(double load_nm) const {
  return (friction_nm + (1 + friction_per_nm) * std::abs(load_nm)) / stall_nm;
}

double ServoResponse::lagS() const {
  constexpr double kDelayS = 0.02;
  return isIdeal() ? 0 : kDelayS + drag_nms * kRadPerStep / (stall_nm * duty_per_step);
}

ServoResponse responseOf(const ServoArm& arm, std::size_t servo, const RegisterImage& registers,
                         double volts) {
  constexpr double kOverloadMargin = 0.01;
  const ControlTable& table = arm.table;
  const Servo& listed = arm.servos[servo];
  ServoResponse response{.stall_nm = listed.stall_torque_nm, .friction_nm = listed.friction_nm};
  if (const int gain = registers.get(table.gain); gain > 0) {
    // A supply that reads absurdly low must not make the servo seem infinitely soft.
    response = motorOf(listed, std::max(volts, 3.0));
    response.duty_per_step *= gain;
    response.least_duty = registers.get(table.least_output) / static_cast<double>(table.full_effort);
    response.integrates = registers.get(table.integral_gain) > 0;
    // Recordings of an SO-101 show 2.1 rad/s and 39 rad/s². A Dynamixel has no ramp unless it is given one.
    if (arm.dialect == Dialect::Feetech) response.ramp = {.per_s = 1370, .per_s2 = 25'400};
  }
  const double stored = registers.get(table.stored_effort_limit) / static_cast<double>(table.full_effort);
  const int threshold_percent = registers.get(table.overload_threshold);
  // A Dynamixel does not tell its threshold.
  response.most_duty = std::min(stored > 0 ? stored : 1,
                                (threshold_percent > 0 ? threshold_percent : 80) / 100.0 - kOverloadMargin);
  if (arm.isGripper(servo)) response.most_duty = std::min(response.most_duty, arm.gripper_effort);
  response.relief_duty = std::min(response.most_duty, 0.75 * registers.get(table.overload_fallback) / 100);
  return response;
}

}  // namespace reins
