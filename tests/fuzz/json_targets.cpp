// JSON: LeRobot's calibrations, serve libraries, and the cases of `reins model --eval` and `reins ik`.
// Also a policy's hello and reply.

#include "app/case_file.h"
#include "core/policy/policy_binding.h"
#include "core/profile/calibration.h"
#include "core/profile/leader.h"
#include "core/profile/lerobot_calibration.h"
#include "core/profile/profile_file.h"
#include "core/serve/serve_file.h"
#include "core/text/text.h"
#include "tests/fuzz/commands.h"
#include "tests/fuzz/target.h"

namespace reins::fuzz {
namespace {

const std::array<Profile, 4>& servoArms() {
  static const Profile so101 = must(loadProfile("so101"));
  static const Profile koch = must(loadProfile("koch"));
  static const std::array arms{so101, koch, leaderProfile(so101), leaderProfile(koch)};
  return arms;
}

bool importCalibration(std::string_view text) {
  bool imported = false;
  for (const Profile& arm : servoArms()) {
    const auto calibration = parseLeRobotCalibration(std::string(text), "c.json", arm);
    if (!accepted(calibration)) continue;
    imported = true;
    require(must(parseCalibration(formatCalibration(*calibration), "c.toml", arm)) == *calibration,
            "an imported calibration reads back");
  }
  return imported;
}

Seeds calibrationSeeds() {
  std::string text;
  for (const JointCalibration& joint : calibrationOf(servoArms()[0])) {
    text += (text.empty() ? "{\"" : ",\n\"") + joint.joint + R"(":{"id":)" + std::to_string(joint.id) +
            R"(,"drive_mode":0,"homing_offset":-12,"range_min":600,"range_max":3150})";
  }
  return {text + "}"};
}

bool readServes(std::string_view text) {
  auto library = parseLibrary(std::string(text), "s.json");
  if (!accepted(library)) return false;
  for (const LibraryEntry& kept : library->serves) describeServe(kept.serve);
  library->prune();
  if (const auto next = library->chooseNext(); accepted(next))
    require(accepted(library->record(next->id, ServeResult::Ace)), "the next serve is in the library");
  const ServeLibrary again = must(parseLibrary(formatLibrary(*library), "s.json"));
  require(again.serves.size() == library->serves.size() && again.last == library->last,
          "a library reads back");
  return true;
}

Seeds librarySeeds() {
  Serve serve{
      .id = "a", .joints = {"j"}, .ball = {{-1.5, 0, 0.25}, {4.5, 0, -1.5}, {0, 50, 0}}, .legal_rate = 1};
  serve.motion = Trajectory(MotionState::atRest(std::vector{0.5}));
  serve.motion.append(0.25, std::vector{1.0});
  serve.motion.append(0.5, std::vector{-1.0});
  ServeLibrary library;
  library.add(serve);
  return {replaceAll(formatLibrary(library), "  ", "")};
}

bool readCases(std::string_view bytes) {
  const auto file = readCaseFile(scratchFile("cases.json", bytes));
  if (!accepted(file)) return false;
  for (const Case& each : file->cases) {
    require(each.line >= 1 && each.line <= bytes.size(), "a case has a line");
    accepted(each.numbers("position", 3));
    if (const auto q = each.jointValues("q"); accepted(q)) requireJson(jsonObject(*q));
  }
  return true;
}

Seeds caseSeeds() { return {R"({"tip":"a\"","cases":[{"q":{"a":1,"b":[1e3,2]}},{"position":[0,0.5,-1]}]})"}; }

/// A hello, and on the next line a reply.
bool hearPolicy(std::string_view text) {
  const std::size_t end = std::min(text.find('\n'), text.size());
  const auto hello = parseHello(std::string(text.substr(0, end)));
  if (!accepted(hello)) return false;
  const auto binding = PolicyBinding::make(*hello, servoArms()[0]);
  const auto steps = parseReply(std::string(text.substr(end)), 1, hello->action.size());
  if (!accepted(binding) || !accepted(steps)) return false;
  const auto chunk = binding->chunkOf(*steps);
  if (!accepted(chunk)) return false;
  require(chunk->period_ns > 0 && chunk->durationNs() > 0, "a chunk lasts");
  for (const JointArray& step : chunk->steps)
    require(std::ranges::none_of(step, [](double value) { return std::abs(value) > 1e6; }),
            "a step is bounded");
  return true;
}

Seeds policySeeds() {
  return {
      R"({"protocol":1,"name":"a","rate_hz":30,"units":"degrees","action":["gripper.pos","wrist_roll.pos"],)"
      R"("history":2,"inputs":{"observation.state":["elbow_flex.pos","tool_x"]}})"
      "\n"
      R"({"id":1,"actions":[[10,2],[11,-3.5]]})"};
}

}  // namespace

Targets jsonTargets() {
  return {oneOf("json",
                {{importCalibration, calibrationSeeds}, {readServes, librarySeeds}, {readCases, caseSeeds}}),
          {"policy", {hearPolicy, policySeeds}}};
}

}  // namespace reins::fuzz
