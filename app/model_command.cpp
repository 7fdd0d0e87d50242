#include <algorithm>
#include <filesystem>
#include <numbers>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/case_file.h"
#include "app/commands.h"
#include "core/control/complete_profile.h"
#include "core/kinematics/arm.h"
#include "core/model/description.h"
#include "core/model/urdf.h"
#include "core/profile/profile_file.h"
#include "core/text/text.h"

namespace reins {
namespace {

struct ModelArguments {
  std::string urdf;
  std::string tip;
  std::vector<std::string> xacro_args;
  std::string eval;
};

std::string jsonJacobian(const std::vector<Twist>& columns) {
  std::vector<std::string> rows;
  for (int axis = 0; axis < 6; ++axis) {
    std::vector<double> row(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) row[i] = columns[i][axis];
    rows.push_back(jsonList(row));
  }
  return "[" + joined(rows, ", ") + "]";
}

Result<std::string> evaluateCase(const Robot& robot, std::size_t tip, const Case& given) {
  if (!given.fields.contains("q"))
    return given.error("this case needs \"q\", an object from joint names to values");
  NamedState state;
  REINS_ASSIGN(state.q, given.jointValues("q"));
  REINS_ASSIGN(state.v, given.jointValues("v"));
  REINS_ASSIGN(state.a, given.jointValues("a"));
  const auto link = evaluateLink(robot, tip, state);
  if (!link) return given.error(link.error().message);
  for (const std::string& joint : link->joints) {
    if (!state.q.contains(joint))
      return given.error("\"q\" lacks joint " + inQuotes(joint) + ", which moves the tip");
  }
  REINS_ASSIGN(const Efforts efforts, evaluateEfforts(robot, state));
  return "{" + jsonPoseFields(link->X_WL) + ", \"jacobian\": " + jsonJacobian(link->jacobian) +
         ", \"torque\": " + jsonObject(efforts.own) +
         (efforts.folded.empty() ? "" : ", \"torque_folded\": " + jsonObject(efforts.folded)) + "}";
}

Result<> evaluateFile(const Robot& robot, const ModelArguments& arguments) {
  REINS_ASSIGN(const CaseFile file, readCaseFile(arguments.eval));
  const std::string tip_name =
      arguments.tip.empty() ? file.top["tip"].toString().toStdString() : arguments.tip;
  if (tip_name.empty())
    return badInput("--eval needs --tip LINK, such as " + robot.links[likelyTip(robot)].name);
  REINS_ASSIGN(const std::size_t tip, robot.requireLink(tip_name));
  REINS_TRY(checkChain(robot, tip));
  std::vector<std::string> results;
  for (const Case& given : file.cases) {
    REINS_ASSIGN(results.emplace_back(), evaluateCase(robot, tip, given));
  }
  printResult(jsonCases(jointsThatMove(robot, tip), results));
  return {};
}

std::string describeGripperGuess(const Profile& profile) {
  const Robot& robot = *profile.robot;
  if (!profile.gripper) {
    const auto stuck = stuckFingers(robot, robot.findLink(profile.tip).value());
    if (stuck.empty()) return "No gripper was found.\n";
    return "The gripper cannot be driven, since the file gives no travel to " + joined(stuck, ", ") +
           ". Give a lower and an upper limit there.\n";
  }
  const std::size_t index = robot.findJoint(profile.gripper->joint).value();
  std::vector<std::string> others;
  for (const Joint& joint : robot.joints) {
    if (joint.mimic && joint.mimic->leader == index) others.push_back(joint.name);
  }
  return fmt::format("The likely gripper is {}, which opens as its value {}{}.\n", profile.gripper->joint,
                     profile.gripper->opens_upward ? "rises" : "falls",
                     others.empty() ? "" : ", and takes " + joined(others, ", ") + " with it") +
         (profile.gripper->range.empty()
              ? ""
              : fmt::format(
                    "It is kept from {}, since the file would let its fingers cross or turn on round.\n",
                    fmt::join(profile.gripper->range, " to ")));
}

/// Without a minus before a zero.
std::string roundedList(std::vector<double> values, int decimals, std::string_view separator) {
  const double scale = std::pow(10, decimals);
  for (double& value : values) value = std::round(value * scale) / scale + 0.0;
  return fmt::format("{}", fmt::join(values, separator));
}

/// The part of a profile that states the guesses.
std::string guessesAsToml(const Profile& profile) {
  std::string text = profile.gripper ? "" : "gripper = false\n\n";
  text += "[robot]\nurdf = " + jsonString(profile.urdf) + "\n";
  std::vector<std::string> parts;
  parts.reserve(profile.xacro_args.size());
  for (const std::string& argument : profile.xacro_args) parts.push_back(jsonString(argument));
  if (!parts.empty()) text += "xacro_args = [" + joined(parts, ", ") + "]\n";
  text += "tip = " + jsonString(profile.tip) + "\n";
  if (const auto& gripper = profile.gripper) {
    text += fmt::format("\n[gripper]\njoint = {}\nopens_upward = {}\n", jsonString(gripper->joint),
                        gripper->opens_upward);
    if (!gripper->range.empty()) text += fmt::format("range = [{}]\n", fmt::join(gripper->range, ", "));
    if (!gripper->followers.empty()) text += "followers = [\n";
    for (const auto& [joint, multiplier, offset] : gripper->followers)
      text += fmt::format("  {{ joint = {}, multiplier = {:.6g}, offset = {:.6g} }},\n", jsonString(joint),
                          multiplier, offset);
    if (!gripper->followers.empty()) text += "]\n";
  }
  return text + "\n[posture]\nstart = [" + roundedList(profile.start, 4, ", ") + "]\n";
}

/// What `reins --robot` would choose for the gripper and the start.
Result<std::string> describeGuesses(const Robot& robot, const ModelArguments& arguments) {
  Profile profile;
  profile.name = robot.name;
  std::error_code ignored;
  profile.urdf = std::filesystem::absolute(arguments.urdf, ignored).lexically_normal();
  profile.xacro_args = arguments.xacro_args;
  profile.robot = std::make_shared<const Robot>(robot);
  REINS_TRY(chooseTip(profile, arguments.tip));
  REINS_ASSIGN(profile, completeProfile(std::move(profile)));
  REINS_ASSIGN(const Arm arm, Arm::make(robot, profile.tip));
  const Pose X_WT = arm.toolPose(profile.start);
  const Vec3 pointing_W = X_WT.rotation * toolDirection(robot, arm.tipLink(), {});
  const double tilt_deg = std::acos(std::clamp(-pointing_W.z, -1.0, 1.0)) * 180 / std::numbers::pi;
  return describeGripperGuess(profile) +
         fmt::format("The start has the tool at {} m, pointing {}.\n",
                     roundedList({X_WT.position.x, X_WT.position.y, X_WT.position.z}, 3, " "),
                     tilt_deg < 1 ? "down" : fmt::format("{:.0f} degrees from down", tilt_deg)) +
         "\nThese are guesses. To change one, use Set-up, or edit this and give its file to `reins "
         "--robot`:\n\n" +
         guessesAsToml(profile);
}

Result<> describe(const Robot& robot, const ModelArguments& arguments) {
  REINS_ASSIGN(const std::size_t tip,
               arguments.tip.empty() ? likelyTip(robot) : robot.requireLink(arguments.tip));
  REINS_TRY(checkChain(robot, tip));
  const std::vector<std::string> joints = jointsThatMove(robot, tip);
  printResult(describeRobot(robot) + (arguments.tip.empty() ? "\nThe likely tip " : "\nThe tip ") +
              robot.links[tip].name + " is moved by " + (joints.empty() ? "no joint" : joined(joints, ", ")) +
              ".\n");
  const auto guesses = describeGuesses(robot, arguments);
  printResult(guesses ? *guesses : "It cannot be driven: " + guesses.error().message + ".\n");
  for (const auto& warnings : {robot.warnings, meshWarnings(robot)}) {
    for (const std::string& warning : warnings) printMessage("warning: " + warning);
  }
  return {};
}

}  // namespace

void addModelCommand(Command& root) {
  Command command = root.subcommand("model", "Check and describe a robot");
  auto& arguments = command.arguments<ModelArguments>();
  command.option("URDF", arguments.urdf, "A URDF or xacro file", Command::Need::Required);
  command.option("--tip", arguments.tip, "The link at the end of the arm");
  command.xacroOption(arguments.xacro_args);
  command.option("--eval", arguments.eval,
                 "A JSON file of cases[].q, v and a: prints pose, Jacobian and torque for each");
  command.onRun([&arguments]() -> Result<> {
    REINS_ASSIGN(const Robot robot, readUrdfForAnyTip(arguments.urdf, arguments.xacro_args));
    return arguments.eval.empty() ? describe(robot, arguments) : evaluateFile(robot, arguments);
  });
}

}  // namespace reins
