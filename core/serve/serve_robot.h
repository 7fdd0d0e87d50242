#pragma once

#include <array>
#include <memory>

#include "core/planning/limits.h"

namespace reins {

/// A robot that can serve. Its world is the table's frame, and it stands at negative x. Threads may share it.
struct ServeRobot {
  std::shared_ptr<const Robot> robot;
  Arm racket;  // To the centre of the face, whose normal is Z.
  Arm cup;     // To the centre of a ball in the cup, which opens along Z.
  MotionLimits limits;
  JogSettings scene;
  std::vector<double> flat;  // The posture in which a serve begins and ends, with the cup upright.
  double racket_radius_m = 0;

  /// The joints, if there are any, that carry the whole arm along the table's x and along its y.
  std::array<std::optional<std::size_t>, 2> gantry;

  /// The flat posture, carried by the gantry.
  std::vector<double> flatAt(const Vec3& stance_m) const;

  static Result<ServeRobot> make(std::shared_ptr<const Robot> robot, const std::string& tip, const Pose& X_LT,
                                 const std::vector<double>& flat, const JogSettings& jog,
                                 const PlanSettings& planning, const std::optional<BallScene>& ball);
};

}  // namespace reins
