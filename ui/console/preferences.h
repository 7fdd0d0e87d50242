#pragma once

// What belongs to the operator rather than to a robot, and is remembered between runs.

#include "ui/theme/theme.h"

namespace reins {

/// Names the application for QSettings, and puts the remembered theme in force.
void applyPreferences();

void chooseTheme(ThemeKind kind);

}  // namespace reins
