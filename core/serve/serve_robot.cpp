#include "core/serve/serve_robot.h"

#include "core/ball/ball.h"

namespace reins {
namespace {

std::optional<std::size_t> gantryJoint(const Arm& arm, std::span<const double> q, int axis) {
  std::vector<Twist> columns(arm.size());
  arm.jacobian(q, columns);
  for (std::size_t j = 0; j < arm.size() && !arm.joints()[j].turns(); ++j) {
    if (std::abs(columns[j].linear[axis] - 1) < 1e-9) return j;
  }
  return std::nullopt;
}

}  // namespace

std::vector<double> ServeRobot::flatAt(const Vec3& stance_m) const {
  std::vector<double> q = flat;
  for (int axis = 0; axis < 2; ++axis) {
    if (const auto joint = gantry[axis]) q[*joint] += stance_m[axis];
  }
  return q;
}

Result<ServeRobot> ServeRobot::make(std::shared_ptr<const Robot> robot, const std::string& tip,
                                    const Pose& X_LT, const std::vector<double>& flat, const JogSettings& jog,
                                    const PlanSettings& planning, const std::optional<BallScene>& ball) {
  constexpr double kCosineOfTwoDegrees = 0.99939;
  if (!ball) return badInput("this robot cannot serve: its profile has no [ball] section. Try --robot serve");
  REINS_ASSIGN(Arm racket, Arm::make(*robot, tip, X_LT));
  REINS_ASSIGN(Arm cup, Arm::make(*robot, ball->cup));
  if (cup.jointNames() != racket.jointNames())
    return badInput("the cup and the racket must be moved by the same joints");
  if (flat.size() != racket.size())
    return badInput("a serve needs a start posture with a value for each joint");
  const Pose X_WC = cup.toolPose(flat);
  if ((X_WC.rotation * Vec3{0, 0, 1}).z < kCosineOfTwoDegrees) {
    return badInput("the cup must be upright, within 2 degrees, in the start posture");
  }
  if (X_WC.position.x > -kTableHalfLengthM - kBallRadiusM) {
    return badInput("the cup must be behind the table's end at negative x in the start posture");
  }
  MotionLimits limits = fullLimits(racket, planning, jog);
  const std::array gantry{gantryJoint(racket, flat, 0), gantryJoint(racket, flat, 1)};
  return ServeRobot{std::move(robot),
                    std::move(racket),
                    std::move(cup),
                    std::move(limits),
                    jog,
                    flat,
                    ball->racket_radius_m,
                    gantry};
}

}  // namespace reins
