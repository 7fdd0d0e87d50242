#pragma once

namespace reins {

class ConsoleWindow;

/// The Robot menu's entries for servo buses, and for an arm on one, the tab with its servos' health.
void addServoViews(ConsoleWindow& window);

}  // namespace reins
