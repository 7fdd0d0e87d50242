#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/gate/gate.h"
#include "core/model/jog_settings.h"
#include "core/model/plan_settings.h"
#include "core/model/robot.h"
#include "core/profile/camera_settings.h"
#include "core/profile/drawer.h"
#include "core/profile/key_bindings.h"
#include "core/profile/servo_bus.h"
#include "core/task/judge.h"

namespace reins {

enum class Protocol { Reins, Feetech, Dynamixel };
constexpr auto namesOf(Protocol) { return nameList("reins", "feetech", "dynamixel"); }

struct LinkSettings {
  Protocol protocol = Protocol::Reins;
  int baud = 230'400;
  int rate_hz = 100;
  Nanos watchdog_ns = 100 * kMillisecond;  // A controller whose own is longer is refused.

  Nanos periodNs() const { return kSecond / rate_hz; }
  bool operator==(const LinkSettings&) const = default;
};

/// What the keys ask for.
struct MotionSettings {
  /// The frame whose axes the keys mean: tool, world or any named frame. Or kJointJog.
  std::string command_frame = "tool";
  double linear_mps = 0.02;
  double angular_radps = 0.2;
  double elbow_radps = 0.2;
  double slow_scale = 0.25;
  double linear_acceleration_mps2 = 1;
  double angular_acceleration_radps2 = 5;
};

/// As the command frame: each pair of keys moves one joint.
inline constexpr std::string_view kJointJog = "joints";

struct Gripper {
  std::string joint;
  double start = 0;          // rad or m
  double speed = 0.02;       // rad/s or m/s
  bool opens_upward = true;  // Whether a greater value is more open.
};

/// A frame that is fixed to world or to a link, such as a camera's.
struct NamedFrame {
  std::string name;
  std::string parent = "world";
  Pose X_PF;
};

/// A robot with its settings, scene and task. docs/profiles.md describes the file.
struct Profile {
  std::string name;
  std::string urdf;  // An absolute path, or a bundled name.
  std::shared_ptr<const Robot> robot;
  std::string tip;
  Pose X_LT;                  // The tool in the tip link.
  std::vector<double> start;  // For each of the arm's joints. Empty until chosen.
  std::optional<Gripper> gripper;

  LinkSettings link;
  GateLimits gate;
  MotionSettings motion;
  JogSettings jog;
  PlanSettings planning;
  KeyBindings keys;

  std::string task;
  std::optional<Goal> goal;  // Empty: the operator judges.
  std::optional<Drawer> drawer;
  std::optional<BallScene> ball;
  std::vector<NamedFrame> frames;

  ServoBus bus;  // For the servo protocols.

  // These two belong to one arm, not to its kind, and are no part of the profile's file.
  Calibration calibration;
  std::vector<double> tare;  // For each of the arm's joints, in N m or N. May be empty.
  std::vector<CameraSettings> cameras;

  /// Indices of the robot's joints: the arm's from base to tip, and then the gripper's.
  std::vector<std::size_t> drivenJoints() const;
  std::vector<std::string> drivenJointNames() const;

  /// `start`, and then the gripper's.
  std::vector<double> drivenStart() const;

  /// The static edges that the transform tree has besides the robot's joints: world, the tool, the rail and
  /// `frames`.
  std::vector<NamedFrame> fixedFrames() const;

  /// The names of those two in the tree. They give way to a link of the same name that is something else.
  std::string worldFrame() const;
  std::string toolFrame() const;
};

/// Whether one session can hold both.
inline bool sameRobotAndLink(const Profile& a, const Profile& b) {
  return a.robot->urdf_text == b.robot->urdf_text && a.drivenJoints() == b.drivenJoints() &&
         a.link == b.link && a.bus == b.bus;
}

}  // namespace reins
