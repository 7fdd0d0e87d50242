#pragma once

#include "core/kinematics/dynamics.h"
#include "core/link/following_monitor.h"
#include "core/link/hand_motion.h"
#include "core/link/sag_compensator.h"
#include "core/telemetry/joint_command.h"

namespace reins {

/// Between encoder steps and joints: where each servo is, where it should be (its reference), and the goal
/// that gets it there. They are kept in floating point, since a slow jog is less than a step a tick.
class ServoJoints {
 public:
  /// A servo as the inspection found it.
  struct Found {
    ServoResponse response;
    double present = 0;
    std::optional<double> goal;  // Of one that was holding already.
    std::optional<Interval> limits;
  };

  ServoJoints(const ServoArm& arm, const LinkSetup& profile);

  /// Speeds are unknown until the second sample.
  void begin(std::span<const Found> servos);

  /// Fills in positions, velocities and efforts. `jumped` says that the arm was put somewhere else.
  void measure(Nanos stamp_ns, const JointArray& present_steps, const JointArray& duties, bool jumped,
               RobotState& state);

  /// Once a tick, before advance() or hold().
  void passTime(Nanos now_ns);

  /// Moves the references and the goals on. One factor holds back all of the arm's, and another the
  /// gripper's, so that none leads its servo by too much or leaves its range.
  LinkLimit advance(const JointCommand& asked, double dt_s);

  /// Freezes the goals. A step that has not gone out is taken back, so that a stop never carries the end of a
  /// motion. One that has gone out never is: if that came late, the joint would overshoot and return.
  void hold();

  /// The goals have gone out.
  void markWritten() { written_ = command_; }

  /// Sets the arm's goals to what just holds it where it is, so that it stops pushing.
  void rebaseArm();

  /// Eases the gripper's push until its overload ends.
  void relieveGripper();

  /// An arm joint that has been too far from its goal for too long.
  std::optional<std::size_t> laggard() const { return laggard_; }

  /// Whether the servo has hardly the strength to lift the arm in this posture.
  bool tooWeak(std::size_t servo) const;

  ServoPacket goalPacket() const;

  /// In rad or m. The goals are rounded to steps, as they are sent.
  JointArray goals() const;
  JointArray references() const;

 private:
  struct Sample {
    Nanos stamp_ns = 0;
    JointArray steps{};
    JointArray duty_s{};  // The integral of the duty, since the first sample.
  };

  struct Track {
    ServoResponse response;
    double turns_steps = 0;  // Whole turns between what the servo reports and its calibration.
    Interval range;
    double present = 0;
    double steps_per_s = 0;
    double duty_s = 0;
    double weight_nm = 0;
    double expected = 0;  // The reference, delayed by the servo's lag.
    Nanos moved_ns = 0;
    FollowingMonitor following;
    ServoRamp ramp;
    double present_before = 0;  // By the state before.
  };

  struct TrackCommand {
    double reference = 0;
    double goal = 0;
    double steps_per_s = 0;
    HandMotion hand;  // At rest unless it follows one.
    bool saturated = false;
    SagCompensator compensator;
  };

  double jointValue(std::size_t servo, double steps) const;
  void weigh();
  void restart(std::size_t servo, std::optional<double> goal);
  void settle(std::size_t servo, std::optional<double> goal, double place);
  double anticipationS(std::size_t servo) const;
  double mostLeadSteps(std::size_t servo, double steps_per_s) const;
  bool isLaggingArmJoint(std::size_t servo) const;
  void advanceGoal(std::size_t servo, double change_steps, double dt_s, bool raw);
  void referToGoal(std::size_t servo, double from_steps, TrackCommand& command) const;
  const Sample* speedBase(Nanos stamp_ns) const;
  double slopeSince(const Sample& base, std::size_t servo) const;
  void measureEffort(std::size_t servo, double duty, double steps_per_s, RobotState& state) const;

  const ServoArm& arm_;
  Result<Dynamics> dynamics_;
  double goal_lasts_s_;  // Until the next one comes, even if that is a little late.
  std::array<Track, kMaxJoints> tracks_;
  std::array<TrackCommand, kMaxJoints> command_;
  std::array<TrackCommand, kMaxJoints> written_;
  std::array<Sample, 128> history_{};
  std::size_t samples_ = 0;
  Nanos stamp_ns_ = 0;
  Nanos tick_ns_ = 0;
  bool at_hand_speed_ = false;
  bool advanced_ = false;
  Nanos advanced_ns_ = 0;
  std::optional<std::size_t> laggard_;
};

}  // namespace reins
