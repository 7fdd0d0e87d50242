#pragma once

#include <optional>

#include "core/base/geometry.h"

namespace reins {

/// Nothing unless the length is within 1 % of 1. What people type, such as 0 0 0.71 0.71, is close enough.
inline std::optional<Quat> normalised(const Quat& q) {
  const double length = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
  if (!(std::abs(length - 1) <= 0.01)) return std::nullopt;
  return Quat{q.x / length, q.y / length, q.z / length, q.w / length};
}

/// The shortest rotation that takes Z to a direction; half a turn about X for -Z.
inline Quat turnZOnto(const Vec3& direction) {
  const double level = std::hypot(direction.x, direction.y);
  const Vec3 axis = level > 0 ? Vec3{-direction.y / level, direction.x / level, 0} : Vec3{1, 0, 0};
  return fromAxisAngle(axis, std::atan2(level, direction.z));
}

}  // namespace reins
