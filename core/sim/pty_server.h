#pragma once

#include <functional>
#include <string>

#include "core/profile/profile.h"

namespace reins {

struct PtyServerOptions {
  std::string link_path;        // Becomes a symlink to the pseudo-terminal, and is removed at the end.
  bool end_with_input = false;  // For a child, whose input ends when its parent does.
  int stop_fd = -1;             // Ends the run when it becomes readable.
  std::function<void(const Result<std::string>&)>
      report;  // "ready", then each line that was obeyed or refused.
};

/// Runs the simulator in real time behind a pseudo-terminal, taking faults and resets from standard input.
Result<> servePty(const Profile& profile, const PtyServerOptions& options);

}  // namespace reins
