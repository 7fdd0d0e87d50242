#pragma once

#include <deque>
#include <string>
#include <vector>

#include "core/profile/link_setup.h"
#include "core/sim/physics.h"
#include "core/telemetry/intent.h"
#include "core/wire/reins_protocol.h"
#include "core/wire/servo_packet.h"

namespace reins::test {

/// The longest that the arm may move after a cause to stop: the input's limit or the watchdog, a frame that
/// is late on top of that, and braking.
inline constexpr Nanos kStandstillWithinNs = 400 * kMillisecond;

/// Holds the promises against the bytes on the wire and the physics. It is told what happens in the world,
/// and never looks at the gate, a tick or a driver.
class Witness {
 public:
  explicit Witness(Protocol protocol);

  /// `known_ns` is when all of it was last known to be true.
  void sawInput(const Intent& intent, Nanos now_ns, Nanos known_ns);
  void sawBytesReachHost(Nanos now_ns) { heard_ns_ = now_ns; }

  /// A fault that the host knows of, so that nothing may move until the operator has let go.
  void sawFault(Nanos now_ns);

  void sawHostWrite(Bytes bytes, const PhysicsSample& physics, Nanos now_ns);
  void sawPhysics(const PhysicsSample& physics, Nanos now_ns);

  std::vector<std::string> breaches;
  std::int64_t motion_commands = 0;
  std::int64_t stops = 0;  // Of a moving arm.
  Nanos slowest_stop_ns = 0;

 private:
  bool carriesMotion(Bytes bytes, const PhysicsSample& physics);
  bool goalsLeadFurther(const ServoPacket& packet, const PhysicsSample& physics);
  bool wasLatelyAt(std::size_t joint, double rad) const;
  void mustStop(Nanos cause_ns);
  void breach(const char* what, Nanos now_ns);

  Protocol protocol_;
  ReinsDeframer frames_{};
  ServoDeframer packets_;
  std::vector<std::deque<double>> goals_rad_;                    // For each joint, the latest last.
  std::deque<std::pair<Nanos, std::vector<double>>> trail_rad_;  // As far back as a state stays fresh.

  bool driving_ = false;  // By the last input.
  Nanos input_ns_ = 0;
  Nanos heard_ns_ = 0;
  bool must_let_go_ = false;
  bool moving_ = false;
  std::vector<double> rest_rad_;  // Where the arm came to rest. Empty once it has left there.
  std::optional<Nanos> stop_cause_ns_;
};

}  // namespace reins::test
