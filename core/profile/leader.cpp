#include "core/profile/leader.h"

#include <filesystem>

#include "core/profile/calibration.h"
#include "core/profile/lerobot_calibration.h"
#include "core/profile/servos.h"
#include "core/text/files.h"

namespace reins {
namespace {

void describeLeaderBus(Fields& f, DriveSetup& profile) {
  LeaderSettings& leader = profile.leader;
  if (f.given("protocol") || leader.protocol) {
    Protocol protocol = leader.protocol.value_or(Protocol::Feetech);
    f.choice("protocol", protocol);
    if (kindOf(protocol).family != LinkFamily::ServoBus)
      return f.refuse("protocol", "a leader's protocol is feetech or dynamixel");
    if (protocol != leader.protocol) leader.servos.clear();
    leader.protocol = protocol;
  }
  f.integer("baud", leader.baud, {9600, 12e6});

  LinkSetup own = leaderProfile(profile);
  own.bus.servos = leader.servos;
  describeServos(f, own);
  leader.servos = own.bus.servos;
  if (!leader.servos.empty()) leader.protocol = own.link.protocol;
  if (!leader.servos.empty() && leader.servos.size() != profile.drivenJoints().size()) {
    f.refuse("servos", "list one of [[leader.servos]] for each driven joint, or none: " +
                           joined(profile.drivenJointNames(), ", "));
  }
  f.number("trigger_rest", leader.trigger_rest, {0, 1});
  if (f.given("trigger_rest") && leader.trigger_rest > 0 && own.link.protocol != Protocol::Dynamixel)
    f.refuse("trigger_rest", "only a Dynamixel can be a sprung trigger");
}

}  // namespace

Profile leaderProfile(const DriveSetup& follower) {
  const LeaderSettings& settings = follower.leader;
  Profile leader;
  static_cast<LinkSetup&>(leader) = follower;
  const Protocol usual = usesServos(follower) ? follower.link.protocol : Protocol::Feetech;
  leader = withProtocol(std::move(leader), settings.protocol.value_or(usual));
  leader.name += "-leader";
  leader.link.baud = settings.baud;
  if (!settings.servos.empty()) leader.bus.servos = settings.servos;
  leader.calibration = settings.calibration;
  leader.tare.clear();
  leader.is_leader = true;
  leader.has_sprung_trigger =
      settings.trigger_rest > 0 && leader.gripper && leader.link.protocol == Protocol::Dynamixel;
  return leader;
}

bool isPlayed(const LeaderSettings& leader) {
  std::error_code ignored;
  return leader.port == kBundledLeader || std::filesystem::is_regular_file(leader.port, ignored);
}

Result<Calibration> findLeaderCalibration(const DriveSetup& follower, bool emulated) {
  const Profile leader = leaderProfile(follower);
  if (follower.leader.calibration_file.empty()) {
    const std::string kept = calibrationPath(leader, emulated);
    std::error_code ignored;
    if (isPlayed(follower.leader) || !std::filesystem::exists(kept, ignored)) return Calibration();
    return loadCalibration(kept, leader);
  }
  REINS_ASSIGN(const std::string path, findLeRobotCalibration(follower.leader.calibration_file, leader));
  REINS_ASSIGN(const std::string text, readTextFile(path, kMebibyte));
  return trimmed(text).starts_with('{') ? parseLeRobotCalibration(text, path, leader)
                                        : parseCalibration(text, path, leader);
}

void describeLeader(Fields& f, DriveSetup& profile) {
  LeaderSettings& leader = profile.leader;
  f.text("port", leader.port);
  if (equalIgnoringCase(trimmed(leader.port), kBundledLeader)) leader.port = kBundledLeader;
  f.text("calibration", leader.calibration_file);
  f.flag("clutch", leader.clutch);
  describeLeaderBus(f, profile);
  f.milliseconds("max_age_ms", leader.max_age_ns, {20, 200});
  f.number("engage_rad", leader.engage_rad, {0.01, 0.5});
  f.number("max_gap_rad", leader.max_gap_rad, {0.1, 2});
  f.number("align_radps", leader.align_radps, {0.01, 1});
  f.number("jump_radps", leader.jump_radps, {1, 50});
  f.number("max_turn_speed_radps", leader.max_turn_speed_radps, {0, 10});
  if (leader.max_gap_rad <= leader.engage_rad)
    f.refuse("max_gap_rad", "max_gap_rad must be above engage_rad");
}

void anchorLeaderPaths(LeaderSettings& leader, const std::string& folder) {
  std::error_code ignored;
  const auto anchored = [&](const std::string& path) {
    return std::filesystem::absolute(std::filesystem::path(folder) / path, ignored)
        .lexically_normal()
        .string();
  };
  if (!leader.port.empty() && leader.port != kBundledLeader) leader.port = anchored(leader.port);
  // What is no file may be LeRobot's ID.
  if (!leader.calibration_file.empty() && std::filesystem::exists(anchored(leader.calibration_file), ignored))
    leader.calibration_file = anchored(leader.calibration_file);
}

}  // namespace reins
