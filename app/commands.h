#pragma once

#include "app/command_line.h"

namespace reins {

// Each is defined in the file of its name.
void addGateCommand(Command& root);
void addJudgeCommand(Command& root);

}  // namespace reins
