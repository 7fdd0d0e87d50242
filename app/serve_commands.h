#pragma once

#include "app/command_line.h"

namespace reins {

// The parts of `reins serve`, each in the file of its name. `tracks` is with `toss`.
void addServeFly(Command command);
void addServeToss(Command command);
void addServeTracks(Command command);
void addServeSearch(Command command);
void addServeLibrary(Command command);

}  // namespace reins
