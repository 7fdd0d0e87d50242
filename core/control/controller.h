#pragma once

#include "core/control/attempts.h"
#include "core/control/back_off.h"
#include "core/control/demonstration_source.h"
#include "core/control/device_source.h"
#include "core/control/force_estimator.h"
#include "core/control/leader_source.h"
#include "core/control/motion_limiter.h"
#include "core/control/trajectory_executor.h"
#include "core/telemetry/joint_command.h"

namespace reins {

/// One tick's decision, from state and intent to the command for the link. All motion takes one way: sources,
/// arbiter, gate, live limits. The link then makes the last check.
class Controller {
 public:
  /// All that follows from a profile, made ahead because that allocates.
  struct Settings {
    static Result<Settings> make(const Profile& profile);

    std::unique_ptr<MotionLimiter> limiter;
    BackOff::Pace pace;
    Nanos period_ns = 0;
    GateLimits limits;
    std::shared_ptr<const Criteria> goal;
    std::unique_ptr<ForceEstimator> force_estimator;  // Where the controller reports no force.
    std::unique_ptr<LeaderCoupling> leader;
    DeviceRules devices;
  };

  struct Step {
    Tick tick;  // Its action is what is about to be sent. The caller adds what really was, and when.
    JointCommand command;
  };

  Controller(Settings settings, const Attempts& attempts, std::int64_t next_seq,
             Driver driver = Driver::Human);
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;

  /// It ranks below those that were added before, and must outlive the controller.
  void addSource(MotionSource& source) { sources_.push_back(&source); }

  /// Latches, attempts and the way back stay as they are.
  void adopt(Settings settings);

  /// It has no clock, I/O, lock or allocation. `ending` marks the last tick of a clean exit.
  Step step(Nanos now_ns, const Intent& intent, const RobotState& state, const SceneState& scene,
            const Health& health, bool ending = false);

  const Envelope& envelope() const { return limiter_->envelope(); }
  Attempts& attempts() { return attempts_; }
  DemonstrationSource& demonstration() { return demonstration_; }
  LeaderSource& leader() { return leader_; }
  DeviceSource& devices() { return devices_; }
  TrajectoryExecutor& plans() { return plans_; }

 private:
  Stillness stillnessOf(const Tick& tick, bool driving);

  std::unique_ptr<MotionLimiter> limiter_;
  std::unique_ptr<ForceEstimator> force_estimator_;
  Gate gate_;
  KeySource keys_;
  BackOff back_off_;
  TrajectoryExecutor plans_;
  DemonstrationSource demonstration_;
  DeviceSource devices_;
  LeaderSource leader_;
  std::vector<MotionSource*> sources_{&keys_, &back_off_, &plans_, &demonstration_, &devices_, &leader_};
  Driver driver_;                     // Who holds the keys.
  std::optional<Driver> drove_last_;  // If it was someone else.
  Attempts attempts_;
  std::int64_t next_seq_;
  std::optional<Nanos> last_ns_;
  std::optional<Nanos> zero_since_ns_ = 0;
};

}  // namespace reins
