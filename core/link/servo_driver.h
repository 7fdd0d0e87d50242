#pragma once

#include "core/link/bus_master.h"
#include "core/link/servo_startup.h"

namespace reins {

/// Drives position servos on a Feetech or Dynamixel bus. It first inspects each servo and brings it to
/// holding its place, and does so again whenever the bus has been silent. Then each tick writes the goals,
/// and reads all feedback, now and then with the servos' health.
class ServoDriver : public LinkDriver {
 public:
  explicit ServoDriver(const LinkSetup& profile);

  void start(ByteSink& sink, Nanos now_ns) override;
  void receive(Bytes bytes, Nanos now_ns) override;
  std::optional<Nanos> ackNs(std::uint32_t /*sequence*/) const override { return std::nullopt; }
  const LinkStatus& status() const override { return status_; }

  void expectJump(bool expected) override { jump_expected_ = expected; }
  void switchTorqueOff() override;
  void leave() override;

 private:
  enum class Reading { Obsolete, Inspection, Feedback, FeedbackWithHealth };

  Sent sendMotion(const JointCommand& command, Nanos now_ns) override { return tick(command, true, now_ns); }
  Sent sendZero(const JointCommand& command, Nanos now_ns) override { return tick(command, false, now_ns); }
  Sent tick(const JointCommand& command, bool motion, Nanos now_ns);
  void noticeSilence(Nanos now_ns);
  void clearFault();
  bool mayWriteGoals() const { return running_ && !limp_ && !jump_expected_; }

  void useBus(Nanos now_ns);
  void onAnswer(const BusMaster::Answer& answer, Nanos now_ns);
  void inspectAgain();
  void onInspected(bool answered, Nanos now_ns);
  void finishInspection(Nanos now_ns);
  void onFeedback(Nanos stamp_ns, Nanos now_ns);
  void checkSupply(std::size_t servo, Nanos now_ns);
  void checkRelief(std::size_t servo, Nanos now_ns);
  void checkHealth(std::size_t servo);
  void armWatchdog(std::size_t servo);
  void report();
  std::string describeProblem() const;
  double dutyOf(std::size_t servo) const;
  EnumSet<ServoError> reportedErrors(std::size_t servo) const;
  JointArray valuesOf(Register item) const;

  ServoArm arm_;
  BusMaster bus_;
  ServoStartup startup_;
  ServoJoints joints_;
  Nanos period_ns_;
  Nanos silence_limit_ns_;
  bool emulated_ = false;

  bool running_ = false;
  Reading reading_ = Reading::Obsolete;
  bool inspection_waits_ = false;  // For a tick, so that the gate sees why it began.
  std::size_t inspected_blocks_ = 0;
  int unanswered_runs_ = 0;  // Inspections in a row after which no sync read was answered.
  std::vector<bool> silent_;
  std::vector<bool> missing_;  // Silent in two inspections in a row.
  std::vector<bool> was_silent_;

  std::vector<ServoPacket> writes_;
  bool goals_due_ = false;
  std::optional<Nanos> unwritten_since_ns_;
  bool feedback_due_ = false;

  Nanos answered_ns_ = 0;
  std::array<std::optional<Nanos>, kMaxJoints> bad_supply_since_ns_;
  std::array<std::optional<Nanos>, kMaxJoints> relieved_ns_;

  bool limp_ = false;
  bool leaving_ = false;
  bool jump_expected_ = false;
  std::optional<std::size_t> lagged_;
  bool lagged_for_weakness_ = false;
  std::int64_t states_ = 0;
  LinkStatus status_;
};

}  // namespace reins
