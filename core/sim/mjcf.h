#pragma once

#include <string>
#include <vector>

#include "core/profile/profile.h"

namespace reins {

/// A joint that moves in the simulator: a driven one, or one that follows it.
struct SimulatedJoint {
  std::size_t joint = 0;   // Of the robot.
  std::size_t driven = 0;  // Index among the driven joints.
  double multiplier = 1;
  double offset = 0;

  std::string name() const { return "joint" + std::to_string(joint); }
};

std::vector<SimulatedJoint> simulatedJoints(const Profile& profile);

/// Geoms are told apart by their MuJoCo group.
enum GeomGroup : int { kRobotGroup = 1, kHandleGroup = 2, kSceneGroup = 3 };

// MuJoCo collides two geoms if one's `contype` shares a bit with the other's `conaffinity`.
inline constexpr int kTouchesObstacles = 1;
inline constexpr int kTouchesDrawer = 2;

/// The drawer's body has this mass. The rest is its joint's armature, which can change between attempts.
inline constexpr double kDrawerBodyMassKg = 0.05;

/// The robot, drawer and obstacles as a MuJoCo model, with a site "tool" and, if there is a drawer, a joint
/// "drawer". Joints that are not driven are welded. The robot touches the scene by its collision shapes
/// other than meshes, and by a small sphere at the tool.
std::string makeMjcf(const Profile& profile, Nanos step_ns);

}  // namespace reins
