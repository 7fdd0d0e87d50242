#include "core/kinematics/convex.h"

#include <algorithm>
#include <array>
#include <numbers>

#include "core/kinematics/mesh_pieces.h"

namespace reins {
namespace {

struct Placed {
  const Convex& solid;
  const Pose& X_WS;

  Vec3 support(const Vec3& direction_W) const {
    return X_WS * solid.support(inverse(X_WS.rotation) * direction_W);
  }
};

/// A point of the set of differences A - B, with the point of A that it came from.
struct Corner {
  Vec3 difference;
  Vec3 on_a;
};

/// The weights of the point nearest to the origin in the span of 1 to 4 corners. False if it is outside them.
bool weighCorners(const std::array<Corner, 4>& corners, std::size_t count, std::array<double, 4>& weights) {
  const Vec3& p = corners[0].difference;
  const Vec3 u = corners[1].difference - p;
  const Vec3 v = corners[2].difference - p;
  const Vec3 w = corners[3].difference - p;
  weights = {};
  if (count == 2) {
    weights[1] = -dot(p, u) / dot(u, u);
  } else if (count == 3) {
    const Vec3 normal = cross(u, v);
    weights[1] = dot(cross(v, p), normal) / dot(normal, normal);
    weights[2] = dot(cross(p, u), normal) / dot(normal, normal);
  } else if (count == 4) {
    const double volume = dot(u, cross(v, w));
    if (std::abs(volume) < 1e-12 * norm(u) * norm(v) * norm(w)) return false;
    weights = {0, -dot(p, cross(v, w)) / volume, -dot(p, cross(w, u)) / volume,
               -dot(p, cross(u, v)) / volume};
  }
  weights[0] = 1 - weights[1] - weights[2] - weights[3];
  return std::all_of(weights.begin(), weights.end(), [](double weight) { return weight >= 0; });
}

/// The simplex of the algorithm of Gilbert, Johnson and Keerthi.
struct Simplex {
  std::array<Corner, 4> corners;
  std::size_t count = 0;
  Corner nearest;

  /// Keeps the face with the new corner that is nearest to the origin. False if that is no progress.
  bool add(const Corner& corner) {
    const Simplex old = *this;
    bool improved = false;
    for (unsigned kept = 0; kept < 1U << old.count; ++kept) {
      Simplex face{{corner}, 1, {}};
      for (std::size_t i = 0; i < old.count; ++i) {
        if ((kept >> i & 1U) != 0) face.corners[face.count++] = old.corners[i];
      }
      std::array<double, 4> weights{};
      if (!weighCorners(face.corners, face.count, weights)) continue;
      for (std::size_t i = 0; i < face.count; ++i) {
        face.nearest.difference = face.nearest.difference + weights[i] * face.corners[i].difference;
        face.nearest.on_a = face.nearest.on_a + weights[i] * face.corners[i].on_a;
      }
      if (count > 0 && norm(face.nearest.difference) >= norm(nearest.difference)) continue;
      *this = face;
      improved = true;
    }
    return improved;
  }
};

/// For cores that overlap: the shortest way out along the solids' own axes or the line of their centres.
Separation wayOut(const Placed& a, const Placed& b, const Vec3& between_centres) {
  Separation best{.distance_m = -kUnlimited};
  const auto consider = [&](const Vec3& normal) {
    const Vec3 on_a = a.support(-normal);
    const double distance_m = dot(on_a - b.support(normal), normal);
    if (distance_m > best.distance_m) best = {distance_m, on_a, on_a - distance_m * normal, normal};
  };
  for (const Quat& rotation : {b.X_WS.rotation, a.X_WS.rotation}) {
    for (const Vec3& own_axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
      const Vec3 axis = rotation * own_axis;
      consider(axis);
      consider(-axis);
      const Vec3 sideways = between_centres - dot(between_centres, axis) * axis;
      if (norm(sideways) > 1e-9) consider((1 / norm(sideways)) * sideways);
    }
  }
  if (norm(between_centres) > 1e-9) consider((1 / norm(between_centres)) * between_centres);
  return best;
}

std::optional<Separation> betweenCores(const Placed& a, const Placed& b, const Vec3& between_centres,
                                       double range_m) {
  constexpr int kMostSteps = 48;
  constexpr double kPrecision_m = 1e-8;
  Simplex simplex;
  Vec3 normal = norm(between_centres) > 0 ? (1 / norm(between_centres)) * between_centres : Vec3{1, 0, 0};
  double distance_m = kUnlimited;
  for (int step = 0; step < kMostSteps; ++step) {
    const Vec3 on_a = a.support(-normal);
    const Corner corner{on_a - b.support(normal), on_a};
    const double at_least_m = dot(corner.difference, normal);
    if (at_least_m > range_m) return std::nullopt;
    if (distance_m - at_least_m < kPrecision_m || !simplex.add(corner)) break;
    distance_m = norm(simplex.nearest.difference);
    if (simplex.count == 4 || distance_m < kPrecision_m) return wayOut(a, b, between_centres);
    normal = (1 / distance_m) * simplex.nearest.difference;
  }
  if (distance_m > range_m) return std::nullopt;
  return Separation{distance_m, simplex.nearest.on_a, simplex.nearest.on_a - simplex.nearest.difference,
                    normal};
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
  auto found = betweenCores({a, X_WA}, {b, X_WB}, X_WA * a.centre() - X_WB * b.centre(),
                            range_m + a.rounding() + b.rounding());
  if (!found) return std::nullopt;
  found->distance_m -= a.rounding() + b.rounding();
  found->point_a = found->point_a - a.rounding() * found->normal;
  found->point_b = found->point_b + b.rounding() * found->normal;
  return found;
}

}  // namespace reins
