#pragma once

// An operator's steps with a policy.

#include "tests/scenarios/policy/stand_in.h"
#include "tests/support/rig.h"

namespace reins::test {

/// The problem, if it is refused.
inline std::string load(Rig& rig, const std::string& command) {
  if (const Result<> loaded = rig.backend().loadPolicies({command}); !loaded) return loaded.error().message;
  const std::string problem = startedPolicies(rig.backend())[0].problem;
  rig.wait(0.02);
  return problem;
}

inline void runPolicy(Rig& rig, double seconds) {
  rig.press({Key::Enable, Key::Policy});
  rig.wait(seconds);
}

inline void letGo(Rig& rig) {
  rig.release({Key::Enable, Key::Policy});
  rig.wait(0.3);
}

}  // namespace reins::test
