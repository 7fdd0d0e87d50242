#include "core/planning/contact_model.h"

#include <algorithm>

namespace reins {
namespace {

constexpr double kGlance_s = 1e-5;
// Opposite the wanted normal every way is as good, and the stretch would be infinite.
constexpr double kMostStretch = 30;

Vec3 unit(const Vec3& v) { return (1 / norm(v)) * v; }

void put(Misses& misses, std::size_t first, const Vec3& value) {
  for (int axis = 0; axis < 3; ++axis) misses[first + static_cast<std::size_t>(axis)] = value[axis];
}

/// An angle over its sine, and the first two derivatives of that by the cosine.
std::array<double, 3> stretchAt(double cosine) {
  const double angle = std::acos(std::clamp(cosine, -1.0, 1.0));
  if (angle < 1e-3) return {1, -1.0 / 3, 4.0 / 15};
  const double sine = std::sin(angle);
  if (angle > kMostStretch * sine) return {kMostStretch, 0, 0};
  const double slope = (cosine * angle / sine - 1) / (sine * sine);
  return {angle / sine, slope, (angle / sine + 3 * cosine * slope) / (sine * sine)};
}

}  // namespace

std::array<double, kContactParts> lengthsOfParts(const Misses& misses) {
  std::array<double, kContactParts> lengths{};
  for (std::size_t k = 0; k < kMisses; ++k) lengths[partOfMiss(k)] += misses[k] * misses[k];
  for (double& length : lengths) length = std::sqrt(length);
  return lengths;
}

ContactModel::ContactModel(const Arm& arm, const ContactCondition& condition)
    : arm_(arm),
      condition_(condition),
      tolerances_{condition.position_tolerance_m, condition.normal_tolerance_rad,
                  std::max(condition.least_velocity_tolerance_mps,
                           condition.velocity_tolerance * norm(condition.velocity_W))},
      q_(arm.size()),
      columns_(arm.size()),
      ahead_(arm.size()),
      behind_(arm.size()) {
  const Vec3 normal_W = condition_.normal_W = unit(condition.normal_W);
  condition_.normal_T = unit(condition.normal_T);
  across_W_[0] = unit(cross(normal_W, std::abs(normal_W.z) < 0.7 ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
  across_W_[1] = cross(normal_W, across_W_[0]);
}

Pose ContactModel::jacobian(std::span<const double> q, std::span<Twist> columns) const {
  const Pose X_WT = arm_.jacobian(q, columns);
  const Vec3 lever_W = X_WT.rotation * condition_.point_T;
  for (Twist& column : columns) column.linear = column.linear + cross(column.angular, lever_W);
  return {X_WT.position + lever_W, X_WT.rotation};
}

Misses ContactModel::evaluate(std::span<const double> x, std::span<Misses> rates) {
  const auto poseAfter = [&](double t_s, std::span<Twist> columns) {
    for (std::size_t i = 0; i < q_.size(); ++i) q_[i] = x[2 * i] + t_s * x[2 * i + 1];
    return jacobian(q_, columns);
  };
  // Second derivatives commute, so the velocity's rate by a joint's position is that column's rate in time.
  poseAfter(kGlance_s, ahead_);
  poseAfter(-kGlance_s, behind_);
  const Pose X_WC = poseAfter(0, columns_);

  const double per_m = 1 / tolerances_[0];
  const double per_mps = 1 / tolerances_[2];
  Vec3 velocity_W;
  for (std::size_t i = 0; i < q_.size(); ++i) {
    velocity_W = velocity_W + x[2 * i + 1] * columns_[i].linear;
    put(rates[2 * i], 0, per_m * columns_[i].linear);
    put(rates[2 * i], 5, per_mps / (2 * kGlance_s) * (ahead_[i].linear - behind_[i].linear));
    rates[2 * i + 1] = {};
    put(rates[2 * i + 1], 5, per_mps * columns_[i].linear);
  }
  Misses misses{};
  put(misses, 0, per_m * (X_WC.position - condition_.position_W));
  put(misses, 5, per_mps * (velocity_W - condition_.velocity_W));
  normal_W_ = X_WC.rotation * condition_.normal_T;
  addNormal(normal_W_, misses, rates);
  return misses;
}

/// The angle to the wanted normal, along the way that leads there. That is linear in a turn of any size.
void ContactModel::addNormal(const Vec3& normal_W, Misses& misses, std::span<Misses> rates) const {
  constexpr double kTiny = 1e-7;
  const Vec3 aside_W = normal_W - dot(normal_W, condition_.normal_W) * condition_.normal_W;
  const double sine = norm(aside_W);
  const double angle = std::atan2(sine, dot(normal_W, condition_.normal_W));
  const Vec3 way_W = sine > kTiny ? (1 / sine) * aside_W : across_W_[0];
  const Vec3 outward_W = std::cos(angle) * way_W - sine * condition_.normal_W;
  const Vec3 around_W = cross(condition_.normal_W, way_W);
  const double stretch = angle > kTiny ? angle / std::max(sine, angle / kMostStretch) : 1;
  for (std::size_t k = 0; k < 2; ++k) {
    misses[3 + k] = angle * dot(way_W, across_W_[k]) / tolerances_[1];
    const Vec3 gradient_W =
        dot(way_W, across_W_[k]) * outward_W + stretch * dot(around_W, across_W_[k]) * around_W;
    const Vec3 per_turn = (1 / tolerances_[1]) * cross(normal_W, gradient_W);
    for (std::size_t i = 0; i < q_.size(); ++i) rates[2 * i][3 + k] = dot(per_turn, columns_[i].angular);
  }
}

/// A joint turns all that lies beyond it, so a later column's rate by it is a cross product.
void ContactModel::curvature(const Misses& weights, std::span<double> hessian) const {
  const Vec3 on_position = (1 / tolerances_[0]) * Vec3{weights[0], weights[1], weights[2]};
  const Vec3 on_aside = (1 / tolerances_[1]) * (weights[3] * across_W_[0] + weights[4] * across_W_[1]);
  const Vec3 on_velocity = (1 / tolerances_[2]) * Vec3{weights[5], weights[6], weights[7]};

  // The normal's misses are its part aside, times a stretch that depends on the cosine alone.
  const Vec3& wanted_W = condition_.normal_W;
  const auto [stretch, slope, bend] = stretchAt(dot(normal_W_, wanted_W));
  const double aside = dot(on_aside, normal_W_);
  const Vec3 on_normal = stretch * on_aside + slope * aside * wanted_W;

  const std::size_t size = 2 * q_.size();
  std::fill(hessian.begin(), hessian.end(), 0);
  const auto set = [&](std::size_t row, std::size_t column, double value) {
    hessian[row * size + column] = hessian[column * size + row] = value;
  };
  for (std::size_t j = 0; j < q_.size(); ++j) {
    const Vec3 tilt_j = cross(columns_[j].angular, normal_W_);
    const Vec3 drift_j = (0.5 / kGlance_s) * (ahead_[j].linear - behind_[j].linear);
    for (std::size_t i = 0; i <= j; ++i) {
      const Vec3& axis = columns_[i].angular;
      const Vec3 tilt_i = cross(axis, normal_W_);
      const Vec3 axis_drift = (0.5 / kGlance_s) * (ahead_[i].angular - behind_[i].angular);
      const Vec3 turned = cross(axis, columns_[j].linear);
      const double cosine_i = dot(tilt_i, wanted_W), cosine_j = dot(tilt_j, wanted_W);
      set(2 * i, 2 * j,
          dot(on_position, turned) +
              dot(on_velocity, cross(axis_drift, columns_[j].linear) + cross(axis, drift_j)) +
              dot(on_normal, cross(axis, tilt_j)) + bend * aside * cosine_i * cosine_j +
              slope * (dot(on_aside, tilt_i) * cosine_j + dot(on_aside, tilt_j) * cosine_i));
      set(2 * i, 2 * j + 1, dot(on_velocity, turned));
      set(2 * j, 2 * i + 1, dot(on_velocity, turned));
    }
  }
}

}  // namespace reins
