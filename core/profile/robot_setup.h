#pragma once

#include <memory>

#include "core/model/hand.h"
#include "core/model/robot.h"

namespace reins {

struct Gripper {
  std::string joint;
  double start = 0;          // rad or m
  double speed = 0.02;       // rad/s or m/s
  bool opens_upward = true;  // Whether a greater value is more open.
  std::vector<Follower> followers;
  std::vector<double> range;  // Empty, or a lower and an upper limit within the file's.
};

/// What Reins chooses where a profile is silent.
enum class Guess { Tip, Gripper, Start };
constexpr auto namesOf(Guess) { return nameList("tip", "gripper", "start"); }

/// The part of a profile that says which robot it is, and how it stands at the start.
struct RobotSetup {
  std::string name;
  std::string urdf;  // An absolute path, or a bundled name.
  std::shared_ptr<const Robot> robot;
  std::string tip;
  Pose X_LT;                            // The tool in the tip link.
  std::vector<double> start;            // For each of the arm's joints. Empty until chosen.
  std::optional<Gripper> gripper;       // Change it by setGripper, since `robot` has its followers and range.
  std::vector<std::string> xacro_args;  // Each NAME:=VALUE.
  EnumSet<Guess> guessed;               // It is no part of the profile's file.

  void setGripper(std::optional<Gripper> chosen);

  /// What the geometry suggests beyond the tip, and for one joint by itself. Both start half open.
  std::optional<Gripper> likelyGripper() const;
  Gripper gripperOn(std::size_t joint) const;

  /// Indices of the robot's joints: the arm's from base to tip, and then the gripper's.
  std::vector<std::size_t> drivenJoints() const;
  std::vector<std::string> drivenJointNames() const;

  /// `start`, and then the gripper's.
  std::vector<double> drivenStart() const;

  /// The names of world and the tool in the transform tree. They give way to a link of the same name that is
  /// something else.
  std::string worldFrame() const;
  std::string toolFrame() const;
};

}  // namespace reins
