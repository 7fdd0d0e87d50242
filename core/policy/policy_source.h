#pragma once

#include "core/policy/chunk_player.h"
#include "core/policy/policy_link.h"

namespace reins {

/// Runs a policy while enable and its key are held. A takeover or a closed gate discards its steps and its
/// open request, and it then takes a new press.
class PolicySource : public MotionSource {
 public:
  explicit PolicySource(bool virtual_time) : virtual_time_(virtual_time) {}

  void configure(const Profile& profile);

  /// Null takes it away. A key that is held must be pressed anew.
  void use(PolicyLink* link);

  /// While it is barred, its key runs nothing.
  void setBarred(bool barred) { barred_ = barred; }

  SourceInput poll(const Tick& tick) override;
  void follow(const Tick& tick) override;
  Demand propose(Tick& tick) override { return player_.demandAt(tick); }
  bool givesRawGoals() const override { return player_.chunk().space == ActionSpace::JointGoal; }
  std::optional<Driver> driver(const Tick& /*tick*/) const override { return Driver::Policy; }

  /// After the controller's step: fills in the policy's record.
  void annotate(Tick& tick);

  /// Once the command has gone: shows the tick to the policy, if that is due. Returns whether the policy's
  /// thread now has work that virtual time must wait for.
  bool afterTick(const Tick& tick);

  /// How much real time a reply may take in virtual time. A busy machine must not change a trial.
  Nanos virtualPatienceNs() const { return 5 * settings_.max_wait_ns; }

  /// Whether the keys run the policy, be there a step or not.
  bool isRunning() const { return running_; }

 private:
  std::optional<PolicyWait> obstacle() const;
  void takeAnswer(Nanos now_ns);
  Nanos askIntervalNs(const ActionChunk& chunk) const;
  void discard();

  bool virtual_time_;
  PolicySettings settings_;
  Nanos tick_period_ns_ = 0;
  PolicyLink* link_ = nullptr;
  ChunkPlayer player_;
  PolicyRecord record_;

  bool barred_ = false;
  bool needs_press_ = false;
  bool running_ = false;
  std::optional<Reason> fault_;  // It stays until the key is up.

  std::int64_t last_id_ = 0;
  bool has_asked_ = false;  // In this run.
  bool awaits_reply_ = false;
  bool reply_was_late_ = false;
  Nanos asked_ns_ = 0;  // Before the run's first request, when the run began.
  Nanos reply_took_ns_ = 0;

  bool taken_over_ = false;
  std::int64_t attempt_ = 0;
  EnumSet<Driver> attempt_drivers_;
};

}  // namespace reins
