#pragma once

#include <array>
#include <string_view>

#include "core/serve/track.h"

namespace reins {

/// These come from a formula, not from a person.
inline constexpr std::array<std::string_view, 3> kSyntheticDemonstrations{"synthetic-low", "synthetic-medium",
                                                                          "synthetic-high"};
inline constexpr std::string_view kDefaultDemonstration = kSyntheticDemonstrations[1];

/// The path of a tossing hand, from a bundled name or a CSV file. It is cut to the throw, and starts at time
/// zero at the origin.
Result<Track> loadDemonstration(const std::string& name_or_path);

}  // namespace reins
