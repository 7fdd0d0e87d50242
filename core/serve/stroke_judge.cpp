#include "core/serve/stroke_judge.h"

#include "core/ball/air.h"

namespace reins {
namespace {

// A normal that points further down than this uses the racket's back, so it need not be turned over.
constexpr double kBackFaceBelow = -0.35;

/// Integrates the jerks anew, as reading a stored serve does, so that the two agree to the last bit.
Trajectory startedFrom(const MotionState& start, const Trajectory& motion) {
  Trajectory moved(start);
  std::vector<double> jerks(motion.joints());
  for (std::size_t k = 0; k < motion.segments(); ++k) {
    for (std::size_t j = 0; j < jerks.size(); ++j) jerks[j] = motion.jerk(k, j);
    moved.append(motion.knotTime(k + 1) - motion.knotTime(k), jerks);
  }
  return moved;
}

}  // namespace

StrokeJudge::StrokeJudge(const ServeRobot& robot, const Toss& toss, const ServeGoal& goal,
                         PlanChecker checker, Rehearsal rehearsal)
    : robot_(&robot),
      toss_(&toss),
      goal_(goal),
      planner_(robot.racket, robot.limits),
      checker_(std::move(checker)),
      rehearsal_(std::move(rehearsal)) {}

Result<StrokeJudge> StrokeJudge::make(const ServeRobot& robot, const Toss& toss, const ServeGoal& goal,
                                      const ServeRules& rules) {
  REINS_ASSIGN(PlanChecker checker, PlanChecker::make(*robot.robot, robot.racket, robot.scene));
  REINS_ASSIGN(Rehearsal rehearsal, Rehearsal::make(robot, toss, rules));
  return StrokeJudge(robot, toss, goal, std::move(checker), std::move(rehearsal));
}

Planned<Trajectory> StrokeJudge::plan(const Stroke& stroke) {
  const double swing_s = toss_->release_s + stroke.hit_s - toss_->clear_s;
  const ContactCondition contact{.time_s = swing_s,
                                 .position_W = flownFor(toss_->release, stroke.hit_s).position +
                                               stroke.stance_m - kBallRadiusM * stroke.normal,
                                 .normal_W = stroke.normal,
                                 .velocity_W = stroke.velocity,
                                 .normal_T = {0, 0, stroke.normal.z < kBackFaceBelow ? -1.0 : 1.0}};
  const MotionState flat = MotionState::atRest(robot_->flatAt(stroke.stance_m));
  Trajectory motion = startedFrom(flat, toss_->motion.until(toss_->clear_s));
  const Planned<Plan> swing = planner_.plan({motion.end(), flat, swing_s + stroke.return_s, contact});
  if (!swing) return tl::unexpected(swing.error());
  motion.append(swing->trajectory);
  return checkLimits(motion, robot_->limits).and_then([&] { return checker_.check(motion); }).map([&] {
    return motion;
  });
}

StrokeScore StrokeJudge::judge(const Stroke& stroke, std::span<const Ball> releases) {
  Planned<Trajectory> motion = plan(stroke);
  if (!motion) return {.problem = "no motion: " + std::string(nameOf(motion.error().cause))};
  const Ball mean = movedBy(stroke.stance_m, toss_->release);
  rehearsal_.setMotion(*motion, mean);
  StrokeScore judgement{.score = 0, .motion = std::move(*motion), .mean = rehearsal_.play(mean)};
  if (const auto fault = judgement.mean.verdict.fault) judgement.problem = nameOf(*fault);
  for (const Ball& release : releases) {
    const Rally rally = rehearsal_.play(movedBy(stroke.stance_m, release));
    judgement.score += scoreOf(rally, goal_);
    judgement.legal_rate += rally.verdict.legal() ? 1 : 0;
  }
  judgement.score /= static_cast<double>(releases.size());
  judgement.legal_rate /= static_cast<double>(releases.size());
  return judgement;
}

}  // namespace reins
