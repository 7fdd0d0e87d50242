#pragma once

#include "core/profile/drive_setup.h"

namespace reins {

/// Refuses a leader that may not drive the follower on this port. An empty port is the simulator.
Result<> checkLeaderPort(const LeaderSettings& leader, const std::string& follower_port);

}  // namespace reins
