#include "core/profile/profile_fields.h"

#include <algorithm>

#include "core/profile/cameras.h"
#include "core/profile/leader.h"
#include "core/profile/scene_fields.h"
#include "core/profile/servos.h"
#include "core/text/numbers.h"

namespace reins {
namespace {

constexpr Range kWeight{0, 10};

std::vector<std::size_t> armOf(const RobotSetup& profile) {
  return armJoints(*profile.robot, profile.robot->findLink(profile.tip).value());
}

/// Refuses a name that is not that of a joint which the gripper could drive.
bool checkGripperJoint(Fields& f, const std::string& name, const RobotSetup& profile) {
  const Robot& robot = profile.robot->as_described ? *profile.robot->as_described : *profile.robot;
  const auto index = robot.findJoint(name);
  if (!index) {
    f.refuse("joint", "the robot has no joint " + inQuotes(name));
    return false;
  }
  const Joint& joint = robot.joints[*index];
  if (joint.hasOneAxis() && !joint.mimic && std::ranges::count(armOf(profile), *index) == 0) return true;
  f.refuse(
      "joint",
      "the gripper needs a joint of its own that turns or slides, is no mimic and is not part of the arm");
  return false;
}

/// Returns the limits that hold.
JointLimits describeGripperRange(Fields& f, std::vector<double>& range, JointLimits limits) {
  if (f.given("range") || !range.empty()) f.numbers("range", range, {-100, 100});
  if (range.empty()) return limits;
  if (range.size() == 2 && limits.lower <= range[0] && range[0] < range[1] && range[1] <= limits.upper)
    return {.lower = range[0], .upper = range[1]};
  f.refuse("range", "range must be [lower, upper] within the joint's limits, or [] for all of them");
  range.clear();
  return limits;
}

/// Returns whether its joints can be used.
bool describeGripper(Fields& f, Gripper& gripper, const RobotSetup& profile) {
  std::string name = gripper.joint;
  f.text("joint", name);
  const bool is_usable = checkGripperJoint(f, name, profile);
  const auto index = profile.robot->findJoint(name);
  if (is_usable && name != gripper.joint) gripper = profile.gripperOn(*index);
  // A file that names the joint names the rest too, so it means the same whatever would be guessed.
  if (f.given("joint")) {
    gripper.followers.clear();
    gripper.range.clear();
  }
  f.number("start", gripper.start, {-100, 100});
  f.number("speed", gripper.speed, {1e-4, 10});
  f.flag("opens_upward", gripper.opens_upward);
  bool can_follow = true;
  f.list("followers", gripper.followers, [&](Fields& in, Follower& follower) {
    in.text("joint", follower.joint);
    in.number("multiplier", follower.multiplier, {-1000, 1000});
    in.number("offset", follower.offset, {-1000, 1000});
    if (follower.joint == name) in.refuse("joint", "the gripper's joint cannot follow itself");
    can_follow = checkGripperJoint(in, follower.joint, profile) && follower.joint != name && can_follow;
  });
  if (!is_usable) return false;

  const Robot& described = profile.robot->as_described ? *profile.robot->as_described : *profile.robot;
  const JointLimits& in_file = described.joints[*index].limits;
  const JointLimits limits = describeGripperRange(f, gripper.range, in_file);
  // A guessed range moves a start, and only what the user has stated refuses it.
  const JointLimits& stated = f.given("range") ? limits : in_file;
  const bool is_outside = gripper.start < stated.lower || gripper.start > stated.upper;
  // A mimic's limits narrow the range, and profiles were stored with a start in the rest of it.
  const bool is_mimicked = std::ranges::any_of(profile.robot->joints, [&](const Joint& joint) {
    return joint.mimic && joint.mimic->leader == *index;
  });
  if (f.given("start") && is_outside && (f.given("range") || !(is_mimicked && f.given("opens_upward"))))
    f.refuse("start", "start is outside the joint's limits");
  gripper.start = std::clamp(gripper.start, limits.lower, limits.upper);
  return can_follow && std::ranges::none_of(gripper.followers,
                                            [](const Follower& follower) { return follower.joint.empty(); });
}

void describeLink(Fields& f, Profile& profile) {
  LinkSettings& link = profile.link;
  Protocol protocol = link.protocol;
  f.choice("protocol", protocol);
  profile = withProtocol(profile, protocol);
  f.integer("baud", link.baud, {9600, 12e6});
  f.integer("rate_hz", link.rate_hz, {10, 1000});
  f.milliseconds("watchdog_ms", link.watchdog_ns, {20, 2000});
  if (link.watchdog_ns < 2 * link.periodNs())
    f.refuse("watchdog_ms", "watchdog_ms must cover two periods of rate_hz");
}

void describeGate(Fields& f, GateLimits& gate) {
  f.milliseconds("max_input_age_ms", gate.max_input_age_ns, {20, 1000});
  f.milliseconds("max_state_age_ms", gate.max_state_age_ns, {2, 1000});
  f.number("max_force_n", gate.max_force_n, {0.01, 1000});
  f.number("back_off_margin_n", gate.back_off_margin_n, {0, 100});
}

void describeMotion(Fields& f, MotionSettings& motion) {
  f.text("command_frame", motion.command_frame);
  f.number("linear_mps", motion.linear_mps, {1e-4, 1});
  f.number("angular_radps", motion.angular_radps, {1e-3, 3});
  f.number("elbow_radps", motion.elbow_radps, {1e-3, 3});
  f.number("slow_scale", motion.slow_scale, {0.01, 1});
  f.number("linear_acceleration_mps2", motion.linear_acceleration_mps2, {0.01, 50});
  f.number("angular_acceleration_radps2", motion.angular_acceleration_radps2, {0.01, 200});
}

/// A list that is empty, or has a value for each of the arm's joints.
void perJoint(Fields& f, std::string_view key, std::vector<double>& values, Range range,
              const RobotSetup& profile) {
  f.numbers(key, values, range);
  const std::size_t count = armOf(profile).size();
  if (!values.empty() && values.size() != count) {
    f.refuse(key, std::string(key) + " has " + std::to_string(values.size()) + " values, and the arm " +
                      std::to_string(count) + " joints");
  }
}

void describeLimits(Fields& f, DriveSetup& profile) {
  JogSettings& jog = profile.jog;
  f.number("joint_speed_scale", jog.joint_speed_scale, {0.001, 1});
  f.number("max_turn_speed_radps", jog.max_turn_speed_radps, {1e-3, 50});
  f.number("max_slide_speed_mps", jog.max_slide_speed_mps, {1e-4, 10});
  perJoint(f, "joint_speeds", jog.joint_speeds, {1e-4, 50}, profile);
  f.number("joint_margin_rad", jog.joint_margin_rad, {0, 1});
  f.number("joint_margin_m", jog.joint_margin_m, {0, 1});
  f.number("braking_time_s", jog.braking_time_s, {0.1, 5});
  f.number("obstacle_margin_m", jog.obstacle_margin_m, {0, 1});
  f.flag("self_collision", jog.self_collision);
  f.number("self_margin_m", jog.self_margin_m, {0, 1});
  f.list("may_touch", jog.ignored_link_pairs, [&](Fields& pair, std::pair<std::string, std::string>& links) {
    for (const auto& [key, name] : {std::pair{"link", &links.first}, {"other", &links.second}}) {
      pair.text(key, *name);
      if (!profile.robot->findLink(*name)) pair.refuse(key, "the robot has no link " + inQuotes(*name));
    }
  });
}

void describePosture(Fields& f, DriveSetup& profile) {
  perJoint(f, "start", profile.start, {-1000, 1000}, profile);
  perJoint(f, "preferred", profile.jog.preferred_posture, {-1000, 1000}, profile);
  perJoint(f, "rest", profile.planning.rest_posture, {-1000, 1000}, profile);
  Objectives& objectives = profile.jog.objectives;
  f.number("avoid_obstacles", objectives.obstacles, kWeight);
  f.number("avoid_joint_limits", objectives.joint_limits, kWeight);
  f.number("keep_manipulability", objectives.manipulability, kWeight);
  f.number("keep_preferred", objectives.posture, kWeight);
}

void describeWorkspace(Fields& f, Workspace& box) {
  f.vector("lower_m", box.lower_m);
  f.vector("upper_m", box.upper_m);
  for (int axis = 0; axis < 3; ++axis) {
    if (box.lower_m[axis] >= box.upper_m[axis])
      f.refuse("upper_m", "upper_m must be above lower_m on every axis");
  }
}

void describeTable(Fields& f, TableTop& table) {
  f.number("height_m", table.height_m, {-100, 100});
  f.number("margin_m", table.margin_m, {0, 1});
}

void describePlanning(Fields& f, DriveSetup& profile) {
  PlanSettings& plan = profile.planning;
  perJoint(f, "joint_accelerations", plan.joint_accelerations, {1e-3, 1e4}, profile);
  perJoint(f, "joint_jerks", plan.joint_jerks, {1e-2, 1e6}, profile);
  f.number("linear_mps", plan.linear_mps, {1e-3, 2});
  f.number("angular_radps", plan.angular_radps, {1e-2, 6});
  f.number("max_error_rad", plan.max_error_rad, {1e-3, 1});
  f.number("max_error_m", plan.max_error_m, {1e-4, 0.5});
}

void describePolicy(Fields& f, PolicySettings& policy) {
  f.flag("hand_speed", policy.hand_speed);
  f.milliseconds("ask_every_ms", policy.ask_every_ns, {1, 60'000});
  f.milliseconds("max_wait_ms", policy.max_wait_ns, {10, 60'000});
  f.milliseconds("virtual_delay_ms", policy.virtual_delay_ns, {0, 60'000});
}

void describePose(Fields& f, NamedPose& pose, const RobotSetup& profile) {
  f.text("name", pose.name);
  perJoint(f, "joints", pose.joints, {-1000, 1000}, profile);
  f.optional("tool", pose.X_WT, [](Fields& tool, Pose& X_WT) { tool.pose(X_WT); });
  if (pose.name.empty()) f.refuse("name", "a pose needs a name");
  if (pose.joints.empty() != pose.X_WT.has_value())
    f.refuse("joints", "a pose needs either joints or a tool");
}

void describeFrame(Fields& f, NamedFrame& frame) {
  f.text("name", frame.name);
  f.text("parent", frame.parent);
  f.pose(frame.X_PF);
  if (frame.name.empty()) f.refuse("name", "a frame needs a name");
}

void describeKeys(Fields& f, KeyBindings& keys) {
  for (const Control control : allValues<Control>()) {
    std::string name(keyName(keys[control]));
    f.text(nameOf(control), name);
    const auto code = keyNamed(trimmed(name));
    if (!code) {
      f.refuse(nameOf(control),
               inQuotes(name) +
                   " is no key that can be bound. Name it as on a US keyboard: W, 1, Space, Up, Num8");
    }
    keys[control] = code.value_or(keys[control]);
  }
  for (const Key newer : {Key::Park, Key::Align, Key::Policy}) {
    if (!f.given(nameOf(controlOf(newer)))) keys.giveWay(controlOf(newer));
  }
  for (const Control control : allValues<Control>()) {
    const Control first = keys.find(keys[control]).value();
    if (first == control) continue;
    f.refuse(nameOf(f.given(nameOf(control)) ? control : first),
             inQuotes(keyName(keys[control])) + " is bound to both " + std::string(nameOf(first)) + " and " +
                 std::string(nameOf(control)));
  }
}

}  // namespace

void describeSettings(Fields& f, Profile& p) {
  bool is_usable = true;
  if (f.given("gripper")) p.guessed.set(Guess::Gripper, false);
  f.optional("gripper", p.gripper,
             [&](Fields& in, Gripper& gripper) { is_usable = describeGripper(in, gripper, p); });
  // Refused, and all below needs the joints.
  if (!is_usable || (p.gripper && !p.robot->findJoint(p.gripper->joint))) return;
  p.setGripper(p.gripper);
  f.section("link", true, [&](Fields& in) { describeLink(in, p); });
  f.section("bus", usesServos(p), [&](Fields& in) { describeBus(in, p); });
  if (!p.bus.servos.empty() && p.bus.servos.size() != p.drivenJoints().size()) {
    f.refuse("bus", "list one of [[bus.servos]] for each driven joint, or none: " +
                        joined(p.drivenJointNames(), ", "));
  }
  f.section("gate", true, [&](Fields& in) { describeGate(in, p.gate); });
  f.section("motion", true, [&](Fields& in) { describeMotion(in, p.motion); });
  f.section("limits", true, [&](Fields& in) { describeLimits(in, p); });
  f.section("posture", true, [&](Fields& in) { describePosture(in, p); });
  f.section("planning", true, [&](Fields& in) { describePlanning(in, p); });
  f.list("poses", p.planning.poses, [&](Fields& in, NamedPose& pose) { describePose(in, pose, p); });
  f.optional("workspace", p.jog.workspace, describeWorkspace);
  f.optional("table", p.jog.table, describeTable);
  f.section("keys", true, [&](Fields& in) { describeKeys(in, p.keys); });
  f.section("leader", p.leader != LeaderSettings{}, [&](Fields& in) { describeLeader(in, p); });
  describeDevices(f, p.devices);
  f.list("frames", p.frames, describeFrame);
  describeSceneAndGoal(f, p);
  describeCameras(f, p);
  f.section("policy", true, [&](Fields& in) { describePolicy(in, p.policy); });

  if (p.gate.max_state_age_ns < 2 * p.link.periodNs()) {
    f.refuse("link", "max_state_age_ms must cover two periods of rate_hz, or no state would be fresh");
  }
}

}  // namespace reins
