#pragma once

#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/profile/fields.h"

namespace reins {

/// Reads TOML by a description. Keys may be in any letter case. An unknown key is refused, since a misspelt
/// limit must not pass for the default. `name` is for messages.
Result<> readToml(std::string_view text, const std::string& name, const Fields::Describe& describe);

/// Writes every value of a description.
std::string writeToml(const Fields::Describe& describe);

}  // namespace reins
