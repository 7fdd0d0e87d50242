#include "core/runtime/leader_port.h"

#include <filesystem>

#include "core/link/serial_port.h"
#include "core/profile/leader.h"

namespace reins {

Result<> checkLeaderPort(const LeaderSettings& leader, const std::string& follower_port) {
  if (leader.port.empty() || follower_port.empty()) return {};
  std::error_code ignored;
  if (std::filesystem::weakly_canonical(leader.port, ignored) ==
      std::filesystem::weakly_canonical(follower_port, ignored))
    return badInput(leader.port + ": is the follower's port too. The leader needs one of its own");
  if (!isPseudoTerminal(follower_port) && (isPlayed(leader) || isPseudoTerminal(leader.port)))
    return badInput(leader.port +
                    ": a recorded or emulated leader is no person, so it may not drive a real arm");
  return {};
}

}  // namespace reins
