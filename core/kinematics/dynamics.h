#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/kinematics/joint_drives.h"

namespace reins {

inline constexpr Vec3 kGravity_W{0, 0, -9.81};

/// What the surroundings do to a link, at a point of it.
struct ExternalWrench {
  std::size_t link = 0;
  Vec3 point_L;
  Wrench wrench_W;
};

/// Inverse dynamics of the whole tree, by recursive Newton-Euler, with the root fixed and no friction.
/// Joints that are not driven rest at their neutral values, and their links still weigh.
/// q, v, a and efforts have one value for each driven joint. One for each thread. Only make() allocates.
class Dynamics {
 public:
  static Result<Dynamics> make(const Robot& robot, const std::vector<std::string>& driven_joints,
                               const Vec3& gravity_W = kGravity_W);

  /// Writes the torque or force that each driven joint must give. A leader's includes its mimics'.
  void inverse(std::span<const double> q, std::span<const double> v, std::span<const double> a,
               std::span<double> effort, std::span<const ExternalWrench> external = {});

  /// What it takes to hold still.
  void gravity(std::span<const double> q, std::span<double> effort) { inverse(q, zeros_, zeros_, effort); }

  /// The effort at one of the robot's joints by itself, as of the last call. Unknown for one that never
  /// moves.
  double effortAt(std::size_t joint) const;

 private:
  /// The links that one moving joint carries rigidly. Its frame B has the joint's axis as Z.
  struct Body {
    std::size_t parent = 0;
    std::size_t coordinate = 0;
    double multiplier = 1;
    double offset = 0;
    bool turns = true;
    std::array<Vec3, 3> rest_axes_P;  // B's axes in the parent body, at a joint value of zero.
    Vec3 rest_origin_P;
    double mass_kg = 0;
    Vec3 moment_kgm;  // Mass times its centre.
    Inertia inertia;  // About B's origin.

    // At the last call, in B unless marked.
    std::array<Vec3, 3> axes_P;
    Vec3 origin_P;
    Vec3 turning;
    Vec3 turning_rate;
    Vec3 acceleration;  // Of the origin, with gravity taken as the root's accelerating upwards.
    Wrench load;        // What the joint passes on to the body, about its origin.
    std::array<Vec3, 3> world_axes;

    void add(const Inertial& inertial, const Pose& X_BL);
    void follow(const Body& from, double position, double speed, double gain);
    double effort() const { return turns ? load.torque.z : load.force.z; }
  };

  struct Mount {
    std::size_t body = 0;
    Pose X_BL;
    bool leads = false;  // The link is the body's first.
  };

  Dynamics() = default;
  void apply(std::span<const ExternalWrench> external);

  std::vector<Body> bodies_;   // Parents first; the first is the root.
  std::vector<Mount> mounts_;  // For each link.
  std::vector<double> zeros_;
};

}  // namespace reins
