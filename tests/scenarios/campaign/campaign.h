#pragma once

#include "core/gate/reason.h"
#include "tests/scenarios/campaign/witness.h"

namespace reins::test {

/// What the operator drives with. With a pedal as enable, the keys still give the motion.
enum class Hands { Keys, Gamepad, Pedal, Leader, Policy };

struct CampaignResult {
  Witness witness;
  ReasonCounters reasons;
  std::int64_t faults = 0;
};

/// Runs the controller, a link driver and the simulator in virtual time, while a restless operator jogs a
/// small arm and faults of every kind come and overlap at random. The same seed gives the same run.
CampaignResult runCampaign(Protocol protocol, Hands hands, std::uint32_t seed, std::int64_t ticks);

}  // namespace reins::test
