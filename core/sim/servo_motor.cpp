#include "core/sim/servo_motor.h"

namespace reins {
namespace {

constexpr double kStepS = toSeconds(kPhysicsStepNs);
constexpr double kStepsPerDegree = kStepsPerTurn / 360.0;

constexpr double kResponseRadps = 40;  // About 40 N m/rad on a desktop arm.
constexpr double kSteeringPerS = 30;
constexpr double kAccelerationStepsPerS2 = 10 / kRadPerStep;
constexpr double kHandRadps = 2;
constexpr double kLoadFilterS = 0.01;
constexpr double kTakesUpPlay = 0.02;  // The share of the stall torque that keeps the gears on one flank.

}  // namespace

ServoMotor::ServoMotor(Servo servo, const ServoFlaws& flaws, bool turns)
    : servo_(std::move(servo)),
      flaws_(flaws),
      turns_(turns),
      middle_steps_(kStepsPerTurn / 2.0 + flaws.encoder_shift_steps) {}

void ServoMotor::restAt(double joint_value, EmulatedServo& servo) {
  hand_steps_ = steered_steps_ = stepsOf(joint_value);
  steered_steps_per_s_ = 0;
  dragged_steps_.reset();
  torque_nm_.reset();
  servo.holdAt(steered_steps_);
}

JointTarget ServoMotor::target(const EmulatedServo& servo, const PhysicsSample& sample, std::size_t index) {
  JointTarget target;
  if (turns_) target.response_radps = kResponseRadps;
  if (servo.torqueOn()) hand_steps_.reset();
  if (!servo.torqueOn() && !hand_steps_) {
    // Only the drag of the gears slows the fall.
    steered_steps_ = stepsOf(sample.position[index]);
    steered_steps_per_s_ = 0;
    dragged_steps_.reset();
    target.position = sample.position[index];
    target.carries_weight = false;
    return target;
  }
  target.position = (steered_steps_ - middle_steps_) * travelPerStep(servo_);
  target.velocity = steered_steps_per_s_ * travelPerStep(servo_);
  const double acceleration =
      hand_steps_
          ? steer(*hand_steps_, kHandRadps)
          : steer(hangingSteps(servo.goalSteps(), torqueOf(sample.weight[index])), servo.speedLimitRadps());

  target.acceleration = acceleration * travelPerStep(servo_);
  if (!hand_steps_) target.most_effort = servo.torqueLimitNm() / servo_.gear;
  return target;
}

/// Returns the acceleration, in steps per second squared.
double ServoMotor::steer(double goal_steps, double most_radps) {
  const double left = std::abs(goal_steps - steered_steps_);
  const double speed =
      std::min({most_radps / kRadPerStep, kSteeringPerS * left, std::sqrt(kAccelerationStepsPerS2 * left)});
  const double wanted = std::copysign(speed, goal_steps - steered_steps_);
  const double acceleration = std::clamp(4 * kSteeringPerS * (wanted - steered_steps_per_s_),
                                         -kAccelerationStepsPerS2, kAccelerationStepsPerS2);
  steered_steps_per_s_ += acceleration * kStepS;
  steered_steps_ += steered_steps_per_s_ * kStepS;
  return acceleration;
}

/// Where the joint comes to rest for this goal. A loaded one lies on the lower flank of its gears, and
/// a balanced one is dragged by whichever flank reaches it.
double ServoMotor::hangingSteps(double goal_steps, double weight_nm) {
  const double half_play = flaws_.backlash_deg * kStepsPerDegree / 2;
  const bool loaded = std::abs(weight_nm) > kTakesUpPlay * servo_.stall_torque_nm;
  dragged_steps_ = loaded ? goal_steps - std::copysign(half_play, weight_nm)
                          : std::clamp(dragged_steps_.value_or(goal_steps), goal_steps - half_play,
                                       goal_steps + half_play);
  return *dragged_steps_ - flaws_.sag_deg_per_nm * kStepsPerDegree * weight_nm;
}

void ServoMotor::sense(EmulatedServo& servo, const PhysicsSample& sample, std::size_t index, Nanos now_ns) {
  constexpr double kSlidingRadps = 0.02;
  const double speed_radps = sample.velocity[index] / travelPerStep(servo_) * kRadPerStep;
  const double torque_nm =
      torqueOf(sample.load[index]) + servo_.friction_nm * std::tanh(speed_radps / kSlidingRadps);
  const double before_nm = torque_nm_.value_or(torque_nm);
  torque_nm_ = before_nm + (torque_nm - before_nm) * kStepS / kLoadFilterS;
  servo.sense(stepsOf(sample.position[index]), speed_radps, *torque_nm_, now_ns);
}

}  // namespace reins
