#include "core/planning/limit_solver.h"

#include <algorithm>
#include <map>

namespace reins {
namespace {

constexpr double kBrokenBy = 2e-7;  // In rad or m and their derivatives: well inside what checkLimits allows.
constexpr double kLeastIndependence = 1e-12;
constexpr std::size_t kMostStepsPerJoint = 300;

RefusalCause causeOfRow(std::size_t row) {
  switch (kindOfRow(row)) {
    case Bounded::Jerk:
      return RefusalCause::Jerk;
    case Bounded::Acceleration:
      return RefusalCause::Acceleration;
    case Bounded::Velocity:
      return RefusalCause::Velocity;
    default:
      return RefusalCause::Position;
  }
}

}  // namespace

std::optional<LimitInTheWay> LimitSolver::begin(const JerkGrid& grid, const MotionLimits& limits,
                                                const PlanRequest& request) {
  grid_ = &grid;
  held_.clear();
  joints_.resize(limits.size());
  for (std::size_t i = 0; i < limits.size(); ++i) {
    const JointBounds& bounds = limits[i];
    const JointMotion start{request.start.q[i], request.start.v[i], request.start.a[i]};
    JointPart& part = joints_[i];
    part.jerk_limit = bounds.jerk;
    part.lower = {-bounds.jerk, -bounds.acceleration, -bounds.velocity, bounds.lower, bounds.lower};
    part.upper = {bounds.jerk, bounds.acceleration, bounds.velocity, bounds.upper, bounds.upper};
    part.plain = grid.connect(start, {request.end.q[i], request.end.v[i], request.end.a[i]}, bounds.jerk);
    part.contact = grid.integrate(start, part.plain, bounds.jerk, part.plain_values);
    part.held = {};
    for (std::size_t row = 0; row < kRows; ++row) {
      const std::size_t kind = row % kBoundedKinds;
      const double value = part.plain_values[row];
      if (grid.row(row).length == 0 &&
          std::max(value - part.upper[kind], part.lower[kind] - value) > kBrokenBy)
        return LimitInTheWay{i, causeOfRow(row)};
    }
  }
  return std::nullopt;
}

std::optional<LimitInTheWay> LimitSolver::solve(std::span<const double> P, std::span<double> y) {
  P_ = P;
  wish_.assign(y.begin(), y.end());
  resume();
  for (std::size_t step = 0;; ++step) {
    applyMultipliers(y);
    double excess = 0;
    const std::optional<Bound> broken = mostBroken(excess);
    if (!broken) return std::nullopt;
    if (step == kMostStepsPerJoint * joints_.size() || !takeUp(*broken, excess)) {
      const LimitInTheWay last{broken->joint, causeOfRow(broken->row)};
      // The last bound is only the straw that broke it.
      std::erase_if(held_, [&](const Bound& bound) { return bound.joint != last.joint; });
      return dearestLimit().value_or(last);
    }
  }
}

double LimitSolver::coupling(const Bound& a, const Bound& b) const {
  const JerkGrid::Row& first = grid_->row(a.row);
  const JerkGrid::Row& second = grid_->row(b.row);
  double sum = a.joint == b.joint ? dot(first.shape, second.shape) : 0;
  for (std::size_t k = 0; k < 2; ++k) {
    const std::size_t at = (2 * a.joint + k) * wish_.size() + 2 * b.joint;
    sum += first.contact[k] * (P_[at] * second.contact[0] + P_[at + 1] * second.contact[1]);
  }
  return a.sign * b.sign * sum;
}

double LimitSolver::excessOfWish(const Bound& bound) const {
  const auto& contact = grid_->row(bound.row).contact;
  return bound.sign * (contact[0] * wish_[2 * bound.joint] + contact[1] * wish_[2 * bound.joint + 1]) -
         bound.room;
}

/// Fills in column_ for the factor, and returns how independent the bound is of those that are held.
double LimitSolver::prepare(const Bound& bound) {
  column_.clear();
  for (const Bound& other : held_) column_.push_back(coupling(bound, other));
  factor_.forward(column_);
  double remainder = coupling(bound, bound);
  for (const double entry : column_) remainder -= entry * entry;
  return remainder;
}

void LimitSolver::hold(const Bound& bound, double remainder) {
  factor_.append(column_, remainder);
  held_.push_back(bound);
  joints_[bound.joint].held[bound.row] = true;
}

void LimitSolver::release(std::size_t index) {
  joints_[held_[index].joint].held[held_[index].row] = false;
  factor_.remove(index);
  held_.erase(held_.begin() + static_cast<std::ptrdiff_t>(index));
}

/// Holds the last answer's bounds again, less those that would now have to pull.
void LimitSolver::resume() {
  earlier_.swap(held_);
  held_.clear();
  factor_.clear();
  for (JointPart& part : joints_) part.held = {};
  for (const Bound& bound : earlier_) {
    if (const double remainder = prepare(bound); remainder > kLeastIndependence) hold(bound, remainder);
  }
  for (bool settled = false; !settled;) {
    shift_.clear();
    for (const Bound& bound : held_) shift_.push_back(excessOfWish(bound));
    factor_.forward(shift_);
    factor_.backward(shift_);
    settled = true;
    for (std::size_t k = held_.size(); k-- > 0;) {
      held_[k].multiplier = shift_[k];
      if (shift_[k] >= 0) continue;
      release(k);
      settled = false;
    }
  }
}

void LimitSolver::applyMultipliers(std::span<double> y) {
  push_.assign(y.size(), 0);
  for (JointPart& part : joints_) part.jerks = {};
  for (const Bound& bound : held_) {
    const JerkGrid::Row& row = grid_->row(bound.row);
    const double force = -bound.sign * bound.multiplier;
    addScaled(joints_[bound.joint].jerks, force, row.shape);
    for (std::size_t k = 0; k < 2; ++k) push_[2 * bound.joint + k] += force * row.contact[k];
  }
  for (std::size_t i = 0; i < y.size(); ++i) {
    double sum = wish_[i];
    for (std::size_t j = 0; j < y.size(); ++j) sum += P_[i * y.size() + j] * push_[j];
    y[i] = sum;
    addScaled(joints_[i / 2].jerks, sum, grid_->contactDirection(i % 2));
  }
}

std::optional<LimitSolver::Bound> LimitSolver::mostBroken(double& excess) const {
  std::optional<Bound> worst;
  RowValues changes;
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const JointPart& part = joints_[i];
    grid_->integrate({}, part.jerks, part.jerk_limit, changes);
    for (std::size_t kind = 0; kind < kBoundedKinds; ++kind) {
      for (std::size_t row = kind; row < kRows; row += kBoundedKinds) {
        const double value = part.plain_values[row] + changes[row];
        const double over = std::max(value - part.upper[kind], part.lower[kind] - value);
        if (over <= kBrokenBy || part.held[row]) continue;
        const double unit = part.jerk_limit * grid_->row(row).length;
        if (unit == 0 || over <= excess * unit) continue;
        excess = over / unit;
        const double sign = value > part.upper[kind] ? 1 : -1;
        worst = Bound{i, row, sign, (sign * changes[row] - over) / unit};
      }
    }
  }
  return worst;
}

/// Pushes on a broken bound until it holds, and lets go of those that no longer push.
bool LimitSolver::takeUp(Bound bound, double excess) {
  while (true) {
    const double remainder = prepare(bound);
    shift_ = column_;
    factor_.backward(shift_);
    double step = remainder > kLeastIndependence ? excess / remainder : kUnlimited;
    std::optional<std::size_t> leaving;
    for (std::size_t k = 0; k < held_.size(); ++k) {
      if (shift_[k] <= 1e-9 || held_[k].multiplier >= step * shift_[k]) continue;
      step = held_[k].multiplier / shift_[k];
      leaving = k;
    }
    if (!std::isfinite(step)) return false;
    for (std::size_t k = 0; k < held_.size(); ++k)
      held_[k].multiplier = std::max(0.0, held_[k].multiplier - step * shift_[k]);
    bound.multiplier += step;
    excess -= step * std::max(0.0, remainder);
    if (!leaving) {
      hold(bound, remainder);
      return true;
    }
    release(*leaving);
  }
}

double LimitSolver::plainCost() const {
  double sum = 0;
  for (const JointPart& part : joints_) sum += dot(part.plain, part.plain);
  return sum / 2;
}

double LimitSolver::cost() const {
  double sum = 0;
  for (const JointPart& part : joints_) sum += dot(part.jerks, part.jerks);
  return plainCost() + sum / 2;
}

Trajectory LimitSolver::trajectory(const MotionState& start) const {
  Trajectory trajectory(start);
  std::vector<double> jerks(joints_.size());
  for (std::size_t k = 0; k < kPlanSegments; ++k) {
    for (std::size_t i = 0; i < joints_.size(); ++i) {
      const JointPart& part = joints_[i];
      jerks[i] = part.jerk_limit * (grid_->jerkOf(part.plain, k) + grid_->jerkOf(part.jerks, k));
    }
    trajectory.append(grid_->segmentDuration(k), jerks);
  }
  return trajectory;
}

std::optional<LimitInTheWay> LimitSolver::dearestLimit() const {
  std::map<std::pair<std::size_t, RefusalCause>, double> prices;
  for (const Bound& bound : held_) {
    // What would be gained if the limit were higher by its own size, or a range by one rad or m.
    const JointPart& part = joints_[bound.joint];
    const RefusalCause cause = causeOfRow(bound.row);
    const double size = cause == RefusalCause::Position ? 1 : part.upper[bound.row % kBoundedKinds];
    prices[{bound.joint, cause}] +=
        bound.multiplier * size / (part.jerk_limit * grid_->row(bound.row).length);
  }
  const auto dearest = std::max_element(prices.begin(), prices.end(),
                                        [](const auto& a, const auto& b) { return a.second < b.second; });
  if (dearest == prices.end()) return std::nullopt;
  return LimitInTheWay{dearest->first.first, dearest->first.second};
}

}  // namespace reins
