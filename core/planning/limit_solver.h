#pragma once

#include "core/planning/growing_cholesky.h"
#include "core/planning/jerk_grid.h"

namespace reins {

/// One of a joint's limits.
struct LimitInTheWay {
  std::size_t joint = 0;
  RefusalCause cause = RefusalCause::Position;
};

/// Keeps a plan within its limits at the least cost: a dual active-set method after Goldfarb and Idnani,
/// which takes up only the bounds that are broken, and starts from those that held the last answer.
///
/// The joints are coupled only through y, their two contact directions each (see JerkGrid).
class LimitSolver {
 public:
  /// Both must outlive the solves that follow. Names a limit that the start or the end alone breaks.
  std::optional<LimitInTheWay> begin(const JerkGrid& grid, const MotionLimits& limits,
                                     const PlanRequest& request);

  /// The state at the contact and the cost for y = 0, with no regard for limits.
  const JointMotion& plainContact(std::size_t joint) const { return joints_[joint].contact; }
  double plainCost() const;

  /// Minimises (y - wish)' P^-1 (y - wish) / 2 plus the cost of reshaping. `y` comes in as the wish, and P is
  /// symmetric. Names a limit if no motion keeps them all.
  std::optional<LimitInTheWay> solve(std::span<const double> P, std::span<double> y);

  /// Of the last answer.
  double cost() const;
  Trajectory trajectory(const MotionState& start) const;
  std::optional<LimitInTheWay> dearestLimit() const;

 private:
  struct JointPart {
    Jerks plain{};
    RowValues plain_values{};
    JointMotion contact;
    std::array<double, kBoundedKinds> lower{};
    std::array<double, kBoundedKinds> upper{};
    double jerk_limit = 0;
    Jerks jerks{};
    std::array<bool, kRows> held{};
  };

  /// sign * row . change <= room
  struct Bound {
    std::size_t joint = 0;
    std::size_t row = 0;
    double sign = 1;
    double room = 0;
    double multiplier = 0;
  };

  double coupling(const Bound& a, const Bound& b) const;
  double excessOfWish(const Bound& bound) const;
  double prepare(const Bound& bound);
  void hold(const Bound& bound, double remainder);
  void release(std::size_t index);
  void resume();
  void applyMultipliers(std::span<double> y);
  std::optional<Bound> mostBroken(double& excess) const;
  bool takeUp(Bound bound, double excess);

  const JerkGrid* grid_ = nullptr;
  std::vector<JointPart> joints_;
  std::span<const double> P_;
  std::vector<double> wish_;
  std::vector<double> push_;
  std::vector<Bound> held_;
  std::vector<Bound> earlier_;
  GrowingCholesky factor_;
  std::vector<double> column_;
  std::vector<double> shift_;
};

}  // namespace reins
