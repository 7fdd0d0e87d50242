#include "core/kinematics/jog_solver.h"

#include <algorithm>
#include <utility>

#include "core/base/preconditions.h"
#include "core/kinematics/goal_steering.h"
#include "core/kinematics/jog_anchor.h"
#include "core/kinematics/jog_limits.h"
#include "core/kinematics/limit_escape.h"
#include "core/kinematics/spare_motion.h"
#include "core/kinematics/start_posture.h"

namespace reins {
namespace {

bool allFinite(std::span<const double> values) {
  return std::all_of(values.begin(), values.end(), [](double value) { return std::isfinite(value); });
}

Result<> check(const Arm& arm, const JogSettings& settings) {
  const auto positive = [](double value) { return value > 0; };
  const auto usable = [](double value) { return value >= 0 && std::isfinite(value); };
  const std::string each_joint =
      " needs one value for each of the arm's " + std::to_string(arm.size()) + " joints";
  const auto& speeds = settings.joint_speeds;
  if (!speeds.empty() && speeds.size() != arm.size())
    return badInput("the list of joint speeds" + each_joint);
  const auto& posture = settings.preferred_posture;
  if (!posture.empty() && (posture.size() != arm.size() || !allFinite(posture))) {
    return badInput("the preferred posture" + each_joint);
  }
  const std::array rates{settings.joint_speed_scale, settings.max_turn_speed_radps,
                         settings.max_slide_speed_mps, settings.braking_time_s};
  if (!std::all_of(rates.begin(), rates.end(), positive) ||
      !std::all_of(speeds.begin(), speeds.end(), positive)) {
    return badInput("joint speeds, their scale and the braking time must be above zero");
  }
  const Objectives& weights = settings.objectives;
  const std::array amounts{settings.joint_margin_rad, settings.joint_margin_m, settings.obstacle_margin_m,
                           settings.self_margin_m,    weights.obstacles,       weights.joint_limits,
                           weights.manipulability,    weights.posture};
  if (!std::all_of(amounts.begin(), amounts.end(), usable)) {
    return badInput("margins and the weights of objectives must be finite and not negative");
  }
  const Vec3 box =
      settings.workspace ? settings.workspace->upper_m - settings.workspace->lower_m : Vec3{1, 1, 1};
  if (!(box.x > 0 && box.y > 0 && box.z > 0)) {
    return badInput("the workspace's lower corner must be below its upper corner on every axis");
  }
  return {};
}

double nearnessToSingularity(double strength) {
  constexpr double kComfortableStrength = 4;
  return std::clamp((kComfortableStrength - strength) / (kComfortableStrength - 1), 0.0, 1.0);
}

bool isFarFromSingular(const Arm& arm, std::span<const double> q) {
  if (q.empty()) return false;
  TaskInverse inverse(arm);
  inverse.update(q);
  return nearnessToSingularity(inverse.strength()) == 0;
}

}  // namespace

class JogSolver::Parts {
 public:
  Parts(const Arm& arm, const JogSettings& settings, Clearance clearance, SpareMotion spare,
        std::vector<double> regular)
      : lever_m_(arm.reach() / 4),
        braking_time_s_(settings.braking_time_s),
        inverse_(arm),
        clearance_(std::move(clearance)),
        spare_(std::move(spare)),
        limits_(arm, settings, clearance_.mostProximities()),
        limit_escape_(arm, settings, limits_.jointMargins(), std::move(regular),
                      clearance_.mostProximities()),
        steering_(arm, settings, limits_.jointMargins(), clearance_.mostProximities()),
        anchor_(lever_m_),
        ahead_(arm.size()),
        asked_(arm.size()),
        extra_(arm.size()),
        whole_(arm.size()),
        last_v_(arm.size()) {}

  JogStep step(std::span<const double> q, const JogRequest& request, std::span<double> v) {
    anchor_.advance(last_twist_, request.dt_s);
    const double dt_s = request.dt_s > 0 ? std::min(request.dt_s, 0.1) : 0;
    spare_.fadeRelief(dt_s);
    const double speed_mps = speedOf(request.v_WT_W) + lever_m_ * std::abs(request.elbow_radps);
    if (!allFinite(q) || !std::isfinite(speed_mps + request.delay_s)) return stand({.factor = 0}, v);

    // The answer acts on the arm as it will be by then, not as it was measured.
    const double delay_s = std::clamp(request.delay_s, 0.0, 0.1);
    for (std::size_t i = 0; i < ahead_.size(); ++i) ahead_[i] = q[i] + delay_s * last_v_[i];
    const Pose X_WT = inverse_.update(ahead_);
    JogStep result{.lacking = lackingAxes(request.R_WC),
                   .singularity = nearnessToSingularity(inverse_.strength())};
    if (speed_mps == 0) return stand(result, v);

    inverse_.solve(request.v_WT_W, asked_);
    const double swing_radps =
        request.elbow_radps == 0 ? 0 : spare_.addElbowSwing(ahead_, inverse_, request.elbow_radps, asked_);
    addEscape(request.v_WT_W);
    std::span<const Proximity> proximities = nearby(ahead_);
    if (request.v_WT_W.linear != Vec3{}) {
      limit_escape_.beginIfBeyondLimits(ahead_, X_WT.position, proximities);
      if (limit_escape_.isEscaping()) proximities = clearance_.addReachable(asked_, 2 * braking_time_s_);
      limit_escape_.redirect(ahead_, X_WT.position,
                             limit_escape_.withUnfoldingNormals(ahead_, proximities, clearance_), clearance_,
                             inverse_, asked_);
    }
    result.lost_W = lostOf(request.v_WT_W, speed_mps);
    if (request.touching) anchor_.yield();
    inverse_.solve(anchor_.correction(inverse_.arm().toolPose(q), speed_mps), extra_);
    // While the operator steers the elbow, the objectives would only fight it.
    if (request.elbow_radps == 0)
      spare_.addObjectives(ahead_, inverse_, proximities, clearance_, speed_mps, extra_);

    proximities = limit_escape_.withUnfoldingNormals(ahead_, withinBraking(), clearance_);
    gatherLimits(ahead_, X_WT, proximities);
    limits_.addSingularities(inverse_);
    limits_.addGrossSpeed(inverse_, request.most_gross_mps);
    apply(result, v);
    relieve(limits_.scalingAt(0), proximities, dt_s);
    if (result.limit == JogLimit::JointSpeed && result.singularity > 0.5)
      result.limit = JogLimit::Singularity;
    if (result.factor > 0) result.v_WT_W = result.factor * (request.v_WT_W - result.lost_W);
    result.elbow_radps = result.factor * swing_radps;
    last_twist_ = result.v_WT_W;
    return result;
  }

  JogStep limitJointVelocity(std::span<const double> q, std::span<double> v) {
    if (!allFinite(q) || !allFinite(v)) return stand({.factor = 0}, v);
    const Pose X_WT = inverse_.update(q);
    JogStep result{.lacking = lackingAxes({}), .singularity = nearnessToSingularity(inverse_.strength())};
    if (std::all_of(v.begin(), v.end(), [](double speed) { return speed == 0; })) return stand(result, v);
    std::copy(v.begin(), v.end(), asked_.begin());
    std::fill(extra_.begin(), extra_.end(), 0.0);
    clearance_.near(q, 0, 0);
    gatherLimits(q, X_WT, clearance_.addReachable(asked_, braking_time_s_));
    apply(result, v);
    result.v_WT_W = inverse_.twistOf(v);
    resetAnchor();
    return result;
  }

  JogStep approach(std::span<const double> q, const GoalRequest& request, std::span<double> v) {
    if (!allFinite(q) || !allFinite(request.goal) || !allFinite(request.most_speed))
      return stand({.factor = 0}, v);
    const Pose X_WT = inverse_.update(q);
    JogStep result = steering_.aim(q, request, v);
    result.lacking = lackingAxes({});
    result.singularity = nearnessToSingularity(inverse_.strength());

    double range_m = 0;
    for (std::size_t i = 0; i < q.size(); ++i) {
      const double lever_m = inverse_.arm().joints()[i].turns() ? inverse_.arm().reach() : 1;
      range_m += request.braking_time_s * request.most_speed[i] * lever_m;
    }
    const std::span<const Proximity> proximities = clearance_.near(q, range_m, range_m);
    limit_escape_.beginIfBeyondLimits(q, X_WT.position, proximities);
    steering_.avoid(request, X_WT.position, limit_escape_.withUnfoldingNormals(q, proximities, clearance_),
                    clearance_, inverse_, v, result);
    std::ranges::copy(v, last_v_.begin());
    result.v_WT_W = inverse_.twistOf(v);
    resetAnchor();
    return result;
  }

  double brakingTimeS() const { return braking_time_s_; }
  void setGripper(double position) { clearance_.setGripper(position); }

  JogStep limitFingers(std::span<const double> q, double rate, bool opening, double braking_time_s) {
    // Fingers may use most of a margin, or a hand that had stopped at the table could not close.
    constexpr double kKeptShare = 0.1;
    JogStep result;
    if (rate == 0) return result;
    const double range_m = 0.1 * inverse_.arm().reach();
    for (const Proximity& near : clearance_.near(q, range_m, range_m)) {
      const double approach_mps = -rate * clearance_.gripperGradient(near);
      if (approach_mps < 1e-9 || !(opening || near.at_table)) continue;
      const double room_m = std::max(0.0, near.separation.distance_m - kKeptShare * near.margin_m);
      const double factor = room_m / braking_time_s / approach_mps;
      if (factor >= result.factor) continue;
      result.factor = factor < 1e-3 ? 0 : factor;
      result.limit = near.other_link ? JogLimit::SelfCollision : JogLimit::Obstacle;
      result.limited_by = near.label;
    }
    return result;
  }

  void resetAnchor() {
    anchor_.reset();
    last_twist_ = {};
  }

  std::span<const double> jointSpeeds() const { return limits_.jointSpeeds(); }

 private:
  double speedOf(const Twist& twist) const { return norm(twist.linear) + lever_m_ * norm(twist.angular); }

  JogStep stand(const JogStep& result, std::span<double> v) {
    std::fill(v.begin(), v.end(), 0.0);
    std::fill(last_v_.begin(), last_v_.end(), 0.0);
    last_twist_ = {};
    spare_.fadeRelief(kUnlimited);
    limit_escape_.end();
    return result;
  }

  EnumSet<TwistAxis> lackingAxes(const Quat& R_WC) const {
    EnumSet<TwistAxis> lacking;
    if (inverse_.rank() == 6 && inverse_.strength() >= TaskInverse::kDampedStrength) return lacking;
    for (int axis = 0; axis < 6; ++axis) {
      Twist unit;
      unit[axis] = 1;
      // A direction between two axes takes half from each, and one between three a third.
      const double kept = (inverse(R_WC) * inverse_.achieved(R_WC * unit))[axis];
      lacking.set(static_cast<TwistAxis>(axis), kept < 0.67);
    }
    return lacking;
  }

  void addEscape(const Twist& wanted) {
    constexpr double kEscapeRate_radps = 0.3;
    const double depth = 1 - inverse_.strength() / TaskInverse::kDampedStrength;
    if (depth <= 0) return;
    const double lost_mps = speedOf(wanted - inverse_.twistOf(asked_));
    spare_.addEscape(ahead_, inverse_, depth * std::min(2 * lost_mps / lever_m_, kEscapeRate_radps), asked_);
  }

  Twist lostOf(const Twist& wanted, double speed_mps) const {
    Twist lost = wanted - inverse_.twistOf(asked_);
    for (int axis = 0; axis < 6; ++axis) {
      if (std::abs(lost[axis]) * (axis < 3 ? 1 : lever_m_) < 1e-6 * speed_mps) lost[axis] = 0;  // Rounding.
    }
    return lost;
  }

  /// What the objectives heed.
  std::span<const Proximity> nearby(std::span<const double> q) {
    return clearance_.near(q, spare_.obstacleInfluence(), spare_.selfInfluence());
  }

  /// Adds what calls for braking, with or without the extra motion.
  std::span<const Proximity> withinBraking() {
    // Near a singularity, the joints' speed limits slow the motion anyway, and it reaches less far.
    double overspeed = 1;
    for (std::size_t i = 0; i < asked_.size(); ++i) {
      whole_[i] = asked_[i] + extra_[i];
      overspeed = std::max(overspeed, (std::abs(asked_[i]) - std::abs(extra_[i])) / jointSpeeds()[i]);
    }
    clearance_.addReachable(asked_, braking_time_s_ / overspeed);
    return clearance_.addReachable(whole_, braking_time_s_ / overspeed);
  }

  void gatherLimits(std::span<const double> q, const Pose& X_WT, std::span<const Proximity> proximities) {
    limits_.begin(q, {asked_, extra_});
    limits_.addWorkspace(X_WT.position, inverse_);
    limits_.addProximities(proximities, clearance_);
  }

  /// `unaided` is what would limit the jog without the spare joints' help.
  void relieve(const JogScaling& unaided, std::span<const Proximity> proximities, double dt_s) {
    if (unaided.limit == JogLimit::JointPosition) {
      spare_.relieveJoint(ahead_, inverse_, unaided.index, dt_s);
    } else if (unaided.limit == JogLimit::Obstacle || unaided.limit == JogLimit::SelfCollision) {
      spare_.relieve(proximities[unaided.index], clearance_, dt_s);
    }
  }

  void apply(JogStep& result, std::span<double> v) {
    const JogScaling scaling = limits_.scaling();
    for (std::size_t i = 0; i < v.size(); ++i) {
      last_v_[i] = v[i] =
          scaling.factor > 0 ? scaling.factor * (asked_[i] + scaling.extra_share * extra_[i]) : 0;
    }
    result.factor = scaling.factor;
    result.limit = scaling.limit;
    result.limited_by = scaling.limited_by;
  }

  double lever_m_;  // The travel that counts as much as one radian.
  double braking_time_s_;
  TaskInverse inverse_;
  Clearance clearance_;
  SpareMotion spare_;
  JogLimits limits_;
  LimitEscape limit_escape_;
  GoalSteering steering_;
  JogAnchor anchor_;
  std::vector<double> ahead_;
  std::vector<double> asked_;
  std::vector<double> extra_;
  std::vector<double> whole_;
  std::vector<double> last_v_;
  Twist last_twist_;
};

Result<JogSolver> JogSolver::make(const Robot& robot, const Arm& arm, const JogSettings& settings) {
  REINS_TRY(check(arm, settings));
  REINS_ASSIGN(Clearance clearance, Clearance::make(robot, arm, settings));
  REINS_ASSIGN(LinkPoses poses, LinkPoses::make(robot, arm.jointNames()));
  std::vector<double> preferred = settings.preferred_posture;
  std::vector<double> regular =
      isFarFromSingular(arm, preferred) ? preferred : startPosture(robot, arm, settings);
  if (preferred.empty()) preferred = regular;
  SpareMotion spare(arm, std::move(poses), settings.objectives, std::move(preferred), regular);
  return JogSolver(
      std::make_unique<Parts>(arm, settings, std::move(clearance), std::move(spare), std::move(regular)));
}

JogSolver::JogSolver(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
JogSolver::JogSolver(JogSolver&&) noexcept = default;
JogSolver& JogSolver::operator=(JogSolver&&) noexcept = default;
JogSolver::~JogSolver() = default;

JogStep JogSolver::step(std::span<const double> q, const JogRequest& request, std::span<double> v) {
  const std::size_t size = jointSpeeds().size();
  requireAtLeast(size, "JogSolver::step", q, v);
  return parts_->step(q.first(size), request, v.first(size));
}

JogStep JogSolver::limitJointVelocity(std::span<const double> q, std::span<double> v) {
  const std::size_t size = jointSpeeds().size();
  requireAtLeast(size, "JogSolver::limitJointVelocity", q, v);
  return parts_->limitJointVelocity(q.first(size), v.first(size));
}

void JogSolver::setGripper(double position) { parts_->setGripper(position); }

JogStep JogSolver::limitFingers(std::span<const double> q, double rate, bool opening) {
  return limitFingers(q, rate, opening, parts_->brakingTimeS());
}

JogStep JogSolver::limitFingers(std::span<const double> q, double rate, bool opening, double braking_time_s) {
  return parts_->limitFingers(q, rate, opening, braking_time_s);
}

JogStep JogSolver::approach(std::span<const double> q, const GoalRequest& request, std::span<double> v) {
  const std::size_t size = jointSpeeds().size();
  requireAtLeast(size, "JogSolver::approach", q, request.goal, request.most_speed, request.measured, v);
  return parts_->approach(q.first(size),
                          {request.goal.first(size), request.most_speed.first(size),
                           request.measured.first(size), request.closing_time_s, request.braking_time_s},
                          v.first(size));
}

void JogSolver::resetAnchor() { parts_->resetAnchor(); }

std::span<const double> JogSolver::jointSpeeds() const { return parts_->jointSpeeds(); }

}  // namespace reins
