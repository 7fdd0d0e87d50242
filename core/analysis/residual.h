#pragma once

#include <optional>

#include "core/telemetry/tick.h"

namespace reins {

/// The tool's travel over some ticks, in its own axes at the first. What was not sent or seen is unknown.
struct Residual {
  Vec3 predicted_m = kUnknownVec3;  // Each sent velocity, times the time until the next was sent.
  Vec3 observed_m = kUnknownVec3;   // From the first tick's observation to the last's.
  Vec3 residual_m = kUnknownVec3;   // Predicted less observed.
  double object_m = kUnknown;       // The object's travel, which differs if the tool slips.
};

/// Takes consecutive ticks. A missing one, or one that sent nothing, leaves the prediction unknown.
class ResidualMeter {
 public:
  void add(const Tick& tick);
  Residual residual() const;

 private:
  struct Seen {
    Pose X_WT = kUnknownPose;
    double object_q_m = kUnknown;
  };

  std::optional<Seen> first_;
  Seen last_;
  Vec3 predicted_W_;
  std::int64_t seq_ = 0;
  std::optional<Nanos> sent_ns_;
  Vec3 sent_v_W_;
};

}  // namespace reins
