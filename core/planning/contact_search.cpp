#include "core/planning/contact_search.h"

#include <algorithm>
#include <list>

#include <Eigen/Cholesky>

namespace reins {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using PartValues = std::array<double, kContactParts>;

constexpr int kMostIterations = 80;
constexpr int kMostIterationsWithoutLimits = 30;
constexpr double kLongestStep = 0.6;  // In rad or m, of any joint's position at the contact.
constexpr double kNearStep = 0.02;    // Likewise. Longer steps also occur on the flat ground between optima.
constexpr double kSameBranch = 0.3;   // Likewise.
constexpr double kAim = 0.998;        // Of each tolerance, so that the last step ends inside it.
constexpr double kSettledCost = 2e-4;

constexpr std::size_t kWristJoints = 3;
constexpr double kWristTurn = 1.3;
constexpr int kBranchesBeforeRefusing = 3;

// Missing by one more tolerance costs at most this much for each second of the plan, as a linear slack would.
// That is the cost of one joint at its jerk limit throughout.
constexpr double kMostPricePerSecond = 0.5;

std::span<double> spanOf(VectorXd& v) { return {v.data(), static_cast<std::size_t>(v.size())}; }
std::span<double> spanOf(MatrixXd& m) { return {m.data(), static_cast<std::size_t>(m.size())}; }
double largest(const PartValues& values) { return *std::max_element(values.begin(), values.end()); }

/// Each part of the contact pulls like a spring, whose stiffness is adjusted until it is stretched by just
/// its tolerance. So every subproblem has a solution, and a request that cannot be met shows by how much.
class Search {
 public:
  Search(const PlanRequest& request, const MotionLimits& limits, const JerkGrid& grid, ContactModel& model,
         LimitSolver& solver)
      : request_(request),
        model_(model),
        solver_(solver),
        size_(static_cast<Index>(2 * limits.size())),
        most_price_(kMostPricePerSecond * request.duration_s),
        x_plain_(size_),
        x_per_y_(MatrixXd::Zero(size_, size_)),
        y_(VectorXd::Zero(size_)),
        last_step_(VectorXd::Zero(size_)),
        curvature_(size_, size_),
        rates_(2 * limits.size()) {
    for (std::size_t i = 0; i < limits.size(); ++i) {
      const auto at = static_cast<Index>(2 * i);
      x_plain_[at] = solver.plainContact(i).q;
      x_plain_[at + 1] = solver.plainContact(i).v;
      x_per_y_(at, at) = limits[i].jerk * grid.positionPerFirst();
      x_per_y_(at + 1, at) = limits[i].jerk * grid.velocityPerFirst();
      x_per_y_(at + 1, at + 1) = limits[i].jerk * grid.velocityPerSecond();
    }
  }

  /// Comes near an optimum without the limits, since far away they only distort a poor linearisation.
  void scout(std::span<const double> guess_q) {
    for (Index at = 0; at < size_; at += 2)
      y_[at] = (guess_q[static_cast<std::size_t>(at / 2)] - x_plain_[at]) / x_per_y_(at, at);
    linearise();
    stiffness_.fill(1e4 / jacobian_.squaredNorm());
    while (outcome_.iterations < kMostIterationsWithoutLimits) {
      ++outcome_.iterations;
      const VectorXd step = wish() - y_;
      if (!step.allFinite()) return;
      adjustSprings(step);
      const double length = lengthOf(step);
      advance(step, length);
      linearise();
      if (length < kNearStep) return;
    }
  }

  /// After scouting. The limits can only add to it.
  double roughCost() const { return solver_.plainCost() + y_.squaredNorm() / 2; }
  bool isNear(const Search& other) const { return lengthOf(y_ - other.y_) < kSameBranch; }

  /// Goes on from there, within the limits.
  ContactOutcome finish() {
    linearise();  // Others have used the model since.
    while (++outcome_.iterations <= kMostIterations) {
      VectorXd next = wish();
      MatrixXd spread = factor_.solve(MatrixXd::Identity(size_, size_));
      if (!next.allFinite() || solver_.solve(spanOf(spread), spanOf(next))) break;
      const VectorXd step = next - y_;
      const PartValues expected = adjustSprings(step);
      const double length = lengthOf(step);
      const bool whole = advance(step, length);
      linearise();
      if (judge(whole, length, expected)) break;
    }
    if (!outcome_.plan) outcome_.limit = solver_.dearestLimit();
    if (!outcome_.plan && !within_limits_) outcome_.misses = lengthsOfParts(misses_);
    return std::move(outcome_);
  }

 private:
  void linearise() {
    x_ = x_plain_ + x_per_y_.lazyProduct(y_);
    misses_ = model_.evaluate(spanOf(x_), rates_);
    jacobian_ = Eigen::Map<const MatrixXd>(rates_.front().data(), kMisses, size_);
    perY(jacobian_);
  }

  /// Multiplies by x_per_y_, which has only a triangle for each joint.
  void perY(MatrixXd& per_x) const {
    for (Index at = 0; at < size_; at += 2) {
      per_x.col(at) = x_per_y_(at, at) * per_x.col(at) + x_per_y_(at + 1, at) * per_x.col(at + 1);
      per_x.col(at + 1) *= x_per_y_(at + 1, at + 1);
    }
  }

  /// Newton's step without the limits. Leaves its Hessian in factor_.
  VectorXd wish() {
    model_.curvature(forces_, spanOf(curvature_));
    perY(curvature_);
    curvature_.transposeInPlace();
    perY(curvature_);
    MatrixXd pull = jacobian_.transpose();
    VectorXd gradient = y_;
    for (std::size_t k = 0; k < kMisses; ++k) {
      pull.col(static_cast<Index>(k)) *= stiffness_[partOfMiss(k)];
      gradient += misses_[k] * pull.col(static_cast<Index>(k));
    }
    MatrixXd hessian = pull.lazyProduct(jacobian_) + curvature_;
    // With some room to spare: a Hessian that is only just positive would send the step far away.
    constexpr double kRoom = 0.1;
    hessian.diagonal().array() += 1 - kRoom;
    double damping = 0.25;
    while (factor_.compute(hessian).info() != Eigen::Success && std::isfinite(damping)) {
      hessian.diagonal().array() += damping;
      damping *= 2;
    }
    hessian.diagonal().array() += kRoom;
    return y_ - factor_.compute(hessian).solve(gradient);
  }

  /// Returns the misses that the step is expected to leave.
  PartValues adjustSprings(const VectorXd& step) {
    Misses expected{};
    for (std::size_t k = 0; k < kMisses; ++k)
      expected[k] = misses_[k] + jacobian_.row(static_cast<Index>(k)).dot(step);
    const PartValues lengths = lengthsOfParts(expected);
    PartValues prices{};
    for (std::size_t part = 0; part < kContactParts; ++part) {
      prices[part] = std::min(stiffness_[part] * lengths[part], most_price_);
      const double stiffer = std::clamp(lengths[part] / kAim, 0.05, 10.0) * stiffness_[part];
      stiffness_[part] = std::min(stiffer, most_price_ / std::max(1.0, lengths[part]));
    }
    for (std::size_t k = 0; k < kMisses; ++k)
      forces_[k] = prices[partOfMiss(k)] * expected[k] / std::max(lengths[partOfMiss(k)], 1e-12);
    return lengths;
  }

  double lengthOf(const VectorXd& step) const {
    double length = 0;
    for (Index at = 0; at < size_; at += 2) length = std::max(length, std::abs(x_per_y_(at, at) * step[at]));
    return length;
  }

  /// Takes as much of the step as is trusted, which is less once it swings to and fro. Returns whether all.
  bool advance(const VectorXd& step, double length) {
    const bool swings = step.dot(last_step_) < -0.6 * last_step_.squaredNorm();
    trust_ = swings ? std::max(1e-3, 0.5 * std::min(trust_, lengthOf(last_step_)))
                    : std::min(kLongestStep, 1.5 * trust_);
    last_step_ = length > trust_ ? (trust_ / length) * step : step;
    y_ += last_step_;
    return length <= trust_;
  }

  /// Keeps the best plan so far. Returns whether more iterations would gain nothing.
  bool judge(bool whole, double length, const PartValues& expected) {
    const PartValues misses = lengthsOfParts(misses_);
    const double cost = solver_.cost();
    const bool settled = std::abs(cost - last_cost_) <= kSettledCost * cost;
    last_cost_ = cost;
    if (whole && largest(misses) <= 1) {
      if (!outcome_.plan || cost < outcome_.plan->cost) {
        outcome_.plan = Plan{.trajectory = solver_.trajectory(request_.start), .cost = cost};
        outcome_.misses = misses;
      }
      return settled;
    }
    if (outcome_.plan) return false;
    within_limits_ |= whole;
    if (within_limits_ && largest(misses) < largest(outcome_.misses)) outcome_.misses = misses;

    // Out of reach: a spring is as stiff as it may be, and the miss shrinks too slowly ever to go.
    bool at_most_price = false;
    for (std::size_t part = 0; part < kContactParts; ++part)
      at_most_price |= expected[part] > 1 && stiffness_[part] * expected[part] >= 0.99 * most_price_;
    const double miss = largest(expected);
    stalls_ = at_most_price && last_miss_ - miss < 0.05 * (miss - 1) ? stalls_ + 1 : 0;
    last_miss_ = miss;
    return stalls_ >= (length < 0.05 ? 2 : 4) && within_limits_;
  }

  const PlanRequest& request_;
  ContactModel& model_;
  LimitSolver& solver_;
  Index size_;
  double most_price_;
  VectorXd x_plain_;
  MatrixXd x_per_y_;

  VectorXd y_;
  VectorXd x_;
  VectorXd last_step_;
  MatrixXd curvature_;
  MatrixXd jacobian_;
  Eigen::LLT<MatrixXd> factor_;
  std::vector<Misses> rates_;
  Misses misses_{};
  Misses forces_{};
  PartValues stiffness_{};
  double trust_ = kLongestStep;
  double last_cost_ = kUnlimited;
  double last_miss_ = kUnlimited;
  bool within_limits_ = false;  // True from the first whole step with them, since they are convex.
  int stalls_ = 0;
  ContactOutcome outcome_;
};

/// The posture that the arm would pass anyway, and that posture with its last joints turned each way. An
/// arm's optima differ mostly in how its wrist is folded.
std::vector<std::vector<double>> guesses(const MotionLimits& limits, const LimitSolver& solver) {
  const std::size_t turned = std::min(kWristJoints, limits.size());
  std::vector<std::vector<double>> all;
  for (std::size_t guess = 0; guess <= std::size_t{1} << turned; ++guess) {
    std::vector<double>& q = all.emplace_back();
    for (std::size_t i = 0; i < limits.size(); ++i) {
      const std::size_t from_tool = limits.size() - 1 - i;
      double turn = 0;
      if (guess > 0 && from_tool < turned)
        turn = ((guess - 1) >> from_tool & 1) != 0 ? kWristTurn : -kWristTurn;
      q.push_back(std::clamp(solver.plainContact(i).q + turn, limits[i].lower, limits[i].upper));
    }
  }
  return all;
}

bool isBetter(const ContactOutcome& a, const ContactOutcome& b) {
  if (a.plan && b.plan) return a.plan->cost < b.plan->cost;
  return a.plan || (!b.plan && largest(a.misses) < largest(b.misses));
}

}  // namespace

ContactOutcome searchContact(const PlanRequest& request, const MotionLimits& limits, const JerkGrid& grid,
                             ContactModel& model, LimitSolver& solver) {
  std::list<Search> branches;
  for (const std::vector<double>& guess_q : guesses(limits, solver))
    branches.emplace_back(request, limits, grid, model, solver).scout(guess_q);
  branches.sort([](const Search& a, const Search& b) { return a.roughCost() < b.roughCost(); });

  std::optional<ContactOutcome> best;
  for (int finished = 0; !branches.empty(); ++finished) {
    Search branch = std::move(branches.front());
    branches.pop_front();
    if (best && (best->plan ? branch.roughCost() > best->plan->cost : finished >= kBranchesBeforeRefusing))
      break;
    branches.remove_if([&](const Search& other) { return branch.isNear(other); });
    ContactOutcome outcome = branch.finish();
    if (!best || isBetter(outcome, *best)) best = std::move(outcome);
  }
  return std::move(*best);
}

}  // namespace reins
