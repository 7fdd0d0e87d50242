#pragma once

#include <array>

#include "core/planning/planner.h"

namespace reins {

/// One joint's unknowns: each segment's jerk as a share of its limit, times the root of the segment's length.
/// The joint's cost is then half the squared length of this vector.
using Jerks = std::array<double, kPlanSegments>;

double dot(const Jerks& a, const Jerks& b);
void addScaled(Jerks& sum, double factor, const Jerks& term);

/// What is bounded in each segment. A segment's velocity and position stay between their Bézier control
/// points, so bounding those bounds the motion between the knots. The knots lie between control points too.
enum class Bounded { Jerk, Acceleration, Velocity, EarlyPosition, LatePosition };
inline constexpr std::size_t kBoundedKinds = 5;
inline constexpr std::size_t kRows = kBoundedKinds * kPlanSegments;
using RowValues = std::array<double, kRows>;

constexpr Bounded kindOfRow(std::size_t row) { return static_cast<Bounded>(row % kBoundedKinds); }

/// The segments of a plan, and how a joint's jerks act on it. All joints share this.
///
/// Of the 32 directions of Jerks, three set the end state and two more the position and velocity at the
/// contact. The other 27 only reshape the way there.
class JerkGrid {
 public:
  /// How a bounded value changes in the 29 free directions, scaled to unit length.
  struct Row {
    std::array<double, 2> contact{};
    Jerks shape{};
    double length = 0;  // Zero for a value that the start or the end fixes.
  };

  /// Does nothing if the times are those of the last call.
  void setTimes(int segments_before, double contact_s, double duration_s);

  double segmentDuration(std::size_t segment) const { return durations_s_[segment]; }
  double jerkOf(const Jerks& jerks, std::size_t segment) const { return jerks[segment] * per_root_[segment]; }
  const Row& row(std::size_t index) const { return rows_[index]; }
  const Jerks& contactDirection(std::size_t index) const { return basis_[3 + index]; }

  /// What the two contact directions do to the contact's position and velocity, for a jerk limit of one.
  double positionPerFirst() const { return contact_gains_[0]; }
  double velocityPerFirst() const { return contact_gains_[1]; }
  double velocityPerSecond() const { return contact_gains_[2]; }

  /// The cheapest jerks from one state to another, with no regard for limits.
  Jerks connect(const JointMotion& start, const JointMotion& end, double jerk_limit) const;

  /// Writes every bounded value, and returns the state at the contact.
  JointMotion integrate(JointMotion state, const Jerks& jerks, double jerk_limit, RowValues& values) const;

 private:
  std::array<double, 3> times_{};
  std::size_t contact_knot_ = 0;
  Jerks durations_s_{};
  Jerks per_root_{};
  std::array<Jerks, 5> basis_{};
  std::array<std::array<double, 5>, 5> gains_{};  // Each condition in the basis: lower triangular.
  std::array<double, 3> contact_gains_{};
  std::array<Row, kRows> rows_{};
};

}  // namespace reins
