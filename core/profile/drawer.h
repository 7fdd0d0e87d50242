#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/robot.h"

namespace reins {

enum class Grasp {
  Gripper,  // The robot's own fingers, which need collision shapes that are no meshes.
  Hook,     // The simulator gives the tool a fork that straddles the handle.
};
constexpr auto namesOf(Grasp) { return nameList("gripper", "hook"); }

/// The rail frame R has its origin in the handle of the shut drawer, X along the opening, and Z up.
struct Drawer {
  std::optional<Pose> X_WR;  // Empty until placed, which puts the handle at the tool's start.
  Grasp grasp = Grasp::Hook;
  double travel_m = 0.30;
  double opening_m = 0;  // At the start.
  double mass_kg = 0.5;
  double friction_n = 1.5;
  double damping_ns_per_m = 5;
};

inline constexpr double kHandleThicknessM = 0.016;

/// A box of the cabinet or the drawer, for the simulator and the views.
struct DrawerPart {
  enum class Role { Cabinet, Drawer, Handle };  // The last two slide along R's X by the opening.
  Role role = Role::Cabinet;
  Shape shape;  // In R.
};

std::vector<DrawerPart> drawerParts(const Drawer& drawer);

/// Another opening at the start, mass and friction. The same seed gives the same drawer on any machine.
Drawer varied(Drawer drawer, std::int64_t seed);

/// What `varied` changes, for the record.
std::string describeVariation(const Drawer& drawer);

}  // namespace reins
