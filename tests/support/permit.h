#pragma once

#include "core/gate/gate.h"

namespace reins::test {

/// A real permit for that tick, from a gate that sees nothing wrong. Nothing else can make one.
inline std::optional<MotionPermit> permitAt(Nanos now_ns) {
  const GateInput input{.now_ns = now_ns,
                        .link_up = true,
                        .state_stamp = Stamp{now_ns},
                        .state_complete = true,
                        .state_in_world = true,
                        .force_n = 0,
                        .input_stamp = Stamp{now_ns},
                        .input_in_command_frame = true,
                        .focus = true,
                        .keys = {Key::Enable, Key::XPlus}};
  return Gate().decide(input).permit;
}

}  // namespace reins::test
