#pragma once

#include <variant>

#include "core/control/key_ramp.h"
#include "core/telemetry/joint_command.h"
#include "core/telemetry/tick.h"

namespace reins {

/// A velocity for each driven joint. Limits scale it.
struct JointVelocities {
  JointArray velocity{};
};

/// Where the driven joints should be by the next tick. Each goes there as fast as its own limits let it, and
/// the arm slides along whatever is in the way.
struct JointGoals {
  JointArray position{};                   // A joint whose goal is unknown stays as it is.
  JointArray most_speed = kUnknownJoints;  // Where the source wants less than the limits allow.
  bool at_hand_speed = false;              // The leader's speed limits apply, and not the keys'.
};

/// The next part of a motion that was checked ahead. Scaling would spoil it, so it is sent whole or not at
/// all.
struct PlannedStep {
  JointArray velocity{};
  Horizon horizon;
};

/// What a source asks for, before any limit. Shares are in the command frame, and a Jog in the tool's.
using Demand = std::variant<AxisShares, Jog, JointVelocities, JointGoals, PlannedStep>;

/// Something that proposes motion. Its calls are part of a tick: no clock, I/O, lock or allocation.
class MotionSource {
 public:
  virtual ~MotionSource() = default;

  /// Before the gate. Jog and back-off have nothing to add, since the gate reads their keys itself.
  virtual SourceInput poll(const Tick& /*tick*/) { return {}; }

  /// After the gate, on every tick, whichever source was chosen. The tick's driver is still who drove last.
  virtual void follow(const Tick& /*tick*/) {}

  /// After follow(), if the gate chose this source. It may note its own fields in the tick.
  virtual Demand propose(Tick& tick) = 0;

  /// Whether it moves the servos' goals as exports have them, which already make up for sag and friction.
  virtual bool givesRawGoals() const { return false; }

  /// Who drives on a tick that it moves, if not whoever holds the keys. The pauses that follow are then
  /// theirs too, until another source moves or the next attempt is called.
  virtual std::optional<Driver> driver(const Tick& /*tick*/) const { return std::nullopt; }
};

/// The arbiter: the first of two sources wins, and a fault or a lack of rest in either counts.
inline SourceInput arbitrate(const SourceInput& first, const SourceInput& second) {
  return {first.asks != Motion::None ? first.asks : second.asks, first.at_rest && second.at_rest,
          first.fault ? first.fault : second.fault, first.waits ? first.waits : second.waits};
}

/// The axis keys. They also propose while the gate is closed, so that the record shows what was asked for.
class KeySource : public MotionSource {
 public:
  Demand propose(Tick& tick) override { return sharesOf(tick.intent, slow_scale); }

  double slow_scale = 1;
};

}  // namespace reins
