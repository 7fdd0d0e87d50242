#pragma once

#include <functional>

#include "core/leader/leader_mapping.h"
#include "core/link/bus_master.h"
#include "core/link/port_user.h"
#include "core/link/servo_arm.h"
#include "core/link/trigger_spring.h"
#include "core/telemetry/leader_state.h"

namespace reins {

/// Reads a leader arm's servos. It first inspects each, and does so again whenever they have been silent. Its
/// bus passes reads alone, so it cannot move or power a joint. It has no clock or port of its own.
class LeaderReader : public PortUser {
 public:
  using Log = std::function<void(const std::string& text)>;

  LeaderReader(const DriveSetup& follower, Log log, std::function<void()> on_sample);

  void opened(ByteSink& sink, const std::string& what, Nanos now_ns) override;
  void closed(const std::string& why) override;
  void receive(Bytes bytes, Nanos now_ns) override;
  void halt(Nanos now_ns) override;
  const LinkStatus& status() const override { return status_; }

  /// Once a period. Returns whether a new sample can be expected within `soon_ns`.
  bool ask(Nanos now_ns, Nanos soon_ns);

  const LeaderSample& sample() const { return sample_; }

 private:
  /// Drops every packet that is not a read.
  class ReadOnlySink : public ByteSink {
   public:
    explicit ReadOnlySink(Dialect dialect) : dialect_(dialect) {}
    bool write(Bytes bytes) override;
    bool congested() const override { return port->congested(); }
    bool isVirtual() const override { return port->isVirtual(); }

    ByteSink* port = nullptr;

   private:
    Dialect dialect_;
  };

  LeaderReader(const DriveSetup& follower, const LinkSetup& leader, Log log, std::function<void()> on_sample);

  void readNext(Nanos now_ns);
  void inspectAgain();
  void onAnswer(const BusMaster::Answer& answer, Nanos now_ns);
  void finishInspection(Nanos now_ns);
  Result<> checkLeaderServo(std::size_t servo) const;
  void takeSample(Nanos asked_ns, Nanos now_ns);

  ServoArm arm_;
  LeaderMapping mapping_;
  bool played_;
  Nanos max_age_ns_;
  std::optional<TriggerSpring> spring_;
  ReadOnlySink sink_;
  BusMaster bus_;
  Log log_;
  std::function<void()> on_sample_;

  std::size_t inspected_blocks_ = 0;
  bool running_ = false;
  Nanos answered_ns_ = 0;
  std::optional<Nanos> round_trip_ns_;  // Of the last read, if it was answered.
  JointArray unwrapped_ = kUnknownJoints;
  LeaderSample sample_;
  LinkStatus status_;
};

}  // namespace reins
