#include "core/link/leader_reader.h"

#include <fmt/format.h>

#include "core/link/servo_startup.h"
#include "core/profile/leader.h"

namespace reins {

bool LeaderReader::ReadOnlySink::write(Bytes bytes) {
  const std::size_t instruction_at = dialect_ == Dialect::Feetech ? 4 : 7;
  const bool reads =
      bytes.size() > instruction_at && (bytes[instruction_at] == kRead || bytes[instruction_at] == kSyncRead);
  return reads && port->write(bytes);
}

LeaderReader::LeaderReader(const DriveSetup& follower, Log log, std::function<void()> on_sample)
    : LeaderReader(follower, leaderProfile(follower), std::move(log), std::move(on_sample)) {}

LeaderReader::LeaderReader(const DriveSetup& follower, const LinkSetup& leader, Log log,
                           std::function<void()> on_sample)
    : arm_(leader),
      mapping_(follower),
      played_(isPlayed(follower.leader)),
      max_age_ns_(follower.leader.max_age_ns),
      sink_(arm_.dialect),
      bus_(arm_.dialect, arm_.ids(), follower.leader.baud),
      log_(std::move(log)),
      on_sample_(std::move(on_sample)) {
  if (leader.has_sprung_trigger) spring_.emplace(arm_, mapping_, follower);
}

void LeaderReader::opened(ByteSink& sink, const std::string& what, Nanos /*now_ns*/) {
  sink_.port = &sink;
  bus_.start(sink_);
  status_ = {};
  inspectAgain();
  log_("opened " + what);
}

void LeaderReader::closed(const std::string& why) {
  sink_.port = nullptr;
  sample_ = {.corrupt_frames = sample_.corrupt_frames};
  log_(why);
}

void LeaderReader::halt(Nanos /*now_ns*/) {
  if (spring_ && sink_.port != nullptr) spring_->release(*sink_.port);
}

void LeaderReader::inspectAgain() {
  running_ = false;
  inspected_blocks_ = 0;
  round_trip_ns_.reset();
  unwrapped_ = kUnknownJoints;
}

bool LeaderReader::ask(Nanos now_ns, Nanos soon_ns) {
  if (sink_.port == nullptr || !status_.refusal.empty()) return false;
  if (const auto answer = bus_.expire(now_ns)) onAnswer(*answer, now_ns);
  if (!bus_.idle()) return false;
  // It may have lost its power since, or be another arm.
  if (running_ && now_ns - answered_ns_ > 2 * max_age_ns_) inspectAgain();
  readNext(now_ns);
  return round_trip_ns_ && *round_trip_ns_ < soon_ns;
}

void LeaderReader::readNext(Nanos now_ns) {
  if (running_) return bus_.readAll(arm_.table.feedback, now_ns);
  bus_.readOne(inspected_blocks_ / 2, arm_.table.everything[inspected_blocks_ % 2], now_ns);
}

void LeaderReader::receive(Bytes bytes, Nanos now_ns) {
  if (sink_.port == nullptr) return;
  const std::optional<BusMaster::Answer> answer = bus_.receive(bytes, now_ns);
  sample_.corrupt_frames = bus_.corrupt();
  if (!answer) return;
  const bool was_running = running_;
  onAnswer(*answer, now_ns);
  if (was_running) return on_sample_();
  if (status_.refusal.empty()) readNext(now_ns);
}

void LeaderReader::onAnswer(const BusMaster::Answer& answer, Nanos now_ns) {
  sample_.corrupt_frames = bus_.corrupt();
  round_trip_ns_.reset();
  if (running_) {
    if (answer.whole) takeSample(answer.asked_ns, now_ns);
  } else if (!answer.whole) {
    if (status_.plant) {
      status_.problem = fmt::format("no answer from the leader's {}. Check its cable and its power",
                                    servoName(arm_.servos[inspected_blocks_ / 2]));
    }
    inspected_blocks_ = 0;
  } else {
    status_.plant = sink_.isVirtual() ? Plant::Emulator : Plant::Hardware;
    if (++inspected_blocks_ == 2 * arm_.size()) finishInspection(now_ns);
  }
}

Result<> LeaderReader::checkLeaderServo(std::size_t servo) const {
  const RegisterImage& registers = bus_.image(servo);
  const std::string name = "the leader's " + servoName(arm_.servos[servo]);
  const char* const calibrate = "Run `reins calibrate --leader`, or name LeRobot's calibration of the leader";
  if (!arm_.isGripper(servo) && registers.get(arm_.table.torque) != 0) {
    return badInput(
        name +
        " has its torque on, as a follower's has. Check that the two ports are not swapped. If this "
        "is the leader, support it and switch its power off and on");
  }
  if (!sink_.isVirtual()) {
    if (!arm_.calibrated) return badInput(fmt::format("the leader has no calibration. {}", calibrate));
    REINS_TRY(checkModel(arm_, servo, registers));
  }
  const int offset = registers.get(arm_.table.homing_offset);
  if (!arm_.calibrated || played_ || offset == arm_.calibration[servo].homing_offset) return {};
  return badInput(
      fmt::format("{} has the homing offset {}, and its calibration {}: the ports are swapped, or it was "
                  "calibrated since. {}",
                  name, offset, arm_.calibration[servo].homing_offset, calibrate));
}

void LeaderReader::finishInspection(Nanos now_ns) {
  inspected_blocks_ = 0;
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    if (const Result<> fits = checkLeaderServo(i); !fits) {
      status_.refusal = fits.error().message;
      return;
    }
  }
  if (spring_) {
    const TriggerSpring::State spring = spring_->tension(bus_.image(arm_.size() - 1), *sink_.port);
    if (spring == TriggerSpring::State::Written) return;
    if (spring == TriggerSpring::State::Slack)
      log_(
          "the leader's trigger has no spring, since its servo is not in current-based position mode. `reins "
          "calibrate --leader` sets that");
  }
  running_ = true;
  answered_ns_ = now_ns;
  status_.problem.clear();
  sample_.plant = status_.plant;
}

void LeaderReader::takeSample(Nanos asked_ns, Nanos now_ns) {
  for (std::size_t i = 0; i < arm_.size(); ++i) {
    const double steps = bus_.image(i).get(arm_.table.position);
    const double turned = mapping_.stepsBetween(sample_.steps[i], steps);
    // Counting on makes the encoder's wrap one step. After a leap of turns, as from a power cycle, it starts
    // anew.
    const bool counts_on = std::isfinite(unwrapped_[i]) && std::abs(turned) < kStepsPerTurn / 4.0;
    unwrapped_[i] = counts_on ? unwrapped_[i] + turned : mapping_.withinRange(i, steps);
    sample_.steps[i] = steps;
    sample_.position[i] = mapping_.valueOf(i, unwrapped_[i]);
  }
  sample_.stamp_ns = answered_ns_ = asked_ns;
  sample_.received_ns = now_ns;
  round_trip_ns_ = now_ns - asked_ns;
}

}  // namespace reins
