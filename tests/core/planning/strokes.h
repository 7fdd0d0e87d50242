#pragma once

#include <random>

#include "core/planning/planner.h"
#include "core/profile/profile_file.h"

namespace reins::test {

/// The serve robot, and seeded strokes for it: from rest to rest, with the contact after 0.5 s of 0.9 s.
class Strokes {
 public:
  explicit Strokes(std::uint32_t seed = 1) : random_(seed) {}

  const Profile& profile() const { return profile_; }
  const Arm& arm() const { return arm_; }
  MotionLimits limits() const { return fullLimits(arm_, profile_.planning); }

  /// Behind the end line, up to 45 degrees aside and 30 up or down. The face is up to 60 degrees off its
  /// path.
  PlanRequest draw(double least_mps, double most_mps) {
    constexpr double kDegree = std::numbers::pi / 180;
    const Quat R_WV =
        fromRpy({between(-180, 180) * kDegree, between(-30, 30) * kDegree, between(-45, 45) * kDegree});
    const ContactCondition contact{
        .time_s = 0.5,
        .position_W = {between(-2.0, -1.5), between(-0.6, 0.6), between(0.15, 0.4)},
        .normal_W = R_WV * (fromAxisAngle({0, 0, 1}, between(0, 60) * kDegree) * Vec3{1, 0, 0}),
        .velocity_W = R_WV * Vec3{between(least_mps, most_mps), 0, 0}};
    const MotionState rest = MotionState::atRest(profile_.start);
    return {rest, rest, 0.9, contact};
  }

  double between(double least, double most) {
    return least + (most - least) * static_cast<double>(random_()) / 0x1p32;
  }

 private:
  Profile profile_ = loadProfile("serve").value();
  Arm arm_ = Arm::make(*profile_.robot, profile_.tip).value();
  std::mt19937 random_;
};

}  // namespace reins::test
