#pragma once

#include "core/profile/profile_file.h"
#include "core/serve/demonstration.h"
#include "core/serve/toss.h"

namespace reins::test {

inline const ServeRobot& serveRobot() {
  static const Profile profile = loadProfile("serve").value();
  static const ServeRobot robot = ServeRobot::make(profile.robot, profile.tip, profile.X_LT, profile.start,
                                                   profile.jog, profile.planning, profile.ball)
                                      .value();
  return robot;
}

inline Result<Toss> tossOf(const std::string& demonstration) {
  return loadDemonstration(demonstration).and_then([](const Track& track) {
    return makeToss(serveRobot(), track);
  });
}

}  // namespace reins::test
