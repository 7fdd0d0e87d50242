#pragma once

// Plain geometry for code that needs no matrices. X_AB is the pose of frame B in frame A, so that
// X_AC = X_AB * X_BC. W is the world and T the tool.

#include <cmath>
#include <limits>

namespace reins {

/// What was not observed. It is never drawn, stored or exported as zero.
inline constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

struct Vec3 {
  double x = 0, y = 0, z = 0;

  constexpr double& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
  constexpr double operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
  bool operator==(const Vec3&) const = default;
};

constexpr Vec3 operator+(const Vec3& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(const Vec3& a, const Vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(const Vec3& a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator*(double k, const Vec3& a) { return {k * a.x, k * a.y, k * a.z}; }
constexpr double dot(const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(const Vec3& a, const Vec3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double norm(const Vec3& a) { return std::sqrt(dot(a, a)); }
inline bool isFinite(const Vec3& a) { return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z); }

/// A unit quaternion.
struct Quat {
  double x = 0, y = 0, z = 0, w = 1;
  bool operator==(const Quat&) const = default;
};

constexpr Quat operator*(const Quat& a, const Quat& b) {
  return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
          a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}
constexpr Quat inverse(const Quat& q) { return {-q.x, -q.y, -q.z, q.w}; }

/// Rotates a vector.
constexpr Vec3 operator*(const Quat& q, const Vec3& v) {
  const Vec3 axis{q.x, q.y, q.z};
  const Vec3 t = 2 * cross(axis, v);
  return v + q.w * t + cross(axis, t);
}

Quat fromAxisAngle(const Vec3& unit_axis, double angle_rad);

/// Roll, pitch and yaw about the fixed X, Y and Z axes, as in URDF.
Quat fromRpy(const Vec3& rpy_rad);
Vec3 toRpy(const Quat& q);

/// Axis times angle, the short way round.
Vec3 toRotationVector(const Quat& q);
Quat fromRotationVector(const Vec3& rotation_rad);

struct Pose {
  Vec3 position;  // m
  Quat rotation;
  bool operator==(const Pose&) const = default;
};

constexpr Vec3 operator*(const Pose& X_AB, const Vec3& p_B) { return X_AB.position + X_AB.rotation * p_B; }
constexpr Pose operator*(const Pose& X_AB, const Pose& X_BC) {
  return {X_AB * X_BC.position, X_AB.rotation * X_BC.rotation};
}
constexpr Pose inverse(const Pose& X_AB) {
  const Quat R_BA = inverse(X_AB.rotation);
  return {-(R_BA * X_AB.position), R_BA};
}

/// The velocity of a frame's origin, and its turning rate.
struct Twist {
  Vec3 linear;   // m/s
  Vec3 angular;  // rad/s

  constexpr double& operator[](int axis) { return axis < 3 ? linear[axis] : angular[axis - 3]; }
  constexpr double operator[](int axis) const { return axis < 3 ? linear[axis] : angular[axis - 3]; }
  bool operator==(const Twist&) const = default;
};

constexpr Twist operator+(const Twist& a, const Twist& b) {
  return {a.linear + b.linear, a.angular + b.angular};
}
constexpr Twist operator-(const Twist& a, const Twist& b) {
  return {a.linear - b.linear, a.angular - b.angular};
}
constexpr Twist operator*(double k, const Twist& v) { return {k * v.linear, k * v.angular}; }

/// The same motion of the same point, in the axes of A instead of B.
constexpr Twist operator*(const Quat& R_AB, const Twist& v_B) {
  return {R_AB * v_B.linear, R_AB * v_B.angular};
}

struct Wrench {
  Vec3 force;   // N
  Vec3 torque;  // N m
};

inline constexpr Vec3 kUnknownVec3{kUnknown, kUnknown, kUnknown};
inline constexpr Pose kUnknownPose{kUnknownVec3, {kUnknown, kUnknown, kUnknown, kUnknown}};
inline constexpr Twist kUnknownTwist{kUnknownVec3, kUnknownVec3};
inline constexpr Wrench kUnknownWrench{kUnknownVec3, kUnknownVec3};

}  // namespace reins
