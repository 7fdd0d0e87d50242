#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/command_line.h"

namespace reins::fuzz {

/// Runs a command in this process. Returns what it printed, or nothing if it refused with a message.
std::optional<std::string> runCommand(void (*add_command)(Command&), std::vector<std::string> arguments);

void requireJson(const std::string& text);

}  // namespace reins::fuzz
