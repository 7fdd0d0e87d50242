#include "core/kinematics/clearance.h"

#include <algorithm>

#include "core/base/preconditions.h"
#include "core/kinematics/mesh_pieces.h"
#include "core/kinematics/postures.h"
#include "core/text/text.h"

namespace reins {
namespace {

constexpr std::size_t kMaxShapePairs = 200'000;

// This near to its margin, a mesh counts by its pieces instead of its hull.
constexpr double kCloseFit_m = 0.01;

bool fartherThan(const Vec3& a, const Vec3& b, double distance_m) {
  return dot(a - b, a - b) > distance_m * distance_m;
}

Vec3 velocityAt(const Vec3& point_W, const Pose& X_WL, const Twist& v_WL_W) {
  return v_WL_W.linear + cross(v_WL_W.angular, point_W - X_WL.position);
}

Result<> check(const Robot& robot, const JogSettings& settings) {
  for (const auto& [first, second] : settings.ignored_link_pairs) {
    REINS_TRY(robot.requireLink(first));
    REINS_TRY(robot.requireLink(second));
  }
  if (settings.table && !(std::isfinite(settings.table->height_m) && settings.table->margin_m >= 0))
    return badInput("the table needs a finite height and a margin that is not negative");
  std::vector<Obstacle> all = settings.obstacles;
  all.insert(all.end(), settings.graspable.begin(), settings.graspable.end());
  for (const auto& [name, shape] : all) {
    if (shape.type == ShapeType::Mesh)
      return badInput("obstacle " + inQuotes(name) + " must be a box, cylinder or sphere");
    const Vec3& size = shape.size_m;
    const bool sized =
        size.x >= 0 && size.y >= 0 && size.z >= 0 && shape.radius_m >= 0 && shape.length_m >= 0;
    if (!sized || !isFinite(shape.X_LS * size)) {
      return badInput("obstacle " + inQuotes(name) + " needs a finite pose and a size that is not negative");
    }
  }
  return {};
}

/// A link's shapes, or a stand-in if the whole robot has none; and the tool's point on the tip.
std::vector<LoadedShape> shapesOf(const Robot& robot, const Arm& arm, std::size_t link, bool robot_is_bare,
                                  std::vector<std::string>& warnings) {
  std::vector<LoadedShape> shapes = loadShapes(robot, link, ShapeUse::Collision, warnings);
  if (robot_is_bare && link != 0) {
    for (Shape& shape : standInShapes(robot, link)) shapes.push_back({std::move(shape), {}});
  }
  if (link == arm.tipLink()) shapes.push_back({{.type = ShapeType::Sphere, .X_LS = arm.toolOffset()}, {}});
  return shapes;
}

}  // namespace

Result<Clearance> Clearance::make(const Robot& robot, const Arm& arm, const JogSettings& settings) {
  REINS_TRY(check(robot, settings));
  std::vector<std::string> joints = arm.jointNames();
  if (!settings.gripper_joint.empty()) joints.push_back(settings.gripper_joint);
  REINS_ASSIGN(LinkPoses poses, LinkPoses::make(robot, joints));
  Clearance clearance(robot, std::move(poses));
  clearance.arm_size_ = arm.size();
  for (const std::string& name : joints)
    clearance.q_.push_back(robot.joints[*robot.findJoint(name)].neutralValue());
  clearance.gradient_.resize(joints.size());
  if (!settings.self_collision && settings.obstacles.empty() && settings.graspable.empty() && !settings.table)
    return clearance;

  const bool bare = std::all_of(robot.links.begin(), robot.links.end(), [](const Link& link) {
    return link.collisions.empty() && link.visuals.empty();
  });
  for (std::size_t link = 0; link < robot.links.size(); ++link) {
    clearance.addBody(robot.links[link].name, link, false,
                      shapesOf(robot, arm, link, bare, clearance.warnings_));
  }
  for (const Obstacle& obstacle : settings.obstacles)
    clearance.addBody(obstacle.name, 0, true, {{obstacle.shape, {}}});
  for (const Obstacle& obstacle : settings.graspable) {
    clearance.addBody(obstacle.name, 0, true, {{obstacle.shape, {}}});
    clearance.bodies_.back().is_graspable = true;
  }
  if (settings.table)
    clearance.bodies_.push_back(
        {.name = "table", .is_obstacle = true, .table_height_m = settings.table->height_m});
  clearance.pairBodies(robot, settings);

  std::size_t shape_pairs = 0;
  for (Pair& pair : clearance.pairs_) {
    pair.first_solid_pair = shape_pairs;
    shape_pairs += clearance.bodies_[pair.a].solids.size() *
                   std::max<std::size_t>(1, clearance.bodies_[pair.b].solids.size());
  }
  if (shape_pairs > kMaxShapePairs) {
    return badInput(robot.source_name + ": more than " + std::to_string(kMaxShapePairs) +
                    " pairs of collision shapes; use fewer, or turn self-collision off in a profile");
  }
  clearance.solid_pairs_.resize(shape_pairs);
  clearance.found_.reserve(shape_pairs);
  clearance.dropPairsThatAlwaysTouch(arm);
  return clearance;
}

void Clearance::addBody(std::string name, std::size_t link, bool is_obstacle,
                        const std::vector<LoadedShape>& shapes) {
  if (shapes.empty()) return;
  Body body{std::move(name), link, is_obstacle};
  for (const LoadedShape& loaded : shapes) {
    Solid& solid = body.solids.emplace_back(Solid{Convex(loaded), loaded.shape.X_LS});
    for (const auto& corners : cornersOfPieces(loaded.parts)) solid.pieces.emplace_back(corners);
    body.centre_L =
        body.centre_L + (1.0 / static_cast<double>(shapes.size())) * (solid.X_LS * solid.convex.centre());
  }
  for (const Solid& solid : body.solids) {
    body.radius_m = std::max(body.radius_m, norm(solid.X_LS * solid.convex.centre() - body.centre_L) +
                                                solid.convex.boundingRadius());
  }
  bodies_.push_back(std::move(body));
}

void Clearance::pairBodies(const Robot& robot, const JogSettings& settings) {
  // Links that no joint of the arm parts are one group, named by its first link. So fingers may meet.
  std::vector<std::size_t> group(robot.links.size());
  for (const Joint& joint : robot.joints) {
    const bool of_arm = poses_.drives()[joint.child - 1].coordinate.value_or(arm_size_) < arm_size_;
    group[joint.child] = of_arm ? joint.child : group[joint.parent];
  }
  // A group without shapes, such as the cross of a universal joint, does not keep its neighbours apart.
  std::vector<bool> has_shapes(robot.links.size());
  for (const Body& body : bodies_) has_shapes[group[body.link]] = true;
  const auto above = [&](std::size_t first) {
    do first = group[robot.joints[first - 1].parent];
    while (first != 0 && !has_shapes[first]);
    return first;
  };
  const auto ignored = [&](const Body& a, const Body& b) {
    const auto& pairs = settings.ignored_link_pairs;
    return std::any_of(pairs.begin(), pairs.end(), [&](const auto& names) {
      return std::minmax(names.first, names.second) == std::minmax(a.name, b.name);
    });
  };
  for (std::size_t a = 0; a < bodies_.size() && pairs_.size() <= kMaxShapePairs; ++a) {
    const std::size_t own = group[bodies_[a].link];
    for (std::size_t b = 0; b < bodies_.size() && own != 0; ++b) {
      const std::size_t other = group[bodies_[b].link];
      if (bodies_[b].is_obstacle) {
        const double margin_m =
            bodies_[b].table_height_m ? settings.table->margin_m : settings.obstacle_margin_m;
        pairs_.push_back({a, b, margin_m, bodies_[b].name});
      } else if (settings.self_collision && other < own && other != above(own) &&
                 !ignored(bodies_[a], bodies_[b])) {
        pairs_.push_back({a, b, settings.self_margin_m, bodies_[a].name + " and " + bodies_[b].name});
      }
    }
  }
}

void Clearance::dropPairsThatAlwaysTouch(const Arm& arm) {
  constexpr int kPostures = 64;
  const auto touching = [&](Pair& pair) {
    found_.clear();
    measure(pair, 0);
    return !found_.empty();
  };
  std::vector<int> touches(pairs_.size());
  std::vector<double> q(arm.size());
  PostureSampler sampler;
  for (int posture = 0; posture < kPostures; ++posture) {
    sampler.draw(arm, q);
    place(q);
    for (std::size_t i = 0; i < pairs_.size(); ++i) touches[i] += touching(pairs_[i]) ? 1 : 0;
  }
  // Links that touch even in the posture in which the robot was drawn need less evidence.
  for (std::size_t i = 0; i < q.size(); ++i) q[i] = arm.joints()[i].neutralValue();
  place(q);
  // Only the shoulder is excused from an obstacle: it may stand on a table that it can never leave.
  const std::size_t second_link = arm.joints()[std::min<std::size_t>(1, arm.size() - 1)].child;
  std::vector<Pair> kept;
  for (std::size_t i = 0; i < pairs_.size(); ++i) {
    const bool by_design = bodies_[pairs_[i].b].is_obstacle
                               ? touches[i] == kPostures && bodies_[pairs_[i].a].link <= second_link
                               : touches[i] > (touching(pairs_[i]) ? kPostures / 4 : kPostures * 3 / 5);
    if (!by_design) kept.push_back(std::move(pairs_[i]));
  }
  pairs_ = std::move(kept);
}

void Clearance::setGripper(double position) {
  if (q_.size() > arm_size_ && std::isfinite(position)) q_.back() = position;
}

void Clearance::place(std::span<const double> q) {
  std::copy_n(q.begin(), arm_size_, q_.begin());
  ++placings_;
  const auto X_WL = poses_.update(q_);
  for (Body& body : bodies_) {
    body.centre_W = X_WL[body.link] * body.centre_L;
    for (Solid& solid : body.solids) {
      solid.X_WS = X_WL[body.link] * solid.X_LS;
      solid.centre_W = solid.X_WS * solid.convex.centre();
    }
  }
}

std::optional<Separation> Clearance::betweenPieces(const Solid& a, const Solid& b, double range_m) {
  std::optional<Separation> nearest;
  const Pose X_BA = inverse(b.X_WS) * a.X_WS;
  for (const Convex& one : a.closeFit()) {
    const Vec3 centre_B = X_BA * one.centre();
    for (const Convex& other : b.closeFit()) {
      if (fartherThan(centre_B, other.centre(), one.boundingRadius() + other.boundingRadius() + range_m))
        continue;
      const auto found = separation(one, a.X_WS, other, b.X_WS, range_m);
      if (!found || (nearest && nearest->distance_m <= found->distance_m)) continue;
      nearest = found;
      range_m = std::max(found->distance_m, 0.0);
    }
  }
  return nearest;
}

void Clearance::measure(Pair& pair, double range_m) {
  const Body& a = bodies_[pair.a];
  const Body& b = bodies_[pair.b];
  const double from_centre_m =
      b.table_height_m ? a.centre_W.z - *b.table_height_m : norm(a.centre_W - b.centre_W) - b.radius_m;
  const double least_slack_m = from_centre_m - a.radius_m - pair.margin_m;
  pair.measured_m = std::max(range_m, least_slack_m);
  if (least_slack_m > range_m) return;
  range_m += pair.margin_m;
  if (b.table_height_m) return measureToTable(pair, range_m);
  std::size_t index = pair.first_solid_pair;
  for (const Solid& one : a.solids) {
    for (const Solid& other : b.solids) {
      SolidPair& solids = solid_pairs_[index++];
      if (solids.found_at == placings_ || (b.is_graspable && one.convex.boundingRadius() == 0)) continue;
      const double bounds_m = one.convex.boundingRadius() + other.convex.boundingRadius();
      if (fartherThan(one.centre_W, other.centre_W, bounds_m + range_m)) continue;
      auto found = separation(one.convex, one.X_WS, other.convex, other.X_WS, range_m, solids.axis_W);
      const double close_m = pair.margin_m + kCloseFit_m;
      if (found && found->distance_m < close_m && !(one.pieces.empty() && other.pieces.empty())) {
        found = betweenPieces(one, other, std::min(range_m, close_m));
      }
      if (found) {
        solids.found_at = placings_;
        found_.push_back({*found, a.link, b.is_obstacle ? std::nullopt : std::optional(b.link), pair.label,
                          pair.margin_m});
      }
    }
  }
}

void Clearance::measureToTable(const Pair& pair, double range_m) {
  constexpr Vec3 kUp{0, 0, 1};
  const Body& body = bodies_[pair.a];
  const double height_m = *bodies_[pair.b].table_height_m;
  std::size_t index = pair.first_solid_pair;
  for (const Solid& solid : body.solids) {
    SolidPair& solids = solid_pairs_[index++];
    if (solids.found_at == placings_) continue;
    const Vec3 lowest_W = solid.X_WS * solid.convex.support(inverse(solid.X_WS.rotation) * -kUp) -
                          solid.convex.rounding() * kUp;
    const double distance_m = lowest_W.z - height_m;
    if (distance_m > range_m) continue;
    solids.found_at = placings_;
    found_.push_back({.separation = {distance_m, lowest_W, lowest_W - distance_m * kUp, kUp},
                      .link = body.link,
                      .label = pair.label,
                      .margin_m = pair.margin_m,
                      .at_table = true});
  }
}

std::span<const Proximity> Clearance::near(std::span<const double> q, double obstacle_range_m,
                                           double self_range_m) {
  requireAtLeast(arm_size_, "Clearance::near", q);
  found_.clear();
  if (!pairs_.empty()) place(q);
  for (Pair& pair : pairs_) measure(pair, bodies_[pair.b].is_obstacle ? obstacle_range_m : self_range_m);
  return found_;
}

std::span<const Proximity> Clearance::addReachable(std::span<const double> v, double time_s) {
  if (pairs_.empty()) return found_;
  const std::span<const Twist> v_WL_W = updateSpeeds(v);
  for (Pair& pair : pairs_) {
    const Body& a = bodies_[pair.a];
    const Body& b = bodies_[pair.b];
    if (time_s * (a.fastest_mps + b.fastest_mps) <= pair.measured_m) continue;
    // No point of one body is faster than this, as seen from the other.
    const Twist& v_b = v_WL_W[b.link];
    const double speed_mps = norm(a.centre_mps - velocityAt(a.centre_W, poses_.poses()[b.link], v_b)) +
                             norm(v_WL_W[a.link].angular - v_b.angular) * a.radius_m;
    if (time_s * speed_mps > pair.measured_m) measure(pair, time_s * speed_mps);
  }
  return found_;
}

std::span<const Twist> Clearance::updateSpeeds(std::span<const double> v) {
  const std::span<const Twist> v_WL_W = twists_.update(poses_, v);
  for (Body& body : bodies_) {
    body.centre_mps = velocityAt(body.centre_W, poses_.poses()[body.link], v_WL_W[body.link]);
    body.fastest_mps = norm(body.centre_mps) + norm(v_WL_W[body.link].angular) * body.radius_m;
  }
  return v_WL_W;
}

double Clearance::fastestPointMps(std::span<const double> v) {
  if (pairs_.empty()) return 0;
  updateSpeeds(v);
  return std::ranges::max_element(bodies_, {}, &Body::fastest_mps)->fastest_mps;
}

void Clearance::addGradient(const Proximity& proximity, double weight, std::span<double> gradient) const {
  const Separation& gap = proximity.separation;
  poses_.addPointRates(proximity.link, gap.point_a, weight * gap.normal, gradient);
  if (proximity.other_link)
    poses_.addPointRates(*proximity.other_link, gap.point_b, -weight * gap.normal, gradient);
}

double Clearance::gripperGradient(const Proximity& proximity) {
  std::fill(gradient_.begin(), gradient_.end(), 0.0);
  addGradient(proximity, 1, gradient_);
  return gradient_.size() > arm_size_ ? gradient_.back() : 0;
}

}  // namespace reins
