#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/sim/mjcf.h"
#include "core/sim/simulated_scene.h"

namespace reins {

inline constexpr Nanos kPhysicsStepNs = kMillisecond;

/// A geared motor, as its joint feels it. In N m or N, and their kin.
struct JointMotor {
  double effort = 0;
  double damping = 0;
  double friction = 0;  // Holds the joint still against as much.
  double inertia = 0;
};

/// Where a motor's servo loop wants its joint, in rad or m.
struct JointTarget {
  double position = 0;
  double velocity = 0;
  double acceleration = 0;

  double response_radps = 200;      // The loop's natural frequency. It is critically damped.
  double most_effort = kUnlimited;  // With what holds the arm up.
  bool carries_weight = true;

  /// Drives the joint in place of the loop above. Nothing then makes up for the arm's weight.
  std::optional<JointMotor> motor;
};

/// One instant of the simulated world. The vectors have a value for each driven joint.
struct PhysicsSample {
  std::vector<double> position;
  std::vector<double> velocity;
  std::vector<double> effort;
  std::vector<double> load;     // The effort, less what gives the targets' acceleration.
  std::vector<double> weight;   // The effort that it takes to hold the arm up.
  std::vector<double> carried;  // The same, with contacts and end stops: what the gears transmit.
  Vec3 tool_position_W;
  Wrench wrench_T;  // The sum of the scene's contacts on the robot, so with no weight or inertia in it.
  SceneState scene;
};

/// The arm and its scene in MuJoCo. Nothing but contact and gravity moves a body.
class Physics {
 public:
  /// The robot must have its start posture.
  static Result<std::unique_ptr<Physics>> make(const RobotSetup& setup, const Scene& scene);

  /// Puts all back at the start, at rest. With a seed the scene is varied, and the tool follows a handle.
  /// Returns the targets that hold the arm there.
  std::vector<JointTarget> reset(std::optional<std::int64_t> seed = {});

  /// Puts the driven joints there, at rest.
  void placeArm(std::span<const double> positions);

  /// Moves a driven joint's end stops out to this range.
  void widenStops(std::size_t driven, double lower, double upper);

  /// Advances by kPhysicsStepNs, with a stiff, gravity-compensated servo on each driven joint.
  void step(std::span<const JointTarget> targets);

  /// The world as it was at the start of the last step, when its forces were computed.
  const PhysicsSample& sample() const { return sample_; }

  void setJammed(bool jammed);
  void setSlipping(bool slipping) { scene_.setSlipping(slipping); }

  /// Whether the numbers have run away. Only a reset mends that.
  bool diverged() const;

  static std::string contactModelName();

 private:
  struct Deleter {
    void operator()(mjModel_* model) const;
    void operator()(mjData_* data) const;
  };

  Physics(const RobotSetup& setup, const Scene& scene, mjModel_* model);
  void place(std::span<const double> positions);
  void moveTool(const Vec3& shift_W, std::vector<double>& positions);
  void applyServos(std::span<const JointTarget> targets);
  void applyMotor(std::size_t joint, const JointMotor& motor);
  void sampleJoints();
  void sampleCarried();
  void sampleContacts();
  void blockTool();

  RobotSetup setup_;
  std::unique_ptr<mjModel_, Deleter> model_;
  std::unique_ptr<mjData_, Deleter> data_;
  std::vector<SimulatedJoint> joints_;
  std::vector<int> dofs_;  // For each of joints_. Free bodies come last, so these index positions too.
  int tool_site_;
  SimulatedScene scene_;
  std::optional<Vec3> block_W_;  // Without a drawer, a jam is a wall where the tool was, across its way.
  Vec3 block_normal_W_;
  Vec3 block_force_W_;
  std::vector<double> block_effort_;
  std::vector<double> acceleration_;
  std::vector<double> torque_;
  std::vector<double> inertial_;
  std::vector<double>
      sharers_;  // For each driven joint: its own and its mimics' squared multipliers, summed.
  PhysicsSample sample_;
};

}  // namespace reins
