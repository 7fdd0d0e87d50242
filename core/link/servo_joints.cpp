#include "core/link/servo_joints.h"

#include <utility>

namespace reins {
namespace {

// The speed registers are no use: Dynamixel's is too coarse, and sources disagree on the unit of Feetech's.
constexpr Nanos kSpeedWindowNs = 100 * kMillisecond;

// A recorded SO-101 trails its leader by 150 ms, since a hand outruns the servos' top speed.
constexpr double kHandLagS = 0.15;

// These two were tuned on recorded sweeps and hands. See "Following a leader" in docs/performance.md.
constexpr double kAnticipatedShareOfLag = 0.7;
constexpr double kForgettingS = 0.3;

constexpr Nanos kStuckNs = 40 * kMillisecond;

// A hand can push a joint anywhere within its friction. Once the arm has come to rest its reference goes
// along, or the next key would pull the joint back. Smaller errors are kept, so that they do not add up from
// tap to tap.
constexpr Nanos kSettledNs = 400 * kMillisecond;
constexpr double kLeashSteps = 3;

}  // namespace

ServoJoints::ServoJoints(const ServoArm& arm, const LinkSetup& profile)
    : arm_(arm),
      dynamics_(Dynamics::make(*profile.robot, profile.drivenJointNames())),
      goal_lasts_s_(1.5 * toSeconds(profile.link.periodNs())) {}

void ServoJoints::begin(std::span<const Found> servos) {
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const JointCalibration& calibration = arm_.calibration[i];
    const double middle = (calibration.range_min + calibration.range_max) / 2.0;
    const double turns = arm_.dialect == Dialect::Feetech
                             ? 0
                             : kStepsPerTurn * std::round((servos[i].present - middle) / kStepsPerTurn);
    Interval range{calibration.range_min + turns, calibration.range_max + turns};
    if (const auto limits = servos[i].limits)
      range = {limits->nearestTo(range.lower), limits->nearestTo(range.upper)};
    tracks_[i] = {
        .response = servos[i].response, .turns_steps = turns, .range = range, .present = servos[i].present};
  }
  weigh();
  for (std::size_t i = 0; i < arm_.size(); ++i) restart(i, servos[i].goal);
  samples_ = 0;
  at_hand_speed_ = false;
  laggard_.reset();
}

void ServoJoints::weigh() {
  JointArray q{};
  JointArray effort{};
  for (std::size_t i = 0; i < arm_.size(); ++i) q[i] = jointValue(i, tracks_[i].present);
  if (dynamics_) dynamics_->gravity(std::span(q).first(arm_.size()), std::span(effort).first(arm_.size()));
  for (std::size_t i = 0; i < arm_.size(); ++i)
    tracks_[i].weight_nm = effort[i] * travelPerStep(arm_.servos[i]) / kRadPerStep;
}

void ServoJoints::restart(std::size_t servo, std::optional<double> goal) {
  tracks_[servo].present_before = tracks_[servo].present;
  settle(servo, goal, tracks_[servo].present);
  tracks_[servo].ramp = {tracks_[servo].response.ramp, written_[servo].goal};
}

/// Takes the joint's place for its reference. Without a goal to keep, it gets a lead that holds its weight:
/// none where friction does, and at most the middle of the band.
void ServoJoints::settle(std::size_t servo, std::optional<double> goal, double place) {
  Track& track = tracks_[servo];
  const Interval holding = track.response.holdingLeads(track.weight_nm);
  const bool compensated = !arm_.isGripper(servo) && !track.response.integrates;
  const double lead = std::copysign(std::min(2 * std::abs(holding.nearestTo(0)), std::abs(holding.middle())),
                                    holding.middle());
  TrackCommand command{.goal = goal.value_or(place + (compensated ? lead : 0))};
  if (!goal)
    command.goal =
        std::clamp(command.goal, std::min(track.range.lower, place), std::max(track.range.upper, place));
  command.reference = track.expected = arm_.isGripper(servo) ? command.goal : place;
  command.compensator.restart(holding, command.goal - place);
  command_[servo] = written_[servo] = command;
}

void ServoJoints::measure(Nanos stamp_ns, const JointArray& present_steps, const JointArray& duties,
                          bool jumped, RobotState& state) {
  const double dt_s = samples_ == 0 ? 0 : toSeconds(stamp_ns - stamp_ns_);
  stamp_ns_ = stamp_ns;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    tracks_[i].present_before = std::exchange(tracks_[i].present, present_steps[i]);
    if (tracks_[i].present_before != present_steps[i]) tracks_[i].moved_ns = stamp_ns;
  }
  weigh();
  if (jumped) {
    history_[0] = {stamp_ns - kSpeedWindowNs, present_steps};
    samples_ = 1;
    for (std::size_t i = 0; i < arm_.size(); ++i) {
      restart(i, {});
      history_[0].duty_s[i] = tracks_[i].duty_s - duties[i] * (toSeconds(kSpeedWindowNs) - dt_s);
    }
  }
  if (std::exchange(advanced_, false)) advanced_ns_ = stamp_ns;
  const Sample* base = speedBase(stamp_ns);
  laggard_.reset();
  Sample latest{stamp_ns, present_steps};
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    Track& track = tracks_[i];
    const TrackCommand& command = written_[i];
    double steps_per_s = kUnknown;
    double duty = duties[i];
    latest.duty_s[i] = track.duty_s += duty * dt_s;
    if (base != nullptr) {
      // Over the same window as the speed, whose back-EMF it includes. That also evens out the derivative
      // gain's kicks.
      if (!track.response.isIdeal())
        duty = (track.duty_s - base->duty_s[i]) / toSeconds(stamp_ns - base->stamp_ns);
      const double change = track.present - base->steps[i];
      const bool flicker = std::abs(change) <= 1 && advanced_ns_ < base->stamp_ns;  // Of an encoder at rest.
      steps_per_s = flicker ? 0 : change / toSeconds(stamp_ns - base->stamp_ns);
    }
    state.position[i] = jointValue(i, track.present);
    state.velocity[i] = (steps_per_s == 0 || base == nullptr ? steps_per_s : slopeSince(*base, i)) *
                        travelPerStep(arm_.servos[i]);
    track.steps_per_s = std::isfinite(steps_per_s) ? steps_per_s : 0;
    measureEffort(i, duty, steps_per_s, state);

    if (dt_s > 0)
      track.expected +=
          (command.reference - track.expected) * dt_s / (track.response.lagS() - anticipationS(i) + dt_s);
    const FollowingMonitor::Sample sample{stamp_ns, command.goal, track.present, command.steps_per_s,
                                          track.weight_nm};
    if (!arm_.isGripper(i) && track.following.trips(sample, track.response, arm_.following_steps))
      laggard_ = i;
  }
  history_[samples_++ % history_.size()] = latest;
}

void ServoJoints::measureEffort(std::size_t servo, double duty, double steps_per_s, RobotState& state) const {
  const ServoResponse& response = tracks_[servo].response;
  const double motor_nm = duty * response.stall_nm - response.drag_nms * steps_per_s * kRadPerStep;
  const double per_nm = kRadPerStep / travelPerStep(arm_.servos[servo]);
  const Interval loads = response.loadsHeldBy(motor_nm, tracks_[servo].weight_nm);
  state.effort[servo] = per_nm * motor_nm;
  state.least_load[servo] = per_nm * (per_nm > 0 ? loads.lower : loads.upper);
  state.most_load[servo] = per_nm * (per_nm > 0 ? loads.upper : loads.lower);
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

/// Of a least-squares line, which evens out the encoder's steps better than two samples do.
double ServoJoints::slopeSince(const Sample& base, std::size_t servo) const {
  double count = 1;
  double sum_t = 0;
  double sum_tt = 0;
  double sum_x = 0;
  double sum_tx = 0;
  const Sample* sample = nullptr;
  for (std::size_t back = 1; sample != &base; ++back, ++count) {
    sample = &history_[(samples_ - back) % history_.size()];
    const double t = toSeconds(sample->stamp_ns - stamp_ns_);
    const double x = sample->steps[servo] - tracks_[servo].present;
    sum_t += t;
    sum_tt += t * t;
    sum_x += x;
    sum_tx += t * x;
  }
  return (count * sum_tx - sum_t * sum_x) / (count * sum_tt - sum_t * sum_t);
}

/// How far the reference may lead the joint. A gripper's lead is its grip.
double ServoJoints::mostLeadSteps(std::size_t servo, double steps_per_s) const {
  const ServoResponse& response = tracks_[servo].response;
  if (arm_.isGripper(servo) && !response.isIdeal()) return std::floor(response.leadSteps(response.most_duty));
  const double trailing =
      std::max(response.lagS() * std::abs(steps_per_s), kHandLagS * command_[servo].hand.peakStepsPerS());
  return std::floor(arm_.lead_steps + trailing);
}

/// At a hand's speed a goal runs ahead of its reference by this time, which makes up for some of the servo's
/// lag.
double ServoJoints::anticipationS(std::size_t servo) const {
  return at_hand_speed_ && !arm_.isGripper(servo)
             ? kAnticipatedShareOfLag * command_[servo].hand.headroom() * tracks_[servo].response.lagS()
             : 0;
}

void ServoJoints::passTime(Nanos now_ns) {
  const double dt_s = toSeconds(now_ns - std::exchange(tick_ns_, now_ns));
  for (std::size_t i = 0; i < arm_.size(); ++i) tracks_[i].ramp.follow(written_[i].goal, dt_s);
}

LinkLimit ServoJoints::advance(const JointCommand& asked, double dt_s) {
  at_hand_speed_ = asked.at_hand_speed;
  LinkLimit limit;
  JointArray change{};
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const double steps_per_s = asked.velocity[i] / travelPerStep(arm_.servos[i]);
    change[i] = steps_per_s * dt_s;
    if (!std::isfinite(change[i])) return {0, 0, i};
    command_[i].hand.observe(at_hand_speed_ ? steps_per_s : 0, dt_s);
    if (change[i] == 0) continue;
    const double sign = std::copysign(1.0, change[i]);
    const double to_lead =
        sign * (tracks_[i].present - command_[i].reference) + mostLeadSteps(i, steps_per_s);
    const double from = asked.raw_goals ? command_[i].goal : command_[i].reference;
    const double to_end = sign * ((sign > 0 ? tracks_[i].range.upper : tracks_[i].range.lower) - from);
    const double share = std::max(0.0, std::min(to_lead, to_end)) / std::abs(change[i]);
    double& least = arm_.isGripper(i) ? limit.gripper_share : limit.arm_share;
    if (share >= least) continue;
    least = share;
    if (arm_.isGripper(i) && limit.joint) continue;
    limit.joint = i;
    limit.at_range_end = to_end <= to_lead;
  }
  for (std::size_t i = 0; i < arm_.size() && dt_s > 0; ++i) {
    command_[i].steps_per_s = change[i] / dt_s;
    advanceGoal(i, change[i] * (arm_.isGripper(i) ? limit.gripper_share : limit.arm_share), dt_s,
                asked.raw_goals);
  }
  advanced_ = true;
  return limit;
}

bool ServoJoints::isLaggingArmJoint(std::size_t servo) const {
  return !arm_.isGripper(servo) && !tracks_[servo].response.isIdeal();
}

void ServoJoints::advanceGoal(std::size_t servo, double change_steps, double dt_s, bool raw) {
  const Track& track = tracks_[servo];
  const ServoResponse& response = track.response;
  TrackCommand& command = command_[servo];
  const bool lags = isLaggingArmJoint(servo);
  if (!lags || !raw) command.reference += change_steps;
  double wanted = command.goal + change_steps;
  if (lags && !raw && response.integrates) {
    if (at_hand_speed_) wanted = command.reference;  // Or what was held back would be lost.
  } else if (lags && !raw) {
    command.compensator.forget((1 - command.hand.calm()) * std::min(1.0, dt_s / kForgettingS));
    const Interval holding = response.holdingLeads(track.weight_nm);
    const double lead =
        command.compensator.step({.holding = holding,
                                  .change = change_steps,
                                  .error = (track.expected - track.present) * command.hand.calm(),
                                  .stuck = stamp_ns_ - track.moved_ns >= kStuckNs,
                                  .saturated = command.saturated,
                                  .dt_s = dt_s,
                                  .lag_s = response.lagS()});
    wanted = command.reference + std::lerp(holding.middle(), lead, command.hand.headroom()) +
             anticipationS(servo) * command.hand.stepsPerS();
  }
  double goal = wanted;
  if (lags) {
    // A hand outruns the servo. Whichever goal is the last to arrive, the joint must brake at once.
    if (at_hand_speed_) goal = track.ramp.shortened(goal, goal_lasts_s_);
    // A goal that leads by more would overload the servo once the arm stands.
    const double most = std::floor(response.leadSteps(response.most_duty));
    goal = std::clamp(goal, track.present - most, track.present + most);
  }
  command.goal =
      std::clamp(goal, std::min(track.range.lower, command.goal), std::max(track.range.upper, command.goal));
  command.saturated = command.goal != wanted;
  if (lags && raw) referToGoal(servo, command.reference, command);
}

/// Puts the reference where the goal will drag a joint that comes from there.
void ServoJoints::referToGoal(std::size_t servo, double from_steps, TrackCommand& command) const {
  const Track& track = tracks_[servo];
  const Interval holding =
      track.response.integrates ? Interval{} : track.response.holdingLeads(track.weight_nm);
  command.reference = command.goal - holding.nearestTo(command.goal - from_steps);
  command.compensator.restart(holding, command.goal - command.reference);
}

void ServoJoints::hold() {
  const bool settled = !advanced_ && samples_ > 0 && stamp_ns_ - advanced_ns_ >= kSettledNs;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    TrackCommand& command = written_[i];
    Track& track = tracks_[i];
    // A fast joint's reference is far from its goal, and the next motion would begin with a leap.
    const bool was_fast = command.hand.calm() == 0 || (at_hand_speed_ && command.saturated);
    if (was_fast && isLaggingArmJoint(i)) referToGoal(i, track.present, command);
    command.steps_per_s = 0;
    command.hand = {};
    const double pulled =
        std::clamp(command.reference, track.present - kLeashSteps, track.present + kLeashSteps) -
        command.reference;
    if (!settled || arm_.isGripper(i) || pulled == 0) continue;
    track.expected = command.reference += pulled;
    command.compensator.observeRest(track.response.holdingLeads(track.weight_nm),
                                    command.goal - track.present,
                                    stamp_ns_ - track.moved_ns < kStuckNs ? pulled : 0);
  }
  command_ = written_;
  at_hand_speed_ = false;
}

void ServoJoints::rebaseArm() {
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    // A late reply can pass as a fresh one, and look like a contact. So two must agree that the joint is
    // short of its goal, or the goal would go back to where the joint once was.
    const auto [lower, upper] = std::minmax(tracks_[i].present, tracks_[i].present_before);
    if (!arm_.isGripper(i)) settle(i, {}, std::clamp(written_[i].goal, lower, upper));
  }
}

void ServoJoints::relieveGripper() {
  const std::size_t gripper = arm_.size() - 1;
  const Track& track = tracks_[gripper];
  const double most = std::floor(track.response.leadSteps(track.response.relief_duty));
  settle(gripper, std::clamp(written_[gripper].goal, track.present - most, track.present + most),
         track.present);
}

bool ServoJoints::tooWeak(std::size_t servo) const {
  // The model's word alone counts where it leaves little to spare. Otherwise the servo must be seen to give
  // its all.
  const Track& track = tracks_[servo];
  const double share = track.response.liftingDuty(track.weight_nm) / track.response.most_duty;
  const double lift_steps = std::copysign(1.0, track.weight_nm) * (written_[servo].goal - track.present);
  const bool gives_all =
      !track.response.isIdeal() && lift_steps >= 0.95 * track.response.leadSteps(track.response.most_duty);
  return !arm_.isGripper(servo) && share > (gives_all ? 0.55 : 0.78);
}

ServoPacket ServoJoints::goalPacket() const {
  const Register item = arm_.table.goal;
  ServoPacket packet = syncWritePacket(arm_.dialect, item.block());
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const auto raw = item.encode(static_cast<std::int32_t>(std::lround(command_[i].goal)));
    if (!raw) continue;
    packet.parameters.push(arm_.id(i));
    packet.parameters.pushLittleEndian(*raw, item.size);
  }
  return packet;
}

JointArray ServoJoints::goals() const {
  JointArray values = kUnknownJoints;
  for (std::size_t i = 0; i < arm_.size(); ++i) values[i] = jointValue(i, std::round(command_[i].goal));
  return values;
}

JointArray ServoJoints::references() const {
  JointArray values = kUnknownJoints;
  for (std::size_t i = 0; i < arm_.size(); ++i) values[i] = jointValue(i, command_[i].reference);
  return values;
}

double ServoJoints::jointValue(std::size_t servo, double steps) const {
  return (steps - tracks_[servo].turns_steps - arm_.calibration[servo].zero_steps) *
         travelPerStep(arm_.servos[servo]);
}

}  // namespace reins
