#pragma once

// A session's records as JSON, the same in `reins info` and in every manifest.

#include "core/analysis/json.h"
#include "core/session/session.h"

namespace reins {

QJsonObject jsonOf(const Attempt& attempt);
QJsonObject jsonOf(const Declaration& d);
QJsonObject jsonOf(const Fingerprints& f);

/// All but the attempts, events and columns.
QJsonObject jsonOf(const Session& session);

/// ISO 8601, to the millisecond.
std::string utcText(Nanos utc_ns);

}  // namespace reins
