#pragma once

#include "core/base/enums.h"

namespace reins {

/// What the simulator can be made to suffer.
enum class Fault { Jam, Slip, Silence, Noise, Reboot };
constexpr auto namesOf(Fault) { return nameList("jam", "slip", "silence", "noise", "reboot"); }
using FaultSet = EnumSet<Fault>;

}  // namespace reins
