#pragma once

#include <deque>

#include "core/kinematics/clearance.h"
#include "core/kinematics/jog_solver.h"
#include "core/kinematics/start_posture.h"
#include "tests/core/kinematics/test_robots.h"

namespace reins::test {

/// A jog solver and an arm that integrates its velocities at 100 Hz, and is measured 20 ms late.
class JogRig {
 public:
  static constexpr double kTick_s = 0.01;

  JogRig(Robot model, const std::string& tip, const JogSettings& settings, std::vector<double> start = {})
      : robot(std::move(model)),
        arm(armOf(robot, tip)),
        solver(JogSolver::make(robot, arm, settings).value()),
        clearance(Clearance::make(robot, arm, settings).value()),
        q(start.empty() ? startPosture(robot, arm, settings) : std::move(start)),
        v(q.size()),
        measured_(3, q) {}

  JogRig(const std::string& axes, const JogSettings& settings, std::vector<double> start = {})
      : JogRig(robotOf(uprightArmUrdf(axes)), "tool", settings, std::move(start)) {}

  JogStep tick(const Twist& v_WT_W, double elbow_radps = 0) {
    const JogStep step = solver.step(measured_.front(), {v_WT_W, elbow_radps, kTick_s, 2.5 * kTick_s}, v);
    for (std::size_t i = 0; i < q.size() && !jammed; ++i) q[i] += kTick_s * v[i];
    measured_.pop_front();
    measured_.push_back(q);
    return step;
  }

  /// Returns the last step. Ends early if the arm is stopped.
  JogStep hold(const Twist& v_WT_W, double seconds, double elbow_radps = 0) {
    JogStep step;
    for (long i = 0; i < std::lround(seconds / kTick_s) && step.factor > 0; ++i)
      step = tick(v_WT_W, elbow_radps);
    return step;
  }

  Pose pose() const { return arm.toolPose(q); }

  /// To the nearest obstacle or other link.
  double distance() {
    double least_m = kUnlimited;
    for (const Proximity& near : clearance.near(q, 1, 0.02))
      least_m = std::min(least_m, near.separation.distance_m);
    return least_m;
  }

  Robot robot;
  Arm arm;
  JogSolver solver;
  Clearance clearance;
  std::vector<double> q;
  std::vector<double> v;
  bool jammed = false;

 private:
  std::deque<std::vector<double>> measured_;
};

}  // namespace reins::test
