#include "core/base/geometry.h"

namespace reins {

Quat fromAxisAngle(const Vec3& unit_axis, double angle_rad) {
  const Vec3 v = std::sin(angle_rad / 2) * unit_axis;
  return {v.x, v.y, v.z, std::cos(angle_rad / 2)};
}

Quat fromRpy(const Vec3& rpy_rad) {
  return fromAxisAngle({0, 0, 1}, rpy_rad.z) * fromAxisAngle({0, 1, 0}, rpy_rad.y) *
         fromAxisAngle({1, 0, 0}, rpy_rad.x);
}

Vec3 toRpy(const Quat& q) {
  const Vec3 x_axis = q * Vec3{1, 0, 0};
  const double level = std::hypot(x_axis.x, x_axis.y);
  const double pitch = std::atan2(-x_axis.z, level);
  // With X vertical, yaw and roll are one freedom, and roll takes all of it.
  const double yaw = level < 1e-12 ? 0 : std::atan2(x_axis.y, x_axis.x);
  const Vec3 y_axis = inverse(fromRpy({0, pitch, yaw})) * (q * Vec3{0, 1, 0});
  return {std::atan2(y_axis.z, y_axis.y), pitch, yaw};
}

Vec3 toRotationVector(const Quat& q) {
  const Vec3 v = (q.w < 0 ? -1.0 : 1.0) * Vec3{q.x, q.y, q.z};
  const double sine = norm(v);
  return (sine < 1e-12 ? 2 : 2 * std::atan2(sine, std::abs(q.w)) / sine) * v;
}

Quat fromRotationVector(const Vec3& rotation_rad) {
  const double angle_rad = norm(rotation_rad);
  return angle_rad == 0 ? Quat{} : fromAxisAngle((1 / angle_rad) * rotation_rad, angle_rad);
}

}  // namespace reins
