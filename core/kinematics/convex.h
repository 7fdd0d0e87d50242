#pragma once

#include <vector>

#include "core/model/mesh.h"

namespace reins {

/// A convex solid in its own frame. A mesh counts as the hull of up to 256 of its outermost vertices.
class Convex {
 public:
  explicit Convex(const LoadedShape& loaded);
  /// The hull of at least one point.
  explicit Convex(const std::vector<Vec3>& points) { takeOutermost(points); }

  /// The solid is a core grown by this radius: a sphere's core is a point.
  double rounding() const { return type_ == ShapeType::Sphere ? radius_m_ : 0; }
  /// Zero unless it is a cylinder, whose axis is Z.
  double cylinderRadius() const { return type_ == ShapeType::Cylinder ? radius_m_ : 0; }
  double halfLength() const { return half_size_m_.z; }
  /// The core's farthest point in a direction.
  Vec3 support(const Vec3& direction) const;

  /// A ball that holds the solid.
  const Vec3& centre() const { return centre_; }
  double boundingRadius() const { return bounding_radius_m_; }

 private:
  void takeOutermost(const std::vector<Vec3>& all);

  ShapeType type_ = ShapeType::Mesh;
  Vec3 half_size_m_;
  double radius_m_ = 0;
  std::vector<Vec3> points_;
  Vec3 centre_;
  double bounding_radius_m_ = 0;
};

struct Separation {
  double distance_m = 0;  // Negative if they overlap; the depth is then an upper bound.
  Vec3 point_a;           // The nearest points, in world.
  Vec3 point_b;
  Vec3 normal;  // The unit direction in which A gets away from B.
};

/// Nothing if the solids are more than `range_m` apart, which is quicker to find out.
std::optional<Separation> separation(const Convex& a, const Pose& X_WA, const Convex& b, const Pose& X_WB,
                                     double range_m = kUnlimited);

/// The same, for solids that are measured again and again. `axis_W` is the separating axis of the last call
/// that found nothing, and any unit vector at first. It is tried first, and never changes the answer.
std::optional<Separation> separation(const Convex& a, const Pose& X_WA, const Convex& b, const Pose& X_WB,
                                     double range_m, Vec3& axis_W);

}  // namespace reins
