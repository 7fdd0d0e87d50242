#include "core/kinematics/convex.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

#include "core/kinematics/mesh_pieces.h"
#include "core/kinematics/simplex.h"

namespace reins {
namespace {

/// A solid in the world, as a core grown by a radius. A cylinder may stand in as its axis grown by its
/// radius. That capsule holds it, shares its side, and needs far fewer steps than a round surface does.
class Placed {
 public:
  Placed(const Convex& solid, const Pose& X_WS)
      : solid_(solid), origin_(X_WS.position), capsule_(solid.cylinderRadius() > 0) {
    const auto [x, y, z, w] = X_WS.rotation;
    axes_ = {Vec3{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
             Vec3{2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
             Vec3{2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)}};
  }

  const std::array<Vec3, 3>& axes() const { return axes_; }
  Vec3 centre() const { return inWorld(solid_.centre()); }
  double rounding() const { return capsule_ ? solid_.cylinderRadius() : solid_.rounding(); }

  Vec3 support(const Vec3& direction_W) const {
    const double along = dot(axes_[2], direction_W);
    if (capsule_) return origin_ + std::copysign(solid_.halfLength(), along) * axes_[2];
    return inWorld(solid_.support({dot(axes_[0], direction_W), dot(axes_[1], direction_W), along}));
  }

  /// Gives up the capsule, unless the gap that was found lies at its side. Returns whether it did.
  bool sharpenFor(const Separation& found) {
    const bool at_side = found.distance_m > 0 && std::abs(dot(found.normal, axes_[2])) < 1e-9;
    return !at_side && std::exchange(capsule_, false);
  }

 private:
  Vec3 inWorld(const Vec3& p_S) const {
    return origin_ + p_S.x * axes_[0] + p_S.y * axes_[1] + p_S.z * axes_[2];
  }

  const Convex& solid_;
  Vec3 origin_;
  std::array<Vec3, 3> axes_;
  bool capsule_;
};

/// For cores that overlap: the shortest way out along the solids' own axes or the line of their centres.
Separation wayOut(const Placed& a, const Placed& b) {
  const Vec3 between_centres = a.centre() - b.centre();
  Separation best{.distance_m = -kUnlimited};
  const auto consider = [&](const Vec3& normal) {
    const Vec3 on_a = a.support(-normal);
    const double distance_m = dot(on_a - b.support(normal), normal);
    if (distance_m > best.distance_m) best = {distance_m, on_a, on_a - distance_m * normal, normal};
  };
  for (const Placed* solid : {&b, &a}) {
    for (const Vec3& axis : solid->axes()) {
      consider(axis);
      consider(-axis);
      const Vec3 sideways = between_centres - dot(between_centres, axis) * axis;
      if (norm(sideways) > 1e-9) consider((1 / norm(sideways)) * sideways);
    }
  }
  if (norm(between_centres) > 1e-9) consider((1 / norm(between_centres)) * between_centres);
  return best;
}

/// `normal` is a first guess, and ends as the last direction that was tried.
std::optional<Separation> betweenCores(const Placed& a, const Placed& b, Vec3& normal, double range_m) {
  constexpr int kMostSteps = 48;
  constexpr double kPrecision_m = 1e-8;
  Simplex simplex;
  double distance_m = kUnlimited;
  for (int step = 0; step < kMostSteps; ++step) {
    const Vec3 on_a = a.support(-normal);
    const Simplex::Corner corner{on_a - b.support(normal), on_a};
    const double at_least_m = dot(corner.difference, normal);
    if (at_least_m > range_m) return std::nullopt;
    if (distance_m - at_least_m < kPrecision_m || !simplex.add(corner)) break;
    distance_m = norm(simplex.nearest().difference);
    if (simplex.enclosesOrigin() || distance_m < kPrecision_m) return wayOut(a, b);
    normal = (1 / distance_m) * simplex.nearest().difference;
  }
  if (distance_m > range_m) return std::nullopt;
  const Simplex::Corner& nearest = simplex.nearest();
  return Separation{distance_m, nearest.on_a, nearest.on_a - nearest.difference, normal};
}

/// Leaves the last direction that it tried in `axis_W`.
std::optional<Separation> searchSeparation(const Convex& a, const Pose& X_WA, const Convex& b,
                                           const Pose& X_WB, double range_m, Vec3& axis_W) {
  Placed one(a, X_WA);
  Placed other(b, X_WB);
  const Vec3 between_centres = one.centre() - other.centre();
  axis_W = norm(between_centres) > 0 ? (1 / norm(between_centres)) * between_centres : Vec3{1, 0, 0};
  while (auto found = betweenCores(one, other, axis_W, range_m + one.rounding() + other.rounding())) {
    found->distance_m -= one.rounding() + other.rounding();
    found->point_a = found->point_a - one.rounding() * found->normal;
    found->point_b = found->point_b + other.rounding() * found->normal;
    const bool sharpened_one = one.sharpenFor(*found);
    if (!other.sharpenFor(*found) && !sharpened_one) return found;
    axis_W = found->normal;
  }
  return std::nullopt;
}

/// How far the solid reaches from the world's origin along a unit direction.
double extentAlong(const Convex& solid, const Pose& X_WS, const Vec3& direction_W) {
  const Vec3 direction_S = inverse(X_WS.rotation) * direction_W;
  return dot(X_WS.position, direction_W) + dot(solid.support(direction_S), direction_S) + solid.rounding();
}

Vec3 farthest(const std::vector<Vec3>& points, const Vec3& direction) {
  const Vec3* best = points.data();
  double most = -kUnlimited;
  for (const Vec3& point : points) {
    if (const double along = dot(point, direction); along > most) {
      most = along;
      best = &point;
    }
  }
  return *best;
}

}  // namespace

Convex::Convex(const LoadedShape& loaded)
    : type_(loaded.shape.type), half_size_m_(0.5 * loaded.shape.size_m), radius_m_(loaded.shape.radius_m) {
  if (type_ == ShapeType::Mesh) {
    takeOutermost(cornersOf(loaded.parts));
    return;
  }
  if (type_ == ShapeType::Cylinder) half_size_m_ = {radius_m_, 0, loaded.shape.length_m / 2};
  bounding_radius_m_ = type_ == ShapeType::Sphere ? radius_m_ : norm(half_size_m_);
}

void Convex::takeOutermost(const std::vector<Vec3>& all) {
  const auto take = [&](const Vec3& direction) {
    const Vec3 point = farthest(all, direction);
    if (std::find(points_.begin(), points_.end(), point) == points_.end()) points_.push_back(point);
    return point;
  };
  Vec3 size;
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 direction;
    direction[axis] = 1;
    const Vec3 high = take(direction);
    const Vec3 low = take(-direction);
    centre_[axis] = (high[axis] + low[axis]) / 2;
    size[axis] = high[axis] - low[axis] + 1e-6;
  }
  // A spiral spreads directions evenly, and dividing by the size spreads them over a long link's sides.
  constexpr int kDirections = 250;
  for (int i = 0; i < kDirections; ++i) {
    const double z = 1 - (2 * i + 1.0) / kDirections;
    const double angle_rad = 2 * std::numbers::pi * std::numbers::phi * i;
    const double level = std::sqrt(1 - z * z);
    take({level * std::cos(angle_rad) / size.x, level * std::sin(angle_rad) / size.y, z / size.z});
  }

  for (const Vec3& point : points_) bounding_radius_m_ = std::max(bounding_radius_m_, norm(point - centre_));
}

Vec3 Convex::support(const Vec3& direction) const {
  if (type_ == ShapeType::Sphere) return {};
  if (type_ == ShapeType::Mesh) return farthest(points_, direction);
  const double z = std::copysign(half_size_m_.z, direction.z);
  if (type_ == ShapeType::Box) {
    return {std::copysign(half_size_m_.x, direction.x), std::copysign(half_size_m_.y, direction.y), z};
  }
  const double level = std::sqrt(direction.x * direction.x + direction.y * direction.y);
  const double k = level > 1e-12 ? radius_m_ / level : 0;
  return {k * direction.x, k * direction.y, z};
}

std::optional<Separation> separation(const Convex& a, const Pose& X_WA, const Convex& b, const Pose& X_WB,
                                     double range_m) {
  Vec3 axis_W;
  return searchSeparation(a, X_WA, b, X_WB, range_m, axis_W);
}

std::optional<Separation> separation(const Convex& a, const Pose& X_WA, const Convex& b, const Pose& X_WB,
                                     double range_m, Vec3& axis_W) {
  if (-extentAlong(a, X_WA, -axis_W) - extentAlong(b, X_WB, axis_W) > range_m) return std::nullopt;
  return searchSeparation(a, X_WA, b, X_WB, range_m, axis_W);
}

}  // namespace reins
