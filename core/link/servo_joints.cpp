#include "core/link/servo_joints.h"

#include <utility>

namespace reins {
namespace {

// The speed registers are no use: Dynamixel's is too coarse, and sources disagree on the unit of Feetech's.
constexpr Nanos kSpeedWindowNs = 100 * kMillisecond;

constexpr Nanos kLaggingPatienceNs = 200 * kMillisecond;

}  // namespace

void ServoJoints::begin(const JointArray& present_steps, const JointArray& goal_steps) {
  present_ = present_steps;
  goal_ = written_ = goal_steps;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const double middle = (arm_.calibration[i].range_min + arm_.calibration[i].range_max) / 2.0;
    turns_steps_[i] = arm_.dialect == Dialect::Feetech
                          ? 0
                          : kStepsPerTurn * std::round((present_[i] - middle) / kStepsPerTurn);
  }
  samples_ = 0;
  lagging_since_ns_.reset();
  laggard_.reset();
}

void ServoJoints::measure(Nanos stamp_ns, const JointArray& present_steps, const JointArray& loads,
                          bool jumped, RobotState& state) {
  present_ = present_steps;
  if (jumped) {
    history_[0] = {stamp_ns - kSpeedWindowNs, present_};
    samples_ = 1;
    rebase(true);
  }
  if (std::exchange(advanced_, false)) advanced_ns_ = stamp_ns;
  const Sample* base = speedBase(stamp_ns);
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    double steps_per_s = kUnknown;
    if (base != nullptr) {
      const double change = present_[i] - base->steps[i];
      const bool flicker = std::abs(change) <= 1 && advanced_ns_ < base->stamp_ns;  // Of an encoder at rest.
      steps_per_s = flicker ? 0 : change / toSeconds(stamp_ns - base->stamp_ns);
    }
    const Servo& servo = arm_.servos[i];
    state.position[i] = jointValue(i, present_[i]);
    state.velocity[i] = steps_per_s * travelPerStep(servo);
    state.effort[i] =
        torqueOfLoad(servo, loads[i], steps_per_s * kRadPerStep) * kRadPerStep / travelPerStep(servo);
  }
  history_[samples_++ % history_.size()] = {stamp_ns, present_};
  watchFollowing(stamp_ns);
}

/// The latest sample that is a whole window old, or else the oldest.
const ServoJoints::Sample* ServoJoints::speedBase(Nanos stamp_ns) const {
  const Sample* base = nullptr;
  for (std::size_t back = 1; back <= std::min(samples_, history_.size()); ++back) {
    base = &history_[(samples_ - back) % history_.size()];
    if (stamp_ns - base->stamp_ns >= kSpeedWindowNs) break;
  }
  return base;
}

void ServoJoints::watchFollowing(Nanos stamp_ns) {
  std::size_t worst = 0;
  const auto error = [&](std::size_t i) { return arm_.isGripper(i) ? 0 : std::abs(goal_[i] - present_[i]); };
  for (std::size_t i = 1; i < arm_.size(); ++i) {
    if (error(i) > error(worst)) worst = i;
  }
  if (error(worst) <= arm_.following_steps) {
    lagging_since_ns_.reset();
  } else if (!lagging_since_ns_) {
    lagging_since_ns_ = stamp_ns;
  }
  const bool too_long = lagging_since_ns_ && stamp_ns - *lagging_since_ns_ >= kLaggingPatienceNs;
  laggard_ = too_long || error(worst) > 2 * arm_.lead_steps ? std::optional(worst) : std::nullopt;
}

double ServoJoints::shareAllowed(std::size_t servo, double change_steps) const {
  if (change_steps == 0) return 1;
  const JointCalibration& joint = arm_.calibration[servo];
  const double lead_steps = std::floor(arm_.lead_steps);
  const double bound = change_steps > 0
                           ? std::min(present_[servo] + lead_steps, joint.range_max + turns_steps_[servo])
                           : std::max(present_[servo] - lead_steps, joint.range_min + turns_steps_[servo]);
  return std::clamp((bound - goal_[servo]) / change_steps, 0.0, 1.0);
}

void ServoJoints::advance(const JointArray& velocity, double dt_s) {
  JointArray change{};
  double arm_share = 1;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    change[i] = velocity[i] * dt_s / travelPerStep(arm_.servos[i]);
    if (!std::isfinite(change[i])) return;
    if (!arm_.isGripper(i)) arm_share = std::min(arm_share, shareAllowed(i, change[i]));
  }
  for (std::size_t i = 0; i < arm_.size(); ++i)
    goal_[i] += change[i] * (arm_.isGripper(i) ? shareAllowed(i, change[i]) : arm_share);
  advanced_ = true;
}

void ServoJoints::rebase(bool gripper_too) {
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    if (gripper_too || !arm_.isGripper(i)) goal_[i] = written_[i] = present_[i];
  }
}

ServoPacket ServoJoints::goalPacket() const {
  const Register item = arm_.table.goal;
  ServoPacket packet = syncWritePacket(arm_.dialect, item.block());
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const auto raw = item.encode(static_cast<std::int32_t>(std::lround(goal_[i])));
    if (!raw) continue;
    packet.parameters.push(arm_.id(i));
    packet.parameters.pushLittleEndian(*raw, item.size);
  }
  return packet;
}

JointArray ServoJoints::goals() const {
  JointArray values = kUnknownJoints;
  for (std::size_t i = 0; i < arm_.size(); ++i) values[i] = jointValue(i, std::round(goal_[i]));
  return values;
}

double ServoJoints::jointValue(std::size_t servo, double steps) const {
  return (steps - turns_steps_[servo] - arm_.calibration[servo].zero_steps) *
         travelPerStep(arm_.servos[servo]);
}

}  // namespace reins
