#pragma once

// Private to core/session.

#include "core/session/session.h"

namespace reins {

/// Fills in the derived part of each attempt from the rest of its session.
void addHistory(std::vector<Attempt>& attempts, const Session& session);

}  // namespace reins
