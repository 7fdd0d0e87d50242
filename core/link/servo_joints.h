#pragma once

#include "core/link/servo_arm.h"
#include "core/telemetry/robot_state.h"

namespace reins {

/// Between encoder steps and joints: where each servo is, how fast it turns, and the goal that it is given.
/// Goals are kept in floating point, since a slow jog is less than a step a tick.
class ServoJoints {
 public:
  explicit ServoJoints(const ServoArm& arm) : arm_(arm) {}

  /// Starts from servos as they were found. Speeds are unknown until the second sample.
  void begin(const JointArray& present_steps, const JointArray& goal_steps);

  /// Fills in positions, velocities and efforts. `jumped` says that the arm was put somewhere else.
  void measure(Nanos stamp_ns, const JointArray& present_steps, const JointArray& loads, bool jumped,
               RobotState& state);

  /// Moves the goals on. One factor holds back all of the arm's, and another the gripper's, so that none
  /// leads its servo by too much or leaves the calibrated range.
  void advance(const JointArray& velocity, double dt_s);

  /// The goals have gone out.
  void markWritten() { written_ = goal_; }

  /// Takes back what has not gone out, so that a stop never carries the last step of a motion.
  void withdrawUnwritten() { goal_ = written_; }

  /// Sets the goals to where the servos are, so that they stop pushing.
  void rebase(bool gripper_too);

  /// An arm joint that has been too far from its goal for too long.
  std::optional<std::size_t> laggard() const { return laggard_; }

  ServoPacket goalPacket() const;

  /// In rad or m, rounded to steps as they are sent.
  JointArray goals() const;

 private:
  struct Sample {
    Nanos stamp_ns = 0;
    JointArray steps{};
  };

  double jointValue(std::size_t servo, double steps) const;
  double shareAllowed(std::size_t servo, double change_steps) const;
  const Sample* speedBase(Nanos stamp_ns) const;
  void watchFollowing(Nanos stamp_ns);

  const ServoArm& arm_;
  JointArray turns_steps_{};  // Whole turns between what a servo reports and its calibration.
  JointArray present_{};
  JointArray goal_{};
  JointArray written_{};
  std::array<Sample, 128> history_{};
  std::size_t samples_ = 0;
  bool advanced_ = false;
  Nanos advanced_ns_ = 0;
  std::optional<Nanos> lagging_since_ns_;
  std::optional<std::size_t> laggard_;
};

}  // namespace reins
