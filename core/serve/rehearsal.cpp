#include "core/serve/rehearsal.h"

#include <utility>

#include "core/ball/air.h"
#include "core/base/rotations.h"

namespace reins {
namespace {

constexpr double kFlightStepS = 0.004;
constexpr double kFollowThroughS = 0.25;
constexpr double kSightLineM = 1.5;
constexpr Vec3 kReceiversEyes{1.9, 0, 0.8};

// Links are checked only at each step, so the ball is given room.
constexpr double kLinkMarginM = 0.005;

// Free room around a ball is measured up to this far.
constexpr double kLookAroundM = 0.08;

/// A free flight at each step. It is integrated in far longer strides, and interpolated by cubics.
class SteppedFlight {
 public:
  explicit SteppedFlight(const Ball& ball) : from_(ball), to_(flown(ball, kStrideS)) {}

  Ball next() {
    if (step_ == kSteps) {
      from_ = std::exchange(to_, flown(to_, kStrideS));
      step_ = 0;
    }
    const double s = static_cast<double>(step_++) / kSteps;
    const Vec3 mean = (1 / kStrideS) * (to_.position - from_.position);
    const Vec3 cubic = from_.velocity + to_.velocity - 2 * mean;
    const Vec3 square = mean - from_.velocity - cubic;
    return {from_.position + kStrideS * s * (from_.velocity + s * (square + s * cubic)),
            from_.velocity + s * (2 * square + 3 * s * cubic), from_.spin};
  }

 private:
  static constexpr int kSteps = 5;
  static constexpr double kStrideS = kSteps * kFlightStepS;
  static_assert(kStrideS <= kLongestFlightStepS);

  Ball from_, to_;
  int step_ = 0;
};

}  // namespace

Rehearsal::Rehearsal(const ServeRobot& robot, const Toss& toss, const ServeRules& rules, LinkPoses poses)
    : robot_(&robot),
      toss_(&toss),
      rules_(rules),
      poses_(std::move(poses)),
      ball_({{.type = ShapeType::Sphere, .radius_m = kBallRadiusM + kLinkMarginM}}),
      sight_line_({{.type = ShapeType::Cylinder, .radius_m = 0.001, .length_m = kSightLineM}}) {}

Result<Rehearsal> Rehearsal::make(const ServeRobot& robot, const Toss& toss, const ServeRules& rules) {
  REINS_ASSIGN(LinkPoses poses, LinkPoses::make(*robot.robot, robot.racket.jointNames()));
  Rehearsal rehearsal(robot, toss, rules, std::move(poses));
  const std::span<const Pose> X_WL = rehearsal.poses_.update(robot.flat);
  const Vec3 face_W = robot.racket.toolPose(robot.flat).position;
  std::vector<std::string> warnings;
  for (std::size_t link = 0; link < robot.robot->links.size(); ++link) {
    for (const LoadedShape& loaded : loadShapes(*robot.robot, link, ShapeUse::Collision, warnings)) {
      Solid& solid = rehearsal.solids_.emplace_back(Solid{Convex(loaded), link, loaded.shape.X_LS});
      solid.is_blade = norm(X_WL[link] * solid.X_LS * solid.convex.centre() - face_W) < robot.racket_radius_m;
    }
  }
  return rehearsal;
}

void Rehearsal::setMotion(const Trajectory& motion, const Ball& release) {
  frames_.resize(static_cast<std::size_t>((motion.duration() - toss_->clear_s) / kFlightStepS) + 2);
  hidden_.assign(frames_.size(), false);
  std::vector<double> q(motion.joints()), v(motion.joints());
  SteppedFlight toss(flownFor(release, toss_->clear_s - toss_->release_s));
  for (std::size_t i = 0; i < frames_.size(); ++i) {
    const Ball mean = toss.next();
    Frame& frame = frames_[i];
    motion.sample(toss_->clear_s + static_cast<double>(i) * kFlightStepS, q, v);
    const Pose X_WT = robot_->racket.toolPose(q);
    frame.racket = {X_WT.position, X_WT.rotation * Vec3{0, 0, 1}, robot_->racket.toolTwist(q, v),
                    robot_->racket_radius_m};
    const std::span<const Pose> X_WL = poses_.update(q);
    frame.free_m = 0;
    frame.X_WS.clear();
    frame.centres_W.clear();
    for (const Solid& solid : solids_) {
      frame.X_WS.push_back(X_WL[solid.link] * solid.X_LS);
      frame.centres_W.push_back(frame.X_WS.back() * solid.convex.centre());
    }
    hidden_[i] = i % 4 == 0 && mean.position.z > 0 && hides(mean.position, frame);
  }
}

bool Rehearsal::touches(const Vec3& ball, const Frame& frame) const {
  if (norm(ball - frame.free_W) < frame.free_m) return false;
  double free_m = kLookAroundM;
  for (std::size_t s = 0; s < solids_.size(); ++s) {
    const Vec3 offset = ball - frame.centres_W[s];
    const double reach_m = solids_[s].convex.boundingRadius() + ball_.boundingRadius() + free_m;
    if (solids_[s].is_blade || dot(offset, offset) > reach_m * reach_m) continue;
    if (const auto apart = separation(ball_, {ball, {}}, solids_[s].convex, frame.X_WS[s], free_m))
      free_m = std::min(free_m, apart->distance_m);
    if (free_m <= 0) return true;
  }
  if (free_m > frame.free_m) std::tie(frame.free_W, frame.free_m) = std::pair(ball, free_m);
  return false;
}

bool Rehearsal::hides(const Vec3& ball, const Frame& frame) const {
  const Vec3 towards = 1 / norm(kReceiversEyes - ball) * (kReceiversEyes - ball);
  const Pose X_WS{ball + kSightLineM / 2 * towards, turnZOnto(towards)};
  for (std::size_t s = 0; s < solids_.size(); ++s) {
    if (norm(cross(frame.centres_W[s] - ball, towards)) > solids_[s].convex.boundingRadius()) continue;
    const auto apart = separation(sight_line_, X_WS, solids_[s].convex, frame.X_WS[s], 0);
    if (apart && apart->distance_m <= 0) return true;
  }
  return false;
}

std::optional<Strike> Rehearsal::meet(const Ball& ball, std::size_t frame) const {
  const Racket& racket = frames_[frame].racket;
  const double reach_m =
      racket.radius_m + 2 * kBallRadiusM + kFlightStepS * norm(ball.velocity - racket.motion.linear);
  if (norm(ball.position - racket.centre) > reach_m) return std::nullopt;
  return meetRacket(ball, racket, frames_[frame + 1].racket, kFlightStepS);
}

bool Rehearsal::hitsAgain(const Strike& strike, std::size_t frame) const {
  SteppedFlight flight(flown(strike.after, kFlightStepS - strike.time_s));
  const std::size_t last = frame + static_cast<std::size_t>(kFollowThroughS / kFlightStepS);
  for (std::size_t i = frame + 1; i < last && i + 1 < frames_.size(); ++i) {
    const Ball ball = flight.next();
    if (ball.position.z <= kBallRadiusM) break;
    if (touches(ball.position, frames_[i]) || meet(ball, i)) return true;
  }
  return false;
}

Rally Rehearsal::play(const Ball& release) const {
  Rally rally;
  TossFacts facts = throwFacts(release);
  SteppedFlight toss(flownFor(release, toss_->clear_s - toss_->release_s));
  for (std::size_t i = 0; i + 1 < frames_.size() && !rally.strike && !facts.touched; ++i) {
    const Ball ball = toss.next();
    facts.touched = touches(ball.position, frames_[i]);
    facts.hidden = facts.hidden || hidden_[i];
    rally.strike = meet(ball, i);
    if (rally.strike) {
      facts.hit = rally.strike->before;
      facts.hit_twice = hitsAgain(*rally.strike, i);
      rally.strike->time_s += toss_->clear_s + static_cast<double>(i) * kFlightStepS;
      rally.flight = flyServe(rally.strike->after);
    }
  }
  rally.verdict = judgeServe(facts, rally.flight, rules_);
  return rally;
}

}  // namespace reins
