#include "core/kinematics/simplex.h"

#include <cmath>
#include <limits>

namespace reins {
namespace {

constexpr double kFar = std::numeric_limits<double>::infinity();

/// The point `apex + sum of weights * edges` of a face that has the apex. An edge that it lacks weighs 0.
struct Foot {
  std::array<double, 3> weights{};
  double squared_m2 = kFar;  // From the origin.
};

/// Finds the nearest point among the faces at the apex. Where the origin's foot lies outside a face, only the
/// sides that it lies beyond can hold that point.
struct FaceSearch {
  Vec3 apex;
  std::array<Vec3, 3> edges;
  Foot best;

  void consider(const std::array<double, 3>& weights) {
    const Vec3 point = apex + weights[0] * edges[0] + weights[1] * edges[1] + weights[2] * edges[2];
    if (dot(point, point) < best.squared_m2) best = {weights, dot(point, point)};
  }

  void segment(std::size_t i) {
    const double weight = -dot(apex, edges[i]) / dot(edges[i], edges[i]);
    if (weight > 1) return;
    std::array<double, 3> weights{};
    weights[i] = weight > 0 ? weight : 0;
    consider(weights);
  }

  void triangle(std::size_t i, std::size_t j) {
    const Vec3 normal = cross(edges[i], edges[j]);
    const Vec3 across = (1 / dot(normal, normal)) * cross(normal, apex);
    std::array<double, 3> weights{};
    weights[i] = -dot(across, edges[j]);
    weights[j] = dot(across, edges[i]);
    if (weights[i] >= 0 && weights[j] >= 0 && weights[i] + weights[j] <= 1) return consider(weights);
    const bool both = !(weights[i] < 0 || weights[j] < 0);  // It is flat, or rounding has misled us.
    if (both || weights[j] < 0) segment(i);
    if (both || weights[i] < 0) segment(j);
  }

  void tetrahedron() {
    const auto& [u, v, w] = edges;
    const double volume = dot(u, cross(v, w));
    const bool flat = volume * volume < 1e-24 * dot(u, u) * dot(v, v) * dot(w, w);
    const double scale = flat ? 0 : -1 / volume;
    const std::array weights{scale * dot(apex, cross(v, w)), scale * dot(apex, cross(w, u)),
                             scale * dot(apex, cross(u, v))};
    const bool inward = weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0;
    if (!flat && inward && weights[0] + weights[1] + weights[2] <= 1) return consider(weights);
    for (std::size_t i = 0; i < 3; ++i) {
      if (inward || weights[i] < 0) triangle((i + 1) % 3, (i + 2) % 3);
    }
  }
};

}  // namespace

bool Simplex::add(const Corner& corner) {
  const double before_m2 = count_ == 0 ? kFar : dot(nearest_.difference, nearest_.difference);
  FaceSearch search{corner.difference, {}, {.squared_m2 = before_m2}};
  for (std::size_t i = 0; i < count_; ++i) search.edges[i] = corners_[i].difference - corner.difference;
  if (count_ == 0) search.consider({});
  if (count_ == 1) search.segment(0);
  if (count_ == 2) search.triangle(0, 1);
  if (count_ == 3) search.tetrahedron();
  if (!(search.best.squared_m2 < before_m2)) return false;

  nearest_ = corner;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count_; ++i) {
    const double weight = search.best.weights[i];
    if (weight == 0) continue;
    nearest_.difference = nearest_.difference + weight * search.edges[i];
    nearest_.on_a = nearest_.on_a + weight * (corners_[i].on_a - corner.on_a);
    corners_[kept++] = corners_[i];
  }
  corners_[kept] = corner;
  count_ = kept + 1;
  return true;
}

}  // namespace reins
