#include "core/planning/jerk_grid.h"

#include <cmath>

namespace reins {
namespace {

/// How a knot's state changes with each unknown.
struct KnotRates {
  Jerks q{};
  Jerks v{};
  Jerks a{};
};

Jerks sumOf(Jerks first, double factor, const Jerks& second) {
  addScaled(first, factor, second);
  return first;
}

}  // namespace

double dot(const Jerks& a, const Jerks& b) {
  // Four sums, which the compiler may keep in vector registers.
  std::array<double, 4> sums{};
  for (std::size_t k = 0; k < a.size(); k += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += a[k + lane] * b[k + lane];
  }
  return sums[0] + sums[1] + sums[2] + sums[3];
}

void addScaled(Jerks& sum, double factor, const Jerks& term) {
  for (std::size_t k = 0; k < sum.size(); ++k) sum[k] += factor * term[k];
}

void JerkGrid::setTimes(int segments_before, double contact_s, double duration_s) {
  const std::array times{static_cast<double>(segments_before), contact_s, duration_s};
  if (times == times_) return;
  times_ = times;
  contact_knot_ = static_cast<std::size_t>(segments_before);

  KnotRates knot;
  for (std::size_t k = 0; k < kPlanSegments; ++k) {
    const double h = k < contact_knot_ ? contact_s / segments_before
                                       : (duration_s - contact_s) / (kPlanSegments - segments_before);
    durations_s_[k] = h;
    per_root_[k] = 1 / std::sqrt(h);
    const auto rowOf = [&](Bounded kind) -> Jerks& { return rows_[k * kBoundedKinds + indexOf(kind)].shape; };
    rowOf(Bounded::Jerk) = {};
    rowOf(Bounded::Jerk)[k] = per_root_[k];
    rowOf(Bounded::Velocity) = sumOf(knot.v, h / 2, knot.a);
    rowOf(Bounded::EarlyPosition) = sumOf(knot.q, h / 3, knot.v);
    for (std::size_t j = 0; j <= k; ++j) {
      const JointMotion next =
          JointMotion{knot.q[j], knot.v[j], knot.a[j]}.after(h, j == k ? per_root_[k] : 0);
      knot.q[j] = next.q;
      knot.v[j] = next.v;
      knot.a[j] = next.a;
    }
    rowOf(Bounded::Acceleration) = knot.a;
    rowOf(Bounded::LatePosition) = sumOf(knot.q, -h / 3, knot.v);
    if (k + 1 != contact_knot_) continue;
    basis_[3] = knot.q;
    basis_[4] = knot.v;
  }
  basis_[0] = knot.a;
  basis_[1] = knot.v;
  basis_[2] = knot.q;

  for (std::size_t i = 0; i < basis_.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      gains_[i][j] = dot(basis_[i], basis_[j]);
      addScaled(basis_[i], -gains_[i][j], basis_[j]);
    }
    gains_[i][i] = std::sqrt(dot(basis_[i], basis_[i]));
    basis_[i] = sumOf({}, 1 / gains_[i][i], basis_[i]);
  }
  contact_gains_ = {gains_[3][3], gains_[4][3], gains_[4][4]};

  for (Row& row : rows_) {
    const double whole = dot(row.shape, row.shape);
    std::array<double, 5> parts{};
    for (std::size_t j = 0; j < basis_.size(); ++j) {
      parts[j] = dot(row.shape, basis_[j]);
      addScaled(row.shape, -parts[j], basis_[j]);
    }
    const double free = dot(row.shape, row.shape) + parts[3] * parts[3] + parts[4] * parts[4];
    row.length = free > 1e-20 * whole ? std::sqrt(free) : 0;
    const double scale = row.length > 0 ? 1 / row.length : 0;
    row.contact = {scale * parts[3], scale * parts[4]};
    row.shape = sumOf({}, scale, row.shape);
  }
}

Jerks JerkGrid::connect(const JointMotion& start, const JointMotion& end, double jerk_limit) const {
  const JointMotion drift = start.after(times_[2], 0);
  std::array wanted{end.a - drift.a, end.v - drift.v, end.q - drift.q};
  Jerks jerks{};
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) wanted[i] -= gains_[i][j] * wanted[j];
    wanted[i] /= gains_[i][i];
    addScaled(jerks, wanted[i] / jerk_limit, basis_[i]);
  }
  return jerks;
}

JointMotion JerkGrid::integrate(JointMotion state, const Jerks& jerks, double jerk_limit,
                                RowValues& values) const {
  JointMotion at_contact;
  for (std::size_t k = 0; k < kPlanSegments; ++k) {
    const auto valueOf = [&](Bounded kind) -> double& { return values[k * kBoundedKinds + indexOf(kind)]; };
    const double h = durations_s_[k];
    const double third = h * (1.0 / 3);
    const double jerk = jerk_limit * jerkOf(jerks, k);
    const double middle_v = state.v + 0.5 * h * state.a;
    const double early_q = state.q + third * state.v;
    const double late_q = early_q + third * middle_v;
    state.a += h * jerk;
    state.v = middle_v + 0.5 * h * state.a;
    state.q = late_q + third * state.v;
    valueOf(Bounded::Jerk) = jerk;
    valueOf(Bounded::Acceleration) = state.a;
    valueOf(Bounded::Velocity) = middle_v;
    valueOf(Bounded::EarlyPosition) = early_q;
    valueOf(Bounded::LatePosition) = late_q;
    if (k + 1 == contact_knot_) at_contact = state;
  }
  return at_contact;
}

}  // namespace reins
