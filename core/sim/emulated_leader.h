#pragma once

#include "core/leader/leader_table.h"
#include "core/sim/servo_chain.h"

namespace reins {

/// A leader arm whose joints a table moves, with its servos and the serial line to them. It has no clock and
/// no I/O.
class EmulatedLeader {
 public:
  /// Its encoders fit the profile's calibration of the leader, if there is one.
  EmulatedLeader(const DriveSetup& follower, std::shared_ptr<const LeaderTable> table, Nanos now_ns);

  /// Puts the joints where the table has them then. A servo whose joint is unknown does not answer.
  void moveTo(Nanos table_ns, Nanos now_ns);

  /// Bytes that the host writes now.
  void receive(Bytes bytes, Nanos now_ns) { inward_.put(bytes, now_ns); }

  /// Returns the bytes that have reached the host.
  std::vector<std::uint8_t> advanceTo(Nanos now_ns);
  std::optional<Nanos> nextEventNs() const;

  /// A fault: "silence", "reboot", "shift ID RAD", "clear", or one of the servo bus. Returns whether it is
  /// one.
  bool obey(std::string_view line, Nanos now_ns);

  EmulatedServo& servo(std::size_t index) { return chain_[index]; }

 private:
  /// counts = at_zero + per_unit * the joint's value
  struct Encoder {
    double at_zero = 0;
    double per_unit = 0;
    double shift = 0;
    bool unknown = false;
  };

  EmulatedLeader(const DriveSetup& follower, const LinkSetup& leader,
                 std::shared_ptr<const LeaderTable> table, Nanos now_ns);

  std::shared_ptr<const LeaderTable> table_;
  ServoChain chain_;
  std::vector<Encoder> encoders_;
  PacedLine inward_;
  PacedLine outward_;
  bool silent_ = false;
};

}  // namespace reins
