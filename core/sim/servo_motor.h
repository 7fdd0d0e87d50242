#pragma once

#include "core/sim/emulated_servo.h"
#include "core/sim/physics.h"

namespace reins {

/// The motor and gears between an emulated servo and its joint in the physics.
class ServoMotor {
 public:
  ServoMotor(Servo servo, const ServoFlaws& flaws, bool turns);

  /// The arm was put here. With its torque off it stays, as if it lay on a support, until it has been driven.
  void restAt(double joint_value, EmulatedServo& servo);

  /// Someone moves the joint there by hand and holds it, if its torque is off.
  void guideTo(double joint_value) { hand_steps_ = stepsOf(joint_value); }

  /// For the next step of the physics, in which this is the driven joint `index`.
  JointTarget target(const EmulatedServo& servo, const PhysicsSample& sample, std::size_t index);
  void sense(EmulatedServo& servo, const PhysicsSample& sample, std::size_t index, Nanos now_ns);

 private:
  double stepsOf(double joint_value) const { return middle_steps_ + joint_value / travelPerStep(servo_); }
  double torqueOf(double effort) const { return effort * travelPerStep(servo_) / kRadPerStep; }
  double steer(double goal_steps, double most_radps);
  double hangingSteps(double goal_steps, double weight_nm);

  Servo servo_;
  ServoFlaws flaws_;
  bool turns_;
  double middle_steps_;
  std::optional<double> hand_steps_;
  double steered_steps_ = 0;  // The goal, smoothed as a servo's own profile does.
  double steered_steps_per_s_ = 0;
  std::optional<double> dragged_steps_;
  std::optional<double> torque_nm_;
};

}  // namespace reins
