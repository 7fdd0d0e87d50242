// Lines of text: the scene's reports, the simulator's standard input, and the values of options.

#include "core/base/rotations.h"
#include "core/control/complete_profile.h"
#include "core/model/xacro.h"
#include "core/policy/child_process.h"
#include "core/profile/profile_file.h"
#include "core/scene/scene_report.h"
#include "core/session/trim.h"
#include "core/sim/simulator.h"
#include "core/text/text.h"
#include "tests/fuzz/target.h"

namespace reins::fuzz {
namespace {

const Profile& pickProfile() {
  static const Profile profile = must(loadProfile("so101-pick").and_then(completeProfile));
  return profile;
}

bool readSceneReports(std::string_view text) {
  static const auto criteria = pickProfile().criteria();
  const Scene& scene = criteria->scene;
  SceneReportReader whole(scene);
  SceneReportReader in_pieces(scene);
  whole.receive(text);
  for (Input input(text); !input.empty();) in_pieces.receive(input.bytes(7));
  const SceneState seen = whole.combinedWith({}, {});
  require(in_pieces.combinedWith({}, {}).stamp_ns == seen.stamp_ns, "a report may come in pieces");
  if (!seen.stamp_ns) return false;

  for (const BodyState& body : seen.tracked) {
    require(body.contact.has_value() == isFinite(body.X_WB.position), "a body is seen whole or not at all");
    require(!body.contact || normalised(body.X_WB.rotation), "a body's rotation is one");
  }
  const GoalEvidence evidence = criteria->evidence({*seen.stamp_ns, seen.stamp_ns, 0, seen});
  require(evidence.position == Condition::Unknown || (seen.tracked[0].contact && seen.tracked[1].contact),
          "only a cube and a bowl that are seen can be judged");
  return true;
}

Seeds reportSeeds() {
  return {
      "scene1 1000 body cube released 0.2 -0.08 0.0165 0 0 0 1 0 0 0 0 0 0 "
      "body bowl held 0.2 -0.08 0 0 0 0.6 0.8 0 0 0 0 0 0 slide drawer held 0.1 -0.02 end\n"};
}

/// One simulator serves every input, since making it takes far longer than any of them.
bool commandSimulator(std::string_view text) {
  static Nanos now_ns = kSecond;
  static const auto simulator = must(Simulator::make(pickProfile(), 1, now_ns));
  require(accepted(simulator->obey("reset")), "a reset is always obeyed");
  bool obeyed = true;
  for (int lines = 0; lines < 8 && !text.empty(); ++lines) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    obeyed &= accepted(simulator->obey(line));
    simulator->advanceTo(now_ns += 2 * kMillisecond);
  }
  require(isFinite(simulator->sample().scene.tracked[0].X_WB.position), "the cube is somewhere");
  return obeyed;
}

Seeds commandSeeds() { return {"fault jam\nreset 7\nlate 20\nmissing 3\ndip 2\ncorrupt\nreboot\nclear\n"}; }

bool readTrim(std::string_view text) {
  const std::optional<Trim> trim = parseTrim(text);
  if (!trim) return false;
  require(trim->from_ns >= 0 && trim->holds(trim->from_ns + 1), "a trim keeps some of its attempt");
  require(parseTrim(formatTrim(*trim)) == trim, "a trim reads back");
  return true;
}

bool readPolicyCommand(std::string_view text) {
  const auto parts = splitCommand(text);
  if (!accepted(parts)) return false;
  std::string quoted;
  for (const std::string& part : *parts) quoted.append(" '").append(replaceAll(part, "'", "'\\''")) += '\'';
  require(must(splitCommand(quoted)) == *parts, "a command's words come back from quotes");
  return true;
}

bool readXacroArgument(std::string_view text) {
  const auto assignment = xacroAssignment(std::string(text));
  if (!accepted(assignment)) return false;
  require(!assignment->starts_with('-'), "an argument never becomes an option of xacro");
  require(must(xacroAssignment(*assignment)) == *assignment, "an argument reads back");
  return true;
}

}  // namespace

Targets textTargets() {
  return {{"scene_report", {readSceneReports, reportSeeds}},
          {"simulator_input", {commandSimulator, commandSeeds}},
          oneOf("options", {{readTrim, [] { return Seeds{"1.5:8", " :2e1", "0.25:"}; }},
                            {readPolicyCommand, [] { return Seeds{R"(python3 "a b" 'c'\''d' e\ f "\"")"}; }},
                            {readXacroArgument, [] { return Seeds{"ur_type:=ur5e", " prefix = a b"}; }}})};
}

}  // namespace reins::fuzz
