#include "core/sim/emulated_leader.h"

#include <utility>

#include "core/profile/joint_ranges.h"
#include "core/profile/leader.h"
#include "core/profile/servos.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace reins {

EmulatedLeader::EmulatedLeader(const DriveSetup& follower, std::shared_ptr<const LeaderTable> table,
                               Nanos now_ns)
    : EmulatedLeader(follower, leaderProfile(follower), std::move(table), now_ns) {}

EmulatedLeader::EmulatedLeader(const DriveSetup& follower, const LinkSetup& leader,
                               std::shared_ptr<const LeaderTable> table, Nanos now_ns)
    : table_(std::move(table)),
      chain_(leader.link.protocol),
      inward_(follower.leader.baud),
      outward_(follower.leader.baud) {
  for (const Servo& servo : servosOf(leader)) {
    const std::size_t i = encoders_.size();
    chain_.add({.model = servo.model, .id = servo.id, .baud = follower.leader.baud, .volts = 5});
    Encoder encoder{kEncoderCounts / 2.0, (servo.reversed ? -kCountsPerRad : kCountsPerRad) / servo.gear};
    if (!leader.calibration.empty()) encoder.at_zero = leader.calibration[i].zero_steps;
    if (!leader.calibration.empty() && leader.gripper && servo.joint == leader.gripper->joint &&
        wasSwept(leader.calibration[i])) {
      const JointCalibration& trigger = leader.calibration[i];
      const JointLimits fingers =
          robotWithCalibratedRanges(follower).joints[follower.drivenJoints()[i]].limits;
      encoder.per_unit = std::copysign(
          (trigger.range_max - trigger.range_min) / (fingers.upper - fingers.lower), encoder.per_unit);
      encoder.at_zero =
          (servo.reversed ? trigger.range_max : trigger.range_min) - encoder.per_unit * fingers.lower;
    }
    encoders_.push_back(encoder);
  }
  if (leader.has_sprung_trigger) {
    constexpr std::uint16_t kOperatingMode = 11;
    chain_[encoders_.size() - 1].write(kOperatingMode,
                                       std::array<std::uint8_t, 1>{5});  // As LeRobot leaves it.
  }
  moveTo(0, now_ns);
  chain_.boot(now_ns);
}

void EmulatedLeader::moveTo(Nanos table_ns, Nanos now_ns) {
  const JointArray position = table_->at(table_ns);
  for (std::size_t i = 0; i < encoders_.size(); ++i) {
    Encoder& encoder = encoders_[i];
    const bool unknown = std::isnan(position[i]);
    if (std::exchange(encoder.unknown, unknown) != unknown) chain_.setUnplugged(i, unknown);
    if (!unknown)
      chain_[i].sense({.counts = encoder.at_zero + encoder.per_unit * position[i] + encoder.shift}, now_ns);
  }
}

std::vector<std::uint8_t> EmulatedLeader::advanceTo(Nanos now_ns) {
  chain_.talk(inward_.take(now_ns), outward_, now_ns);
  std::vector<std::uint8_t> sent = outward_.take(now_ns);
  if (silent_) sent.clear();
  return sent;
}

std::optional<Nanos> EmulatedLeader::nextEventNs() const {
  std::optional<Nanos> next_ns;
  for (const auto ns : {inward_.nextArrivalNs(), outward_.nextArrivalNs(), chain_.nextLateReplyNs()}) {
    if (ns && (!next_ns || *ns < *next_ns)) next_ns = ns;
  }
  return next_ns;
}

bool EmulatedLeader::obey(std::string_view line, Nanos now_ns) {
  const std::vector<std::string_view> parts = words(line);
  if (line == "silence") {
    silent_ = true;
  } else if (line == "reboot") {
    chain_.boot(now_ns);
  } else if (line == "clear") {
    silent_ = false;
    chain_.clearFaults();
    for (std::size_t i = 0; i < encoders_.size(); ++i) {
      encoders_[i].shift = 0;
      chain_.setUnplugged(i, encoders_[i].unknown);
    }
  } else if (parts.size() == 3 && parts[0] == "shift") {
    const auto index = chain_.indexOfId(parseInteger(parts[1]).value_or(-1));
    const auto shift_rad = parseFinite(parts[2]);
    if (!index || !shift_rad) return false;
    encoders_[*index].shift += *shift_rad * kCountsPerRad;
  } else {
    return !parts.empty() && chain_.obey(parts);
  }
  return true;
}

}  // namespace reins
