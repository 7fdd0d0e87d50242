#pragma once

#include <initializer_list>

namespace reins::test {

// X11 key codes.
inline constexpr unsigned kEnableKey = 65, kPullKey = 25, kPushKey = 39, kPlanKey = 42, kNextKey = 36;

/// Keys go through the X server, since the pad checks the real keyboard. Neither call waits: starting a
/// program such as xdotool would stall the window's thread, and with it the heartbeat that is measured.
void pressKeys(std::initializer_list<unsigned> codes);
void releaseKeys(std::initializer_list<unsigned> codes);

}  // namespace reins::test
