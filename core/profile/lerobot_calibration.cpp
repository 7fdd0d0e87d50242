#include "core/profile/lerobot_calibration.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>

#include "core/profile/joint_travel.h"
#include "core/profile/servos.h"
#include "core/text/json_text.h"
#include "core/text/numbers.h"

namespace reins {
namespace {

namespace fs = std::filesystem;

fs::path fromEnvironment(const char* name, const fs::path& otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr && *value != 0 ? fs::path(value) : otherwise;
}

fs::path leRobotFolder(bool of_leaders) {
  const fs::path cache = fromEnvironment("XDG_CACHE_HOME", fromEnvironment("HOME", "") / ".cache");
  const fs::path home =
      fromEnvironment("HF_LEROBOT_HOME", fromEnvironment("HF_HOME", cache / "huggingface") / "lerobot");
  return fromEnvironment("HF_LEROBOT_CALIBRATION", home / "calibration") /
         (of_leaders ? "teleoperators" : "robots");
}

QJsonValue member(const QJsonObject& object, std::string_view key) {
  for (auto each = object.begin(); each != object.end(); ++each) {
    if (equalIgnoringCase(trimmed(each.key().toStdString()), key)) return each.value();
  }
  return QJsonValue::Undefined;
}

/// Finds a message's line by searching for the key, since Qt's parser keeps no line numbers.
class Source {
 public:
  Source(const std::string& text, const std::string& file) : text_(lowerAscii(text)), file_(file) {}

  Failure refuseAt(std::size_t offset, const std::string& cause) const {
    const std::string_view before = std::string_view(text_).substr(0, offset);
    return badInputAt(file_, 1 + std::count(before.begin(), before.end(), '\n'), cause);
  }

  Failure refuse(const std::string& joint, const std::string& key, const std::string& cause) const {
    const std::size_t joint_at = text_.find(jsonString(lowerAscii(joint)));
    if (joint_at == std::string::npos) return refuseAt(0, cause);
    const std::size_t key_at = text_.find(jsonString(key), joint_at);
    return refuseAt(key_at < text_.find('}', joint_at) ? key_at : joint_at, joint + ": " + cause);
  }

  Result<int> integer(const QJsonObject& entry, const std::string& joint, const std::string& key, int least,
                      int most) const {
    const QJsonValue value = member(entry, key);
    if (value.isUndefined()) return refuse(joint, key, key + " is missing");
    const double number = value.isString()
                              ? parseDouble(trimmed(value.toString().toStdString())).value_or(kUnknown)
                              : value.toDouble(kUnknown);
    if (number >= least && number <= most && number == std::round(number)) return static_cast<int>(number);
    return refuse(joint, key, fmt::format("{} must be a whole number from {} to {}", key, least, most));
  }

 private:
  std::string text_;
  const std::string& file_;
};

Result<JointCalibration> readJoint(const Source& source, const QJsonObject& entry, const Servo& servo,
                                   const LinkSetup& profile) {
  const bool feetech = profile.link.protocol == Protocol::Feetech;
  const int most_offset = feetech ? kStepsPerTurn / 2 - 1 : 1'000'000;
  const int beyond = feetech ? 0 : kStepsPerTurn;
  JointCalibration joint{.joint = servo.joint};
  REINS_ASSIGN(joint.id, source.integer(entry, servo.joint, "id", 0, 253));
  REINS_ASSIGN(const int drive_mode, source.integer(entry, servo.joint, "drive_mode", 0, 1));
  REINS_ASSIGN(joint.homing_offset,
               source.integer(entry, servo.joint, "homing_offset", -most_offset, most_offset));
  REINS_ASSIGN(joint.range_min,
               source.integer(entry, servo.joint, "range_min", -beyond, kStepsPerTurn - 2 + beyond));
  REINS_ASSIGN(joint.range_max, source.integer(entry, servo.joint, "range_max", joint.range_min + 1,
                                               (feetech ? 0 : joint.range_min) + kStepsPerTurn - 1));
  if (joint.id != servo.id)
    return source.refuse(servo.joint, "id",
                         fmt::format("its id is {}, and the profile's {}", joint.id, servo.id));
  // LeRobot reverses a Dynamixel leader's joint in the servo's own register, so its readings are right
  // already.
  if (drive_mode != 0 && !servo.reversed && (feetech || !profile.is_leader)) {
    return source.refuse(
        servo.joint, "drive_mode",
        profile.is_leader
            ? "drive_mode is 1. Set reversed = true in the profile's [[leader.servos]]"
            : "drive_mode is 1, as on a leader arm. Choose the follower's file, or set reversed = "
              "true in the profile");
  }
  return joint;
}

/// LeRobot gives a joint that it does not sweep the whole turn, with its middle where the hand held it.
bool coversTheTurn(const JointCalibration& joint) {
  return joint.range_max - joint.range_min > 0.98 * kStepsPerTurn;
}

/// Why the range cannot be the joint's travel. Empty if it can.
std::string spanProblem(const JointCalibration& joint, const JointTravel& travel, Protocol protocol) {
  // LeRobot has Dynamixel servos count on across the wrap, so there the whole turn only means "not swept".
  if (protocol == Protocol::Dynamixel && coversTheTurn(joint)) return {};
  const int span = joint.range_max - joint.range_min;
  const SpanVerdict verdict = travel.judge(span);
  if (verdict != SpanVerdict::HalfSwept && verdict != SpanVerdict::Wrapped) return {};
  return fmt::format(
      "the range covers {}, so {}, and the zero is unknown. Calibrate with `reins calibrate`. If the joint "
      "really turns that far, set its travel_deg in the profile",
      travel.compare(span),
      verdict == SpanVerdict::Wrapped ? "it was recorded across the encoder's wrap"
                                      : "the joint was not moved to both of its ends");
}

}  // namespace

Result<std::string> findLeRobotCalibration(const std::string& path_or_id, const LinkSetup& profile) {
  std::error_code ignored;
  if (fs::exists(path_or_id, ignored) || path_or_id.find('/') != std::string::npos) return path_or_id;
  using Names = std::vector<std::string>;
  Names kinds =
      profile.link.protocol == Protocol::Feetech ? Names{"so", "so101", "so100"} : Names{"koch", "omx"};
  for (std::string& kind : kinds) kind += profile.is_leader ? "_leader" : "_follower";
  for (const std::string& kind : kinds) {
    const fs::path path = leRobotFolder(profile.is_leader) / kind /
                          (path_or_id.ends_with(".json") ? path_or_id : path_or_id + ".json");
    if (fs::exists(path, ignored)) return path.string();
  }
  return badInput(inQuotes(path_or_id) + " is neither a file nor a robot's ID in " +
                  leRobotFolder(profile.is_leader).string() + " (" + joined(kinds, ", ") + ")");
}

Result<Calibration> parseLeRobotCalibration(const std::string& text, const std::string& file,
                                            const LinkSetup& profile) {
  REINS_ASSIGN(const std::string json, normalizeJson(text, file));
  const Source source(json, file);
  QJsonParseError error;
  const QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(json), &error).object();
  if (error.error != QJsonParseError::NoError)
    return source.refuseAt(error.offset, "this is no JSON: " + error.errorString().toStdString());
  if (root.contains("motor_names"))
    return source.refuseAt(0,
                           "this is LeRobot's old format, which kept nothing in the servos. Calibrate anew");

  const std::vector<Servo> servos = servosOf(profile);
  Calibration calibration;
  for (std::size_t i = 0; i < servos.size(); ++i) {
    const Servo& servo = servos[i];
    const QJsonValue entry = member(root, servo.joint);
    if (!entry.isObject())
      return source.refuse(servo.joint, "", "it has no entry for the joint " + inQuotes(servo.joint));
    REINS_ASSIGN(JointCalibration joint, readJoint(source, entry.toObject(), servo, profile));

    const JointTravel travel(profile, i);
    if (const std::string problem = spanProblem(joint, travel, profile.link.protocol); !problem.empty())
      return source.refuse(servo.joint, "range_min", problem);
    joint.zero_steps = coversTheTurn(joint) && !travel.isGripper()
                           ? (joint.range_min + joint.range_max) / 2.0
                           : travel.zeroFromStops(joint.range_min, joint.range_max);
    calibration.push_back(joint);
  }
  return calibration;
}

std::string leRobotWarning(const LinkSetup& profile, const Calibration& imported, std::size_t index) {
  const JointCalibration& joint = imported[index];
  const JointTravel travel(profile, index);
  const int span = joint.range_max - joint.range_min;
  const bool swept = !coversTheTurn(joint);
  if (swept && travel.judge(span) == SpanVerdict::Full) return {};
  const std::string doubt =
      swept ? fmt::format("the range covers {}, so the zero may be off by {:.0f} degrees",
                          travel.compare(span), travel.worstZeroErrorDeg(span))
            : "LeRobot did not measure its range, so its zero is wherever the hand held it";
  return fmt::format("{0}: {1}. To correct it, calibrate that joint alone (--joint {0})", joint.joint, doubt);
}

}  // namespace reins
