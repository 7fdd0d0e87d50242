#include "core/kinematics/start_posture.h"

#include <algorithm>

#include "core/kinematics/clearance.h"
#include "core/kinematics/postures.h"
#include "core/kinematics/task_inverse.h"
#include "core/model/hand.h"

namespace reins {
namespace {

double squared(double value) { return value * value; }
double shortfall(double value, double wanted) { return squared(std::max(0.0, 1 - value / wanted)); }

/// How poor a posture is to start from. Lengths count in reaches, so that it suits an arm of any size.
class PostureCost {
 public:
  PostureCost(const Robot& robot, const Arm& arm, const JogSettings& settings, ToolAim aim)
      : arm_(arm),
        inverse_(arm),
        poses_(*LinkPoses::make(robot, arm.jointNames())),
        clearance_(Clearance::make(robot, arm, settings)),
        workspace_(settings.workspace),
        on_chain_(robot.links.size()),
        middle_(midRange(arm)),
        pointing_T_(toolDirection(robot, arm.tipLink(), arm.toolOffset())),
        is_level_(aim == ToolAim::XLevel && pointsAlongX()) {
    on_chain_[0] = true;
    for (const std::size_t joint : jointsOnPath(robot, arm.tipLink())) on_chain_[joint + 1] = true;
    const auto X_WL = poses_.update(middle_);
    const Vec3 base = X_WL[arm.joints().front().child].position;
    const Vec3 shoulder = X_WL[arm.joints()[std::min<std::size_t>(1, arm.size() - 1)].child].position;
    floor_m_ = std::min(0.0, base.z);
    const double free_m = arm.reach() - norm(shoulder - base);
    goal_ = {base.x + 0.44 * free_m, base.y, std::max(shoulder.z, floor_m_ + 0.3 * free_m)};
    // A level tool needs room behind it for the wrist.
    if (is_level_) goal_.x += 0.15 * free_m;
  }

  void countDistances(bool count) { count_distances_ = count; }
  void insistOnDown(bool insist) { insists_ = insist; }

  /// About the angle by which the tool misses pointing down, in rad.
  double tilt(const Pose& X_WT) const { return norm(X_WT.rotation * pointing_T_ - Vec3{0, 0, -1}); }
  bool wantsDown() const { return !is_level_; }

  /// Anything that is not under `to_beat` may be too low: the dearer terms are then skipped.
  double operator()(std::span<const double> q, double to_beat) {
    double cost = jointCost(q) + toolCost(arm_.toolPose(q));
    if (cost >= to_beat) return cost;
    inverse_.update(q);
    cost += 6 * shortfall(inverse_.strength(), 7) + 2 * shortfall(inverse_.strength(), 20) + heightCost(q);
    if (cost >= to_beat || !clearance_ || !count_distances_) return cost;
    const double room_m = 0.06 * arm_.reach();
    for (const Proximity& proximity : clearance_->near(q, room_m, room_m)) {
      const double slack_m = proximity.slack();
      // The arm's own links are close to each other by design. A head or a torso is like an obstacle.
      const bool own = proximity.other_link && on_chain_[*proximity.other_link];
      const double crowding = own ? 0.5 * shortfall(slack_m, room_m / 3) : shortfall(slack_m, room_m);
      cost += (slack_m < 0 ? 3 : 0) + crowding;
    }
    return cost;
  }

 private:
  bool pointsAlongX() const { return std::abs(pointing_T_.x) > 0.7; }

  double jointCost(std::span<const double> q) const {
    double cost = 0;
    for (std::size_t i = 0; i < q.size(); ++i) {
      const JointLimits& limits = arm_.joints()[i].limits;
      const double zone = std::clamp(0.2 * (limits.upper - limits.lower), 1e-9, 0.8);
      const double room = std::min(q[i] - limits.lower, limits.upper - q[i]);
      cost += 3 * shortfall(room, zone) + 0.02 * squared((q[i] - middle_[i]) / inverse_.jointUnit(i));
      // Even then a joint needs room for a first jog. Another place for the tool may give it.
      if (insists_) cost += 20 * shortfall(room, 0.6 * zone);
    }
    return cost;
  }

  double toolCost(const Pose& X_WT) const {
    double cost = 20 * squared(norm(X_WT.position - goal_) / arm_.reach());
    // The tool should point down, and W drive forwards. These terms and the one for being off centre have a
    // sharp minimum, so that they are met exactly where they can be.
    const Vec3 x = X_WT.rotation *
                   (pointsAlongX() && !is_level_ ? Vec3{0, 0, pointing_T_.x > 0 ? 1. : -1.} : Vec3{1, 0, 0});
    const double off_any_axis =
        std::min(norm(Vec3{std::abs(x.x) - 1, x.y, x.z}), norm(Vec3{x.x, std::abs(x.y) - 1, x.z}));
    cost += 0.5 * std::min(norm(x - Vec3{1, 0, 0}), 0.3 + off_any_axis);
    cost += is_level_ ? 0.1 * (1 - std::abs((X_WT.rotation * Vec3{0, 0, 1}).z))
                      : (insists_ ? 30 : 3) * tilt(X_WT);
    cost += std::abs(X_WT.position.y - goal_.y) / arm_.reach();
    // A small arm would buy pointing down with a start on the floor.
    cost += (insists_ ? 100 : 10) * shortfall(X_WT.position.z - floor_m_, 0.15 * arm_.reach());
    for (int axis = 0; workspace_ && axis < 3; ++axis) {
      const double lower_m = workspace_->lower_m[axis];
      const double upper_m = workspace_->upper_m[axis];
      const double inside_m = std::min(X_WT.position[axis] - lower_m, upper_m - X_WT.position[axis]);
      cost += 10 * shortfall(inside_m, std::min(0.25 * (upper_m - lower_m), 0.1 * arm_.reach()));
    }
    return cost;
  }

  /// Elbow up, and off the floor.
  double heightCost(std::span<const double> q) {
    const auto X_WL = poses_.update(q);
    double cost = 0;
    for (std::size_t i = 2; i < arm_.size(); ++i) {
      const double height = (X_WL[arm_.joints()[i].child].position.z - floor_m_) / arm_.reach();
      const double goal_height = (goal_.z - floor_m_) / arm_.reach();
      cost += 5 * shortfall(height, 0.15) +
              2 * shortfall(height, goal_height + 0.2) / static_cast<double>(arm_.size());
    }
    return cost;
  }

  const Arm& arm_;
  TaskInverse inverse_;
  LinkPoses poses_;
  Result<Clearance> clearance_;  // Settings that it refuses are reported by the jog solver.
  std::optional<Workspace> workspace_;
  std::vector<bool> on_chain_;
  std::vector<double> middle_;
  Vec3 goal_;
  Vec3 pointing_T_;
  bool is_level_;
  double floor_m_ = 0;
  bool insists_ = false;
  bool count_distances_ = true;
};

struct Candidate {
  std::vector<double> q;
  double cost = 0;
};

/// A search without derivatives. Besides each joint alone, it tries moving the tool along each axis and each
/// joint with the tool held, since those are the directions in which the terms of the cost come apart.
class PostureSearch {
 public:
  PostureSearch(const Arm& arm, PostureCost& cost_of)
      : arm_(arm), cost_of_(cost_of), inverse_(arm), move_(arm.size()) {}

  /// Halves the step whenever no move helps.
  void descend(Candidate& best, double step, double last_step) {
    best.cost = cost_of_(best.q, kUnlimited);
    const std::size_t most_sweeps = 4 + 400 / arm_.size();
    for (std::size_t sweep = 0; sweep < most_sweeps && step >= last_step; ++sweep) {
      const double before = best.cost;
      inverse_.update(best.q);
      for (int axis = 0; axis < 6; ++axis) {
        Twist twist;
        twist[axis] = axis < 3 ? arm_.reach() / 4 : 1;
        inverse_.solve(twist, move_);
        tryMove(best, step);
      }
      for (std::size_t i = 0; i < arm_.size(); ++i) {
        std::fill(move_.begin(), move_.end(), 0.0);
        move_[i] = inverse_.jointUnit(i);
        tryMove(best, step);
        if (inverse_.rank() == arm_.size()) continue;
        inverse_.keepNullSpace(move_);
        tryMove(best, step);
      }
      if (best.cost > before - 1e-3 * step) step /= 2;
    }
  }

 private:
  void tryMove(Candidate& best, double step) {
    for (const double signed_step : {step, -step}) {
      trial_ = best.q;
      for (std::size_t i = 0; i < arm_.size(); ++i) {
        const JointLimits& limits = arm_.joints()[i].limits;
        trial_[i] = std::clamp(trial_[i] + signed_step * move_[i], limits.lower, limits.upper);
      }
      if (const double cost = cost_of_(trial_, best.cost); cost < best.cost) {
        best = {trial_, cost};
        return;
      }
    }
  }

  const Arm& arm_;
  PostureCost& cost_of_;
  TaskInverse inverse_;
  std::vector<double> move_;
  std::vector<double> trial_;
};

}  // namespace

std::vector<double> startPosture(const Robot& robot, const Arm& arm, const JogSettings& settings) {
  return startPosture(robot, arm, settings, ToolAim::Down);
}

std::vector<double> startPosture(const Robot& robot, const Arm& arm, const JogSettings& settings,
                                 ToolAim aim) {
  PostureCost cost_of(robot, arm, settings, aim);
  PostureSearch search(arm, cost_of);
  PostureSampler sampler;
  // Distances are dear, so each start first settles without them. The best few go on, and so do the best
  // of those that are already clear.
  constexpr std::size_t kFinalists = 3;
  const auto cheaper = [](const Candidate& a, const Candidate& b) { return a.cost < b.cost; };
  std::vector<Candidate> candidates(2 * kFinalists + 300 / std::max<std::size_t>(arm.size(), 5),
                                    {midRange(arm)});
  cost_of.countDistances(false);
  for (Candidate& candidate : candidates) {
    if (&candidate != candidates.data()) sampler.draw(arm, candidate.q);
    search.descend(candidate, 0.8, 0.02);
  }
  std::stable_sort(candidates.begin(), candidates.end(), cheaper);
  cost_of.countDistances(true);
  for (Candidate& candidate : candidates) candidate.cost = cost_of(candidate.q, kUnlimited);
  std::stable_sort(candidates.begin() + kFinalists, candidates.end(), cheaper);
  candidates.resize(2 * kFinalists);
  for (Candidate& candidate : candidates) search.descend(candidate, 0.4, 0.02);
  Candidate& best = *std::min_element(candidates.begin(), candidates.end(), cheaper);
  search.descend(best, 0.02, 1e-7);
  constexpr double kDownRad = 0.01;
  if (!cost_of.wantsDown() || cost_of.tilt(arm.toolPose(best.q)) < kDownRad) return best.q;

  // A wrist that is nearer its limit is a fair price for pointing straight down. A collision is not.
  constexpr double kFairPrice = 1.5;
  Candidate down = best;
  cost_of.insistOnDown(true);
  search.descend(down, 0.2, 1e-7);
  cost_of.insistOnDown(false);
  const bool is_worth_it =
      cost_of.tilt(arm.toolPose(down.q)) < kDownRad && cost_of(down.q, kUnlimited) < best.cost + kFairPrice;
  return is_worth_it ? down.q : best.q;
}

}  // namespace reins
