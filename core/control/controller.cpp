#include "core/control/controller.h"

#include "core/telemetry/tick_decision.h"

namespace reins {
namespace {

NoticeSet noticeOf(ResetAnswer answer) {
  switch (answer) {
    case ResetAnswer::Done:
      return {Notice::ResetDone};
    case ResetAnswer::NotNeeded:
      return {Notice::ResetNotNeeded};
    case ResetAnswer::FaultPresent:
      return {Notice::ResetRefusedFault};
    case ResetAnswer::ForceTooHigh:
      return {Notice::ResetRefusedForce};
    case ResetAnswer::KeysHeld:
      return {Notice::ResetRefusedKeys};
    case ResetAnswer::NotAsked:
      break;
  }
  return {};
}

}  // namespace

Result<Controller::Settings> Controller::Settings::make(const Profile& profile) {
  REINS_ASSIGN(const ProfileLimits limits, ProfileLimits::make(profile));
  REINS_ASSIGN(auto limiter, MotionLimiter::make(profile, limits));
  Settings settings{std::move(limiter),
                    {limits.arm, limits.everyday, profile.motion},
                    profile.link.periodNs(),
                    profile.gate,
                    profile.criteria()};
  settings.devices = DeviceRules(profile);
  if (!profile.link.kind().reports_force) {
    REINS_ASSIGN(settings.force_estimator, ForceEstimator::make(profile));
  }
  settings.leader = std::make_unique<LeaderCoupling>(profile);
  return settings;
}

Controller::Controller(Settings settings, const Attempts& attempts, std::int64_t next_seq, Driver driver)
    : driver_(driver), attempts_(attempts), next_seq_(next_seq) {
  adopt(std::move(settings));
}

void Controller::adopt(Settings settings) {
  limiter_ = std::move(settings.limiter);
  keys_.slow_scale = settings.pace.tool.slow_scale;
  devices_.configure(std::move(settings.devices), keys_.slow_scale);
  back_off_.setPace(std::move(settings.pace));
  plans_.setPeriod(settings.period_ns);
  force_estimator_ = std::move(settings.force_estimator);
  demonstration_.load(nullptr);
  leader_.setCoupling(std::move(settings.leader));
  gate_.setLimits(settings.limits);
  attempts_.setGoal(settings.goal);
}

Controller::Step Controller::step(Nanos now_ns, const Intent& intent, const RobotState& state,
                                  const SceneState& scene, const Health& health, bool ending) {
  Step result{.tick = {.seq = next_seq_++,
                       .now_ns = now_ns,
                       .dt_ns = now_ns - last_ns_.value_or(now_ns),
                       .driver = drove_last_.value_or(driver_),
                       .health = health,
                       .observation =
                           limiter_->observe(force_estimator_ ? force_estimator_->withForce(state) : state),
                       .intent = intent,
                       .gate_version = kGateVersion}};
  Tick& tick = result.tick;
  tick.observation.scene = scene;
  tick.leader.sample = leader_.sample();
  last_ns_ = now_ns;
  devices_.addTo(tick, ending);

  MotionSource* chosen = &keys_;
  for (MotionSource* source : sources_) {
    tick.source = arbitrate(tick.source, source->poll(tick));
    if (chosen == &keys_ && tick.source.asks != Motion::None) chosen = source;
  }
  tick.leader = leader_.state();
  tick.plan_ready = tick.source.asks == Motion::Plan;
  const GateDecision decision = gate_.decide(gateInputOf(tick));
  recordDecision(tick, decision);
  tick.notices = noticeOf(decision.reset);
  tick.notices.set(Notice::BackOffFreed, decision.back_off_freed);

  for (MotionSource* source : sources_) source->follow(tick);
  // The person wins: the gate puts the jog and back-off keys before the arbiter's choice.
  if (decision.motion == Motion::None || decision.motion == Motion::Jog) chosen = &keys_;
  if (decision.motion == Motion::Retrace) chosen = &back_off_;
  if (decision.motion != Motion::None) drove_last_ = chosen->driver(tick);
  tick.driver = drove_last_.value_or(driver_);
  const Demand demand = chosen->propose(tick);
  const auto* const goals = std::get_if<JointGoals>(&demand);
  const std::optional<Horizon> horizon = limiter_->limit(tick, demand, decision.speed_scale);
  leader_.conclude(tick);
  tick.stillness = stillnessOf(tick, decision.permit.has_value());
  attempts_.update(tick, ending);
  if (tick.notices.has(Notice::NextAttempt)) drove_last_.reset();

  result.command = {.dt_ns = tick.dt_ns,
                    .permit = decision.permit,
                    .velocity = tick.action.joint_velocity,
                    .raw_goals = chosen->givesRawGoals(),
                    .horizon = horizon,
                    .clear_fault = health.controller_fault && tick.intent.presses.has(Press::Reset),
                    .first_contact = decision.first_contact,
                    .at_hand_speed = goals != nullptr && goals->at_hand_speed};
  return result;
}

Stillness Controller::stillnessOf(const Tick& tick, bool driving) {
  if (driving) {
    zero_since_ns_.reset();
    return Stillness::Driving;
  }
  if (!zero_since_ns_) zero_since_ns_ = tick.now_ns;
  if (!tick.observation.fresh) return Stillness::Unknown;
  if (!limiter_->isStill(tick.observation)) return Stillness::StillMoving;
  // A state from before the zero cannot show that the motion sent since has ended.
  return *tick.observation.state.stamp_ns >= *zero_since_ns_ ? Stillness::Standstill : Stillness::Unknown;
}

}  // namespace reins
