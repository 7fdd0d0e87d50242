#include "core/control/force_estimator.h"

#include "core/kinematics/wrench_estimator.h"
#include "core/profile/servos.h"

namespace reins {
namespace {

constexpr double kSlidingRadps = 0.03;  // Two encoder steps in the window of the speed estimate.

}  // namespace

ForceEstimator::~ForceEstimator() = default;

Result<std::unique_ptr<ForceEstimator>> ForceEstimator::make(const Profile& profile) {
  REINS_ASSIGN(Arm arm, Arm::make(*profile.robot, profile.tip, profile.X_LT));
  REINS_ASSIGN(WrenchEstimator estimator,
               WrenchEstimator::make(*profile.robot, arm, WrenchEstimator::Contact::Point));
  std::unique_ptr<ForceEstimator> made(new ForceEstimator);
  made->arm_ = std::make_unique<Arm>(std::move(arm));
  made->estimator_ = std::make_unique<WrenchEstimator>(std::move(estimator));
  made->servos_ = servosOf(profile);
  std::copy_n(profile.tare.begin(), std::min(profile.tare.size(), kMaxJoints), made->tare_.begin());
  made->identity_ = ShortText(std::string(nameOf(profile.link.protocol)) + "-load-1");
  return made;
}

RobotState ForceEstimator::withForce(RobotState state) {
  const std::size_t joints = arm_->size();
  JointArray effort{};
  for (std::size_t i = 0; i < joints; ++i) {
    const Servo& servo = servos_[i];
    const double sliding = std::clamp(state.velocity[i] / servo.gear / kSlidingRadps, -1.0, 1.0);
    effort[i] = state.effort[i] - tare_[i] - sliding * servo.friction_nm / servo.gear;
  }
  const auto q = std::span<const double>(state.position).first(joints);
  const Vec3 force_W = estimator_->estimate(q, {}, {}, std::span(effort).first(joints)).wrench_W.force;
  if (!isFinite(force_W)) return state;
  state.wrench_T = {inverse(arm_->toolPose(q).rotation) * force_W, kUnknownVec3};
  state.force_source = ForceSource::Estimated;
  state.force_sensor = identity_;
  return state;
}

Result<std::vector<double>> tareFor(const Profile& profile, const RobotState& state) {
  REINS_ASSIGN(const Arm arm, Arm::make(*profile.robot, profile.tip, profile.X_LT));
  REINS_ASSIGN(Dynamics dynamics, Dynamics::make(*profile.robot, arm.jointNames()));
  std::vector<double> tare(arm.size());
  dynamics.gravity(std::span(state.position).first(arm.size()), tare);
  for (std::size_t i = 0; i < tare.size(); ++i) tare[i] = state.effort[i] - tare[i];
  return tare;
}

}  // namespace reins
