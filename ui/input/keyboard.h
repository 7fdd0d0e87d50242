#pragma once

// What the window system knows of the keyboard beyond Qt's events.

#include <QString>
#include <bitset>
#include <optional>

#include "core/profile/key_bindings.h"

namespace reins {

using ScanCodes = std::bitset<kScanCodeCount>;

/// X11 repeats a key as a release and a press, and Qt often passes these on as real. This ends the releases.
void stopFalseReleases();

/// The keys that are down at this moment. Only X11 tells.
std::optional<ScanCodes> keysReallyDown();

/// The Latin letter that the layout puts on the key, or else the key's US name.
QString keyLabel(ScanCode code);

}  // namespace reins
