#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reins {

/// A profile names a bundled description as "bundled:arm7.urdf".
inline constexpr std::string_view kBundledPrefix = "bundled:";

/// The text of a file of resources/robots.
std::optional<std::string_view> bundledFile(std::string_view name);

std::vector<std::string> bundledProfileNames();

}  // namespace reins
