#include "core/profile/calibration.h"

#include <filesystem>

#include "core/profile/servos.h"
#include "core/profile/toml_fields.h"
#include "core/text/files.h"

namespace reins {
namespace {

namespace fs = std::filesystem;

constexpr Range kSteps{-1e6, 1e6};

void describeFormat(Fields& f) {
  int format = kCalibrationFormat;
  f.integer("format", format, {1, 1e6});
  if (format > kCalibrationFormat)
    f.refuse("format", "this file has format " + std::to_string(format) + ", which needs a newer Reins");
}

void describeJoint(Fields& f, JointCalibration& joint) {
  f.text("joint", joint.joint);
  f.integer("id", joint.id, {0, 253});
  f.integer("homing_offset", joint.homing_offset, kSteps);
  f.number("zero_steps", joint.zero_steps, kSteps);
  f.integer("range_min", joint.range_min, kSteps);
  f.integer("range_max", joint.range_max, kSteps);
}

void checkJoint(Fields& f, const JointCalibration& joint, const Servo& servo, Protocol protocol) {
  for (const char* key : {"joint", "id", "homing_offset", "zero_steps", "range_min", "range_max"}) {
    if (!f.given(key)) f.refuse(key, std::string(key) + " is missing");
  }
  if (joint.joint != servo.joint || joint.id != servo.id) {
    f.refuse("joint", "this is servo " + std::to_string(joint.id) + " for " + inQuotes(joint.joint) +
                          ", and the profile has " + servoName(servo) +
                          " here. Calibrate this arm, or choose its profile");
  }
  if (joint.range_min >= joint.range_max || joint.range_max - joint.range_min >= kStepsPerTurn) {
    f.refuse("range_max", "range_max must be above range_min, by less than a turn of 4096 steps");
  }
  if (protocol == Protocol::Feetech && (joint.range_min < 0 || joint.range_max >= kStepsPerTurn)) {
    f.refuse("range_max", "a Feetech servo's range must lie within 0 to 4095");
  }
}

void describeTare(Fields& f, std::vector<double>& tare) {
  describeFormat(f);
  f.numbers("efforts", tare, {});
}

}  // namespace

Calibration calibrationOf(const LinkSetup& profile) {
  if (!profile.calibration.empty()) return profile.calibration;
  Calibration nominal;
  for (const Servo& servo : servosOf(profile)) nominal.push_back({.joint = servo.joint, .id = servo.id});
  return nominal;
}

double closedValue(const LinkSetup& profile) {
  const JointLimits& limits = profile.robot->joints[profile.drivenJoints().back()].limits;
  const double closed = profile.gripper->opens_upward ? limits.lower : limits.upper;
  return std::isfinite(closed) ? closed : 0;
}

Result<Calibration> parseCalibration(std::string_view text, const std::string& file,
                                     const LinkSetup& profile) {
  const std::vector<Servo> servos = servosOf(profile);
  Calibration calibration;
  REINS_TRY(readToml(text, file, [&](Fields& f) {
    describeFormat(f);
    std::size_t count = 0;
    f.list("joints", calibration, [&](Fields& in, JointCalibration& joint) {
      describeJoint(in, joint);
      if (count < servos.size()) checkJoint(in, joint, servos[count++], profile.link.protocol);
    });
    if (calibration.size() != servos.size()) {
      f.refuse("joints", "it has " + std::to_string(calibration.size()) +
                             " [[joints]], and the profile drives " + std::to_string(servos.size()));
    }
  }));
  return calibration;
}

std::string formatCalibration(Calibration calibration) {
  if (calibration.empty()) return {};
  return writeToml([&](Fields& f) {
    describeFormat(f);
    f.list("joints", calibration, describeJoint);
  });
}

std::string calibrationPath(const LinkSetup& profile, bool emulated) {
  return userDataFolder() + "/calibration/" + (emulated ? "emulated/" : "") +
         replaceAll(profile.name, "/", "_") + "." + std::string(nameOf(profile.link.protocol)) + ".toml";
}

Result<Calibration> loadCalibration(const std::string& path, const LinkSetup& profile) {
  REINS_ASSIGN(const std::string text, readTextFile(path, kMebibyte));
  if (trimmed(text).starts_with('{')) {
    return badInputAt(path, 1,
                      "this is JSON. Convert LeRobot's calibration with `reins calibrate --import` first");
  }
  return parseCalibration(text, path, profile);
}

Result<> saveCalibration(const std::string& path, const Calibration& calibration) {
  std::error_code ignored;
  fs::create_directories(fs::path(path).parent_path(), ignored);
  if (const auto before = readFile(path, kMebibyte)) REINS_TRY(writeFileAtomically(path + ".old", *before));
  return writeFileAtomically(path, formatCalibration(calibration));
}

std::string formatTare(std::vector<double> tare) {
  return tare.empty() ? "" : writeToml([&](Fields& f) { describeTare(f, tare); });
}

Result<std::vector<double>> parseTare(std::string_view text, const std::string& file) {
  std::vector<double> tare;
  REINS_TRY(readToml(text, file, [&](Fields& f) { describeTare(f, tare); }));
  return tare;
}

}  // namespace reins
