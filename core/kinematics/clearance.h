#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/kinematics/arm.h"
#include "core/kinematics/convex.h"
#include "core/kinematics/link_twists.h"
#include "core/model/jog_settings.h"

namespace reins {

/// A link that is near an obstacle or another link.
struct Proximity {
  Separation separation;  // A is the link.
  std::size_t link = 0;
  std::optional<std::size_t> other_link;  // None for an obstacle.
  std::string_view label;  // The obstacle's name, or both links'. Lives as long as the Clearance.
  double margin_m = 0;     // What the settings ask to be kept.
  bool at_table = false;

  double slack() const { return separation.distance_m - margin_m; }
};

/// Distances from an arm to obstacles, the table and the rest of its robot. Joints that are neither the arm's
/// nor the gripper's rest at their neutral values. Pairs of links that one joint connects, or that touch in
/// most postures, do not count. One for each thread. Nothing but make() allocates.
class Clearance {
 public:
  static Result<Clearance> make(const Robot& robot, const Arm& arm, const JogSettings& settings);

  /// Where the settings' gripper joint is from now on. At first it has its neutral value.
  void setGripper(double position);

  /// The pairs of shapes that are within these distances beyond their margins. Valid until the next call.
  std::span<const Proximity> near(std::span<const double> q, double obstacle_range_m, double self_range_m);

  /// Those of the last near(), and any that could reach their margins within `time_s` at these joint
  /// velocities. Each call keeps what the one before added.
  std::span<const Proximity> addReachable(std::span<const double> v, double time_s);

  /// Adds `weight` times the distance's derivative by each joint, at the q of the last near().
  void addGradient(const Proximity& proximity, double weight, std::span<double> gradient) const;

  /// The distance's derivative by the gripper's joint, at the q of the last near().
  double gripperGradient(const Proximity& proximity);

  /// No point of any shape is faster than this at these joint velocities, at the q of the last near().
  double fastestPointMps(std::span<const double> v);

  std::size_t mostProximities() const { return found_.capacity(); }

  /// Meshes that could not be read.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  struct Solid {
    Convex convex;
    Pose X_LS;
    Pose X_WS;
    Vec3 centre_W;
    std::vector<Convex> pieces;  // Of a mesh: a closer fit, for when its hull comes near.

    std::span<const Convex> closeFit() const { return pieces.empty() ? std::span(&convex, 1) : pieces; }
  };

  /// A link, or an obstacle, which is fixed like the root link.
  struct Body {
    std::string name;
    std::size_t link = 0;
    bool is_obstacle = false;
    std::vector<Solid> solids;
    Vec3 centre_L;
    double radius_m = 0;
    Vec3 centre_W;
    Vec3 centre_mps;
    double fastest_mps = 0;                // Of any of its points.
    std::optional<double> table_height_m;  // The table has this in place of solids.
    bool is_graspable = false;
  };

  struct Pair {
    std::size_t a = 0;  // A body that the arm moves.
    std::size_t b = 0;
    double margin_m = 0;
    std::string label;
    std::size_t first_solid_pair = 0;
    double measured_m = 0;  // At the present q, all that is this near to the margin has been found.
  };

  struct SolidPair {
    Vec3 axis_W{0, 0, 1};        // What last separated them.
    std::uint64_t found_at = 0;  // The placing at which they last came into `found_`.
  };

  Clearance(const Robot& robot, LinkPoses poses) : poses_(std::move(poses)), twists_(robot) {}
  void addBody(std::string name, std::size_t link, bool is_obstacle, const std::vector<LoadedShape>& shapes);
  void pairBodies(const Robot& robot, const JogSettings& settings);
  void dropPairsThatAlwaysTouch(const Arm& arm);
  void place(std::span<const double> q);
  std::span<const Twist> updateSpeeds(std::span<const double> v);
  static std::optional<Separation> betweenPieces(const Solid& a, const Solid& b, double range_m);
  void measure(Pair& pair, double range_m);
  void measureToTable(const Pair& pair, double range_m);

  LinkPoses poses_;
  LinkTwists twists_;
  std::size_t arm_size_ = 0;
  std::vector<double> q_;  // The arm's joints, and then the gripper's if there is one.
  std::vector<double> gradient_;
  std::vector<Body> bodies_;
  std::vector<Pair> pairs_;
  std::vector<SolidPair> solid_pairs_;
  std::uint64_t placings_ = 0;
  std::vector<Proximity> found_;
  std::vector<std::string> warnings_;
};

}  // namespace reins
