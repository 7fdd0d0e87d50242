#include "core/kinematics/mesh_pieces.h"

#include <algorithm>

namespace reins {
namespace {

/// Each three points are a triangle.
using Triangles = std::vector<Vec3>;

Triangles trianglesOf(const std::vector<MeshPart>& parts) {
  Triangles points;
  for (const MeshPart& part : parts) {
    for (const auto& [p, normal] : part.vertices) points.push_back({p[0], p[1], p[2]});
  }
  return points;
}

std::vector<Vec3> withoutRepeats(std::vector<Vec3> points) {
  std::sort(points.begin(), points.end(),
            [](const Vec3& a, const Vec3& b) { return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z); });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  return points;
}

/// What lies where side * (p[axis] - at) is not negative.
Triangles clipped(const Triangles& points, int axis, double at, double side) {
  Triangles kept;
  std::vector<Vec3> polygon;
  for (std::size_t first = 0; first + 2 < points.size(); first += 3) {
    polygon.clear();
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec3& from = points[first + i];
      const Vec3& to = points[first + (i + 1) % 3];
      const bool inside = side * (from[axis] - at) >= 0;
      if (inside) polygon.push_back(from);
      if (inside != (side * (to[axis] - at) >= 0))
        polygon.push_back(from + ((at - from[axis]) / (to[axis] - from[axis])) * (to - from));
    }
    for (std::size_t i = 2; i < polygon.size(); ++i)
      kept.insert(kept.end(), {polygon[0], polygon[i - 1], polygon[i]});
  }
  return kept;
}

void cut(Triangles points, int times, std::vector<std::vector<Vec3>>& pieces) {
  if (points.empty()) return;
  if (times == 0) {
    pieces.push_back(withoutRepeats(std::move(points)));
    return;
  }
  int longest = 0;
  Vec3 size;
  Vec3 middle;
  for (int axis = 0; axis < 3; ++axis) {
    const auto [low, high] = std::minmax_element(
        points.begin(), points.end(), [axis](const Vec3& a, const Vec3& b) { return a[axis] < b[axis]; });
    size[axis] = (*high)[axis] - (*low)[axis];
    middle[axis] = (*low)[axis] + size[axis] / 2;
    if (size[axis] > size[longest]) longest = axis;
  }
  for (const double side : {1.0, -1.0})
    cut(clipped(points, longest, middle[longest], side), times - 1, pieces);
}

}  // namespace

std::vector<Vec3> cornersOf(const std::vector<MeshPart>& parts) { return withoutRepeats(trianglesOf(parts)); }

std::vector<std::vector<Vec3>> cornersOfPieces(const std::vector<MeshPart>& parts) {
  std::vector<std::vector<Vec3>> pieces;
  cut(trianglesOf(parts), 4, pieces);
  return pieces;
}

}  // namespace reins
