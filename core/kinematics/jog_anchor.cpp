#include "core/kinematics/jog_anchor.h"

#include <algorithm>

namespace reins {
namespace {

constexpr double kLongestLag_s = 0.1;
constexpr double kGain_per_s = 4;
constexpr double kShareOfSpeed = 0.03;
constexpr double kLeash_levers = 0.008;  // 2 mm and half a degree on an arm of 1 m.

Vec3 atMost(const Vec3& v, double length) { return dot(v, v) > length * length ? (length / norm(v)) * v : v; }

/// Being behind by no more than the recent travel is delay, and no error.
Vec3 withoutLag(const Vec3& error, const Vec3& underway) {
  const double squared = dot(underway, underway);
  return squared > 1e-30 ? error - std::clamp(dot(error, underway) / squared, 0.0, 1.0) * underway : error;
}

// The anchor turns by a tick's worth at a time, and is never far from the tool. At such angles the first
// terms of the series are as good as the trigonometry, which would be a tenth of a jog step.

Pose displaced(const Pose& pose, const Twist& by) {
  const Vec3 tangent = (0.5 + dot(by.angular, by.angular) / 24) * by.angular;
  const Quat q = Quat{tangent.x, tangent.y, tangent.z, 1} * pose.rotation;
  const double k = 1 / std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
  return {pose.position + by.linear, {k * q.x, k * q.y, k * q.z, k * q.w}};
}

Vec3 smallTurn(const Quat& q) { return std::copysign(2.0, q.w) * Vec3{q.x, q.y, q.z}; }

}  // namespace

void JogAnchor::reset() {
  X_WA_.reset();
  underway_ = {};
}

void JogAnchor::advance(const Twist& v_WT_W, double dt_s) {
  if (!X_WA_ || !(dt_s > 0 && std::isfinite(dt_s))) return;
  X_WA_ = displaced(*X_WA_, dt_s * v_WT_W);
  underway_ = (kLongestLag_s / (kLongestLag_s + dt_s)) * (underway_ + dt_s * v_WT_W);
}

Twist JogAnchor::correction(const Pose& X_WT, double speed_mps) {
  if (!X_WA_) X_WA_ = X_WT;
  const Twist error{withoutLag(X_WA_->position - X_WT.position, underway_.linear),
                    withoutLag(smallTurn(X_WA_->rotation * inverse(X_WT.rotation)), underway_.angular)};
  const Twist leashed{atMost(error.linear, kLeash_levers * lever_m_), atMost(error.angular, kLeash_levers)};
  if (leashed != error) X_WA_ = displaced(*X_WA_, leashed - error);
  const double most_mps = kShareOfSpeed * speed_mps;
  return {atMost(kGain_per_s * leashed.linear, most_mps),
          atMost(kGain_per_s * leashed.angular, most_mps / lever_m_)};
}

}  // namespace reins
