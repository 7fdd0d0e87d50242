// URDF, the TOML files (profiles, calibrations and tares), and poses as they are typed.

#include "core/analysis/profile_copy.h"
#include "core/control/complete_profile.h"
#include "core/kinematics/jog_solver.h"
#include "core/link/link_driver.h"
#include "core/model/description.h"
#include "core/model/urdf.h"
#include "core/profile/bundled.h"
#include "core/profile/calibration.h"
#include "core/profile/pose_text.h"
#include "core/profile/profile_file.h"
#include "tests/fuzz/target.h"

namespace reins::fuzz {
namespace {

constexpr std::string_view kSmallUrdf =
    R"(<robot name="r"><material name="m"><color rgba="1 0 0 1"/></material>
<link name="a"><collision><geometry><box size="1 1 0.1"/></geometry></collision></link>
<link name="b"><inertial><mass value="1"/><inertia ixx="1" iyy="1" izz="1"/></inertial>
<visual><geometry><mesh filename="b.stl" scale="1 1 1"/></geometry><material name="m"/></visual></link>
<link name="c"><collision><origin quat_xyzw="0 0 0 1"/><geometry><sphere radius="0.1"/></geometry></collision></link>
<link name="tool"><collision><geometry><cylinder radius="0.1" length="0.2"/></geometry></collision></link>
<link name="jaw"/>
<joint name="1" type="continuous"><parent link="a"/><child link="b"/><origin xyz="0 0 1" rpy="0 1 0"/></joint>
<joint name="2" type="prismatic"><parent link="b"/><child link="c"/><axis xyz="0 0 1"/>
<limit lower="0.1" upper="1" velocity="1" effort="9"/></joint>
<joint name="3" type="revolute"><parent link="c"/><child link="tool"/><origin xyz="1 0 0"/>
<limit lower="-1" upper="1"/><mimic joint="1" multiplier="2" offset="0.1"/></joint>
<joint name="4" type="revolute"><parent link="tool"/><child link="jaw"/><limit lower="0" upper="1"/></joint></robot>)";

constexpr std::string_view kSmallProfile = R"(extends = "koch"
task = "a \"b\"\u00e9"
[keys]
enable = "Num0"
[workspace]
lower_m = [-1, -1, 0]
upper_m = [1, 1, 1]
[[obstacles]]
shape = "sphere"
radius_m = 0.1
position_m = [0.3, 0, 0.1]
[[frames]]
name = "eye"
parent = "tool"
rpy_deg = [0, 90, 0]
[[cameras]]
name = "wrist"
frame = "eye"
[[poses]]
name = "up"
tool = {position_m = [0.1, 0, 0.2]}
)";

constexpr std::string_view kSceneProfile = R"(extends = "so101"
tasks = ["Stack", "Put it away"]
target_attempts = 50
[[bodies]]
name = "cube"
shape = "box"
size_m = [0.02, 0.02, 0.02]
vary = {position_m = [0.02, 0.02, 0], yaw_deg = 30, mass_share = 0.2}
[[bodies]]
name = "bowl"
shape = "container"
radius_m = 0.05
length_m = 0.03
[goal]
conditions = [{kind = "inside", body = "cube", container = "bowl"}, {kind = "at_rest", body = "cube"},
{kind = "near", body = "bowl", other = "cube", tolerance_m = 0.1}, {kind = "released", body = "cube"}]
)";

constexpr std::string_view kDeviceProfile = R"(extends = "koch"
[leader]
port = "bundled"
protocol = "dynamixel"
clutch = true
trigger_rest = 0.5
max_gap_rad = 1
[gamepad]
id = "045E:028e/a"
wired = true
bindings = {enable = "right_shoulder", home = "", stop = "a"}
[enable_pedal]
device = "/dev/input/by-id/a"
[next_pedal]
device = "/dev/input/by-id/a"
key_code = 30
[policy]
hand_speed = true
ask_every_ms = 100
)";

Result<Robot> robotFrom(std::string_view text) {
  return parseUrdf(std::string(text), "r.urdf", MeshFinder([](const std::string&) { return std::string(); }));
}

/// The file system is never asked.
Result<Robot> bundledRobot(const std::string& urdf) {
  const auto text = bundledFile(urdf.substr(urdf.find_last_of(":/") + 1));
  if (!text) return badInput("no such robot");
  return robotFrom(*text);
}

void jog(const Profile& profile) {
  const Arm arm = must(Arm::make(*profile.robot, profile.tip, profile.X_LT));
  require(isFinite(arm.toolPose(profile.start).position), "the tool is somewhere");
  auto solver = JogSolver::make(*profile.robot, arm, profile.jog);
  if (!accepted(solver)) return;
  std::vector<double> v(arm.size());
  solver->step(profile.start, {{{0.02, 0, 0.01}, {0, 0.2, 0}}, 0.1, 0.01}, v);
  for (std::size_t i = 0; i < v.size(); ++i)
    require(std::abs(v[i]) <= solver->jointSpeeds()[i] * (1 + 1e-9), "a jog keeps to the joints' speeds");
}

/// What a run does before its first tick.
bool start(Profile chosen) {
  const auto profile = completeProfile(std::move(chosen));
  if (!accepted(profile)) return false;
  accepted(checkBaudRate(*profile, profile->link.baud));
  jog(*profile);
  const Profile copy = must(profileOf(must(configurationOf(*profile))));
  require(copy.start == profile->start && copy.drivenJoints() == profile->drivenJoints() &&
              copy.link == profile->link && copy.keys == profile->keys && copy.task == profile->task,
          "a session's copy of a profile reads back");
  return true;
}

bool readRobot(std::string_view text) {
  const auto robot = robotFrom(text);
  if (!accepted(robot)) {
    require(robot.error().message.starts_with("r.urdf:"), "a refusal names the file");
    return false;
  }
  require(robot->joints.size() + 1 == robot->links.size(), "a robot is a tree");
  for (std::size_t i = 0; i < robot->joints.size(); ++i) {
    const Joint& joint = robot->joints[i];
    require(joint.child == i + 1 && joint.parent <= i, "parents come first");
    require(!joint.mimic || !robot->joints.at(joint.mimic->leader).mimic, "no leader is a mimic");
  }
  require(!describeRobot(*robot).empty(), "a robot can be described");
  return true;
}

/// Apart from readRobot, because choosing a start posture takes a hundred times as long.
bool driveRobot(std::string_view text) {
  auto profile =
      parseProfile("robot.urdf = 'bundled:r'", "p.toml", [&](const std::string&) { return robotFrom(text); });
  return accepted(profile) && start(std::move(*profile));
}

bool readProfile(std::string_view text) {
  auto profile = parseProfile(text, "/p.toml", bundledRobot);
  return accepted(profile) && start(std::move(*profile));
}

void requireSoundScene(const Profile& profile) {
  const Scene scene = varied(profile.scene(), 1);
  require(scene.trackedBodies().size() <= kMaxTrackedBodies, "a tick has room for every body");
  for (const Body& body : scene.bodies)
    require(isFinite(body.X_WB.position) && body.mass_kg >= 0, "a varied body has a place and a mass");
  if (const auto criteria = profile.criteria()) {
    const GoalEvidence unseen = criteria->evidence({.now_ns = 0, .state_stamp_ns = 0, .force_n = 0});
    require(unseen.position == Condition::Unknown, "no goal is met or missed while nothing is seen");
  }
}

/// The console remembers a profile as formatProfile writes it. This skips readProfile's slow start.
bool rememberProfile(std::string_view text) {
  const auto profile = parseProfile(text, "/p.toml", bundledRobot);
  if (!accepted(profile)) return false;
  requireSoundScene(*profile);
  const Profile again = must(parseProfile(formatProfile(*profile), "/p.toml", bundledRobot));
  require(again.task == profile->task && again.tasks == profile->tasks &&
              again.target_attempts == profile->target_attempts && again.xacro_args == profile->xacro_args,
          "tasks and xacro's arguments read back");
  require(again.devices == profile->devices && again.leader == profile->leader, "devices read back");
  require(again.scene().trackedBodies() == profile->scene().trackedBodies() &&
              again.conditions.size() == profile->conditions.size(),
          "a scene and its goal read back");
  return true;
}

const Profile& so101() {
  static const Profile profile = must(loadProfile("so101"));
  return profile;
}

bool readCalibration(std::string_view text) {
  const auto calibration = parseCalibration(text, "c.toml", so101());
  if (accepted(calibration)) {
    require(must(parseCalibration(formatCalibration(*calibration), "c.toml", so101())) == *calibration,
            "a calibration reads back");
  }
  const auto tare = parseTare(text, "t.toml");
  if (accepted(tare)) require(must(parseTare(formatTare(*tare), "t.toml")) == *tare, "a tare reads back");
  return calibration || tare;
}

bool readPoseText(std::string_view text) {
  const auto pose = readPose(text, so101());
  if (!accepted(pose)) return false;
  if (pose->X_WT) must(readPose(toolText(*pose->X_WT), so101()));
  if (!pose->joints.empty()) must(readPose(jointsText(pose->joints), so101()));
  return true;
}

Seeds urdfSeeds() { return {std::string(kSmallUrdf), projectFile("resources/robots/so101.urdf")}; }

Seeds profileSeeds() {
  Seeds seeds{std::string(kSmallProfile), formatProfile(so101())};
  for (const std::string& name : bundledProfileNames())
    seeds.push_back(projectFile("resources/robots/" + name + ".toml"));
  return seeds;
}

Seeds sectionSeeds() {
  return {std::string(kSceneProfile), std::string(kDeviceProfile),
          "robot = {urdf = 'bundled:so101.urdf', xacro_args = ['a:=b']}"};
}

Seeds calibrationSeeds() { return {formatCalibration(calibrationOf(so101())), formatTare({0.5, -1e-3})}; }
Seeds poseSeeds() { return {"home", "joints 0 0.1 -1,5 0 0", "tool [0.2, 0, 0.1, 0, 90, 0]"}; }

}  // namespace

Targets robotTargets() {
  return {{"urdf", {readRobot, urdfSeeds}},
          {"urdf_driven", {driveRobot, [] { return Seeds{std::string(kSmallUrdf)}; }}},
          {"profile", {readProfile, profileSeeds}},
          {"profile_remembered", {rememberProfile, sectionSeeds}},
          oneOf("calibration", {{readCalibration, calibrationSeeds}, {readPoseText, poseSeeds}})};
}

}  // namespace reins::fuzz
