#pragma once

// A table-tennis ball and its table. Everything in this folder is in the table's frame: the origin at the
// centre of the playing surface, x along its length and z up.

#include "core/base/geometry.h"

namespace reins {

inline constexpr double kBallRadiusM = 0.02;
inline constexpr double kBallMassKg = 0.0027;

inline constexpr double kTableHalfLengthM = 1.37;
inline constexpr double kTableHalfWidthM = 0.7625;
inline constexpr double kTableHeightM = 0.76;
inline constexpr double kNetHeightM = 0.1525;
inline constexpr double kNetHalfWidthM = 0.915;

struct Ball {
  Vec3 position;  // Of its centre, m.
  Vec3 velocity;  // m/s
  Vec3 spin;      // rad/s
  bool operator==(const Ball&) const = default;
};

/// How far inside the table's outline a point lies. Negative outside.
inline double insideTableM(const Vec3& point) {
  return std::fmin(kTableHalfLengthM - std::abs(point.x), kTableHalfWidthM - std::abs(point.y));
}

/// Spin in axes that follow the ball's travel over the ground, rad/s.
struct NamedSpin {
  double top = 0;        // Negative is backspin.
  double side = 0;       // About the vertical. Positive curves to the ball's left.
  double corkscrew = 0;  // About the direction of travel.
};

inline NamedSpin namedSpin(const Ball& ball) {
  const double level = std::hypot(ball.velocity.x, ball.velocity.y);
  const Vec3 ahead = level > 0 ? Vec3{ball.velocity.x / level, ball.velocity.y / level, 0} : Vec3{1, 0, 0};
  return {dot(ball.spin, {-ahead.y, ahead.x, 0}), ball.spin.z, dot(ball.spin, ahead)};
}

}  // namespace reins
