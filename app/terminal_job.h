#pragma once

#include <string>
#include <string_view>

#include "core/analysis/progress.h"

namespace reins {

/// Shows progress where standard error is a terminal, and lets Ctrl+C or SIGTERM cancel, so that the job
/// can clear up after itself.
JobControl terminalJob(const std::string& verb);

}  // namespace reins
