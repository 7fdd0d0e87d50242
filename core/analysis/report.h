#pragma once

#include <string>

#include "core/analysis/progress.h"
#include "core/session/session.h"

namespace reins {

inline constexpr std::size_t kMostPlottedAttempts = 500;

/// One HTML page that needs no other file: outcomes, reasons, latencies, residuals and plots.
Result<std::string> reportOf(const Session& session, const JobControl& control = {});

}  // namespace reins
