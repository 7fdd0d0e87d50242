#include <map>
#include <numeric>

#include "core/planning/contact_model.h"
#include "core/planning/move_planner.h"
#include "core/planning/recorded_motion.h"
#include "tests/core/planning/strokes.h"
#include "tests/support/checks.h"

using namespace reins;
using test::Strokes;

namespace {

/// By sampling, and so apart from the planner's own check. Gives the first limit that is broken.
std::string brokenLimit(const Trajectory& trajectory, const MotionLimits& limits) {
  constexpr double kStep_s = 5e-4;
  MotionState last = trajectory.start();
  MotionState now = last;
  for (int step = 1; step * kStep_s < trajectory.duration(); ++step, last = now) {
    trajectory.sample(step * kStep_s, now.q, now.v, now.a);
    for (std::size_t i = 0; i < limits.size(); ++i) {
      const JointBounds& b = limits[i];
      const double most = std::max({now.q[i] - b.upper, b.lower - now.q[i],
                                    std::abs(now.q[i] - last.q[i]) / kStep_s - b.velocity,
                                    std::abs(now.v[i] - last.v[i]) / kStep_s - b.acceleration,
                                    std::abs(now.a[i] - last.a[i]) / kStep_s - b.jerk});
      if (!(most < 1e-5)) return b.name + " at " + formatDouble(step * kStep_s);
    }
  }
  return {};
}

double distanceOf(const MotionState& a, const MotionState& b) {
  double most = 0;
  for (std::size_t i = 0; i < a.q.size(); ++i)
    most = std::max({most, std::abs(a.q[i] - b.q[i]), std::abs(a.v[i] - b.v[i]), std::abs(a.a[i] - b.a[i])});
  return most;
}

PlanRequest moveOf(const Strokes& strokes, std::size_t joint, double by, double duration_s) {
  PlanRequest request{MotionState::atRest(strokes.profile().start),
                      MotionState::atRest(strokes.profile().start), duration_s};
  request.end.q[joint] += by;
  return request;
}

PlanChecker checkerOf(const Strokes& strokes, const JogSettings& settings) {
  return PlanChecker::make(*strokes.profile().robot, strokes.arm(), settings).value();
}

}  // namespace

class PlanningTest : public QObject {
  Q_OBJECT

 private slots:
  void aFreeMoveIsTheQuinticOfLeastJerk() {
    const Strokes strokes;
    const Plan plan = Planner(strokes.arm(), strokes.limits()).plan(moveOf(strokes, 2, 1, 2)).value();
    QCOMPARE(plan.trajectory.segments(), std::size_t{32});
    const double least = 0.5 * 720 / std::pow(2, 5) / (1200 * 1200);
    CHECK_NEAR(plan.cost / least, 1.005, 0.005);
    for (const double t : {0.1, 0.3, 0.5, 0.85})
      CHECK_NEAR(plan.trajectory.stateAt(2 * t).q[2] - strokes.profile().start[2],
                 t * t * t * (10 - 15 * t + 6 * t * t), 1.0 / (32 * 32));
  }

  void aMoveIsRefusedOnlyNearItsLeastTime() {
    // 2 m at 4 m/s, 25 m/s^2 and 500 m/s^3 take 2/4 + 4/25 + 25/500 = 0.71 s.
    const Strokes strokes;
    Planner planner(strokes.arm(), strokes.limits());
    const auto quick = planner.plan(moveOf(strokes, 1, -2, 0.72));
    CHECK_OK(quick);
    CHECK_TEXT(brokenLimit(quick->trajectory, strokes.limits()), "");
    CHECK_REFUSED(planner.plan(moveOf(strokes, 1, -2, 0.705)), "gantry_y");
    QCOMPARE(planner.plan(moveOf(strokes, 1, -2, 0.6)).error().cause, RefusalCause::Velocity);
  }

  void strokesMeetTheirContactWithinEveryLimit() {
    Strokes strokes;
    Planner planner(strokes.arm(), strokes.limits());
    int planned = 0;
    for (int i = 0; i < 60; ++i) {
      PlanRequest request = strokes.draw(1, 12);
      ContactCondition& contact = *request.contact;
      if (i % 2 == 1) {
        for (double& v : request.start.v) v = strokes.between(-1, 1);
        for (double& a : request.start.a) a = strokes.between(-8, 8);
        contact.point_T = {0.04, -0.03, 0};
        contact.time_s = strokes.between(0.45, 0.55);
        request.duration_s = 1.1;
      }
      const auto plan = planner.plan(request);
      if (!plan) continue;
      ++planned;
      CHECK_TEXT(brokenLimit(plan->trajectory, strokes.limits()), "");
      CHECK_NEAR(distanceOf(plan->trajectory.start(), request.start), 0, 0);
      CHECK_NEAR(distanceOf(plan->trajectory.end(), request.end), 0, 1e-8);
      const auto pointAt = [&](double t_s) {
        return strokes.arm().toolPose(plan->trajectory.stateAt(t_s).q) * contact.point_T;
      };
      const Vec3 velocity_W = 5e5 * (pointAt(contact.time_s + 1e-6) - pointAt(contact.time_s - 1e-6));
      const Vec3 normal_W =
          strokes.arm().toolPose(plan->trajectory.stateAt(contact.time_s).q).rotation * Vec3{0, 0, 1};
      CHECK_NEAR(norm(pointAt(contact.time_s) - contact.position_W), 0, 0.005);
      CHECK_NEAR(norm(pointAt(contact.time_s) - contact.position_W), plan->position_error_m, 1e-8);
      CHECK_NEAR(std::acos(dot(normal_W, contact.normal_W)) * 180 / std::numbers::pi, 0, 0.5);
      CHECK_NEAR(norm(velocity_W - contact.velocity_W) / norm(contact.velocity_W), 0, 0.01);
    }
    QVERIFY2(planned >= 58, std::to_string(planned).c_str());
  }

  void theWristIsFoldedTheCheapestWay() {
    // Ipopt's costs, for strokes where the optimum nearest the start posture is 10 to 17 % dearer, or is
    // none.
    const std::map<int, double> by_ipopt{
        {2013, 0.20708}, {2025, 0.25193}, {2031, 0.2584}, {2059, 0.20131}, {2065, 0.13295}};
    Strokes strokes;
    Planner planner(strokes.arm(), strokes.limits());
    for (int i = 0; i <= by_ipopt.rbegin()->first; ++i) {
      const PlanRequest request = strokes.draw(2, 15);
      if (!by_ipopt.contains(i)) continue;
      const auto plan = planner.plan(request);
      CHECK_OK(plan);
      QVERIFY2(plan->cost < 1.01 * by_ipopt.at(i), std::to_string(i).c_str());
    }
  }

  void theContactsCurvatureIsTheRateOfItsRates() {
    constexpr std::size_t kSize = 16;
    constexpr double kNudge = 1e-4;
    Strokes strokes;
    for (int round = 0; round < 10; ++round) {
      ContactCondition contact = *strokes.draw(2, 10).contact;
      contact.point_T = {0.04, -0.03, 0};
      ContactModel model(strokes.arm(), contact);
      std::array<double, kSize> x{};
      Misses weights{};
      for (double& value : x) value = strokes.between(-1.5, 1.5);
      for (double& weight : weights) weight = strokes.between(-0.01, 0.01);
      std::array<Misses, kSize> rates{};
      std::array<double, kSize * kSize> hessian{};
      model.evaluate(x, rates);
      model.curvature(weights, hessian);
      for (std::size_t i = 0; i < kSize; ++i) {
        std::array<double, kSize> change{};
        for (const double nudge : {kNudge, -kNudge}) {
          auto nudged = x;
          nudged[i] += nudge;
          model.evaluate(nudged, rates);
          for (std::size_t j = 0; j < kSize; ++j)
            change[j] +=
                std::inner_product(weights.begin(), weights.end(), rates[j].begin(), 0.0) / (2 * nudge);
        }
        for (std::size_t j = 0; j < kSize; ++j) CHECK_NEAR(hessian[i * kSize + j], change[j], 1e-3);
      }
    }
  }

  void aNarrowerRequestIsNeverCheaper() {
    // A tolerance that lies inside the other one leaves fewer plans, and so none that is cheaper.
    Strokes strokes;
    Planner planner(strokes.arm(), strokes.limits());
    for (int i = 0; i < 20; ++i) {
      const PlanRequest request = strokes.draw(2, 10);
      const Plan plan = planner.plan(request).value();
      PlanRequest narrower = request;
      narrower.contact->position_tolerance_m = 0.002;
      narrower.contact->position_W.x += i % 2 == 0 ? 0.0029 : -0.0029;
      QVERIFY(planner.plan(narrower).value().cost >= plan.cost * (1 - 1e-3));
      QCOMPARE(planner.plan(request).value().cost, plan.cost);
    }
  }

  void anImpossibleStrokeIsRefusedWithItsCause() {
    Strokes strokes;
    Planner planner(strokes.arm(), strokes.limits());
    PlanRequest request = strokes.draw(40, 40);
    const Refusal fast = planner.plan(request).error();
    QCOMPARE(fast.cause, RefusalCause::ToolVelocity);
    CHECK_CONTAINS(fast.message, "held back most by");
    QVERIFY(fast.excess > 5 && fast.joint);

    request = strokes.draw(1, 1);
    request.contact->position_W = {0.5, 0, 0.25};
    request.contact->normal_W = {0, 0, 1};
    const Refusal far = planner.plan(request).error();
    QCOMPARE(far.cause, RefusalCause::ToolPosition);
    CHECK_NEAR(far.excess, 0.5 + 1.7 - 1.05, 0.1);
  }

  void anUnsoundRequestIsRefused() {
    Strokes strokes;
    Planner planner(strokes.arm(), strokes.limits());
    const auto spoiled = [&](auto spoil) {
      PlanRequest request = strokes.draw(3, 3);
      spoil(request);
      return planner.plan(request);
    };
    CHECK_REFUSED(spoiled([](PlanRequest& r) { r.duration_s = kUnknown; }), "0.01 to 600");
    CHECK_REFUSED(spoiled([](PlanRequest& r) { r.contact->time_s = 0.9; }), "either end");
    CHECK_REFUSED(spoiled([](PlanRequest& r) { r.contact->normal_W = {}; }), "normals");
    CHECK_REFUSED(spoiled([](PlanRequest& r) { r.contact->velocity_W.x = kUnknown; }), "finite");
    CHECK_REFUSED(spoiled([](PlanRequest& r) { r.start.v.pop_back(); }), "8 joints");
    CHECK_REFUSED(spoiled([](PlanRequest& r) { r.start.q[0] = kUnknown; }), "not finite");
    CHECK_REFUSED(spoiled([](PlanRequest& r) { r.end.q[3] = 2; }),
                  "at the end, the position of \"shoulder_pitch\"");
  }

  void theLimitCheckSeesBetweenKnots() {
    Trajectory arc(MotionState{{0}, {1}, {-2}});
    arc.coast(1);
    CHECK_NEAR(peaksOf(arc, 0).highest, 0.25, 1e-12);
    CHECK_REFUSED(checkLimits(arc, {{"j", -1, 0.2, 2, 3, 1}}), "position");
    Trajectory surge(MotionState{{0}, {0}, {4}});
    surge.append(1, std::array{-8.0});
    CHECK_REFUSED(checkLimits(surge, {{"j", -1, 1, 0.99, 4, 8}}), "velocity");
    CHECK_OK(checkLimits(surge, {{"j", -1, 1, 1, 4, 8}}));
  }

  void aSplinePassesItsPosturesWithoutAJump() {
    for (const std::size_t count : {2, 3, 7}) {
      const std::array times_s{0.0, 0.3, 0.5, 1.0, 1.1, 1.6, 2.0};
      const std::array postures{1.0, 1.2, 0.7, 0.9, 1.0, 2.0, 1.5};
      const Trajectory spline =
          Trajectory::through(std::span(times_s).first(count), std::span(postures).first(count));
      for (std::size_t k = 0; k < count; ++k) CHECK_NEAR(spline.stateAt(times_s[k]).q[0], postures[k], 1e-9);
      for (std::size_t k = 1; k <= spline.segments(); ++k)
        CHECK_NEAR(distanceOf(spline.stateAt(spline.knotTime(k) - 1e-11), spline.stateAt(spline.knotTime(k))),
                   0, 1e-6);
      CHECK_NEAR(distanceOf(spline.end(), MotionState::atRest(std::array{postures[count - 1]})), 0, 1e-9);
    }
  }

  void aFastSwingDoesNotPassThroughAWire() {
    const Strokes strokes;
    const Trajectory swing =
        Planner(strokes.arm(), strokes.limits()).plan(moveOf(strokes, 2, -1.5, 0.45)).value().trajectory;
    JogSettings settings = strokes.profile().jog;
    CHECK_OK(checkerOf(strokes, settings).checkCollisions(swing));
    settings.obstacle_margin_m = 0;
    for (const double t_s : {0.2, 0.213, 0.231}) {
      const Vec3 tool_W = strokes.arm().toolPose(swing.stateAt(t_s).q).position;
      settings.obstacles = {
          {"wire", {.type = ShapeType::Cylinder, .X_LS = {tool_W, {}}, .radius_m = 0.001, .length_m = 0.1}}};
      CHECK_REFUSED(checkerOf(strokes, settings).checkCollisions(swing), "hit \"wire\"");
    }
  }

  void aWeakMotorIsNamed() {
    const Strokes strokes;
    const Trajectory slide =
        Planner(strokes.arm(), strokes.limits()).plan(moveOf(strokes, 1, -1, 0.6)).value().trajectory;
    Robot robot = *strokes.profile().robot;
    // The joint carries 16.35 kg.
    const double needed_n = 16.35 * peaksOf(slide, 1).acceleration;
    for (const double share : {1.01, 0.99}) {
      robot.joints[robot.findJoint("gantry_y").value()].limits.effort = share * needed_n;
      const auto checked =
          PlanChecker::make(robot, Arm::make(robot, "tool").value(), {}).value().checkTorques(slide);
      QCOMPARE(checked.has_value(), share > 1);
      QVERIFY(checked || (checked.error().cause == RefusalCause::Torque && checked.error().joint == 1));
    }
  }

  void homeIsReachedFromAnyClearPosture() {
    for (const char* name : {"serve", "drawer"}) {
      const Profile profile = loadProfile(name).value();
      const Arm arm = Arm::make(*profile.robot, profile.tip).value();
      const MotionLimits limits = everydayLimits(arm, profile.planning, profile.jog);
      PlanChecker checker = PlanChecker::make(*profile.robot, arm, profile.jog).value();
      MovePlanner mover(arm, limits, checker, {0.15, 0.75});
      Strokes random;
      int detours = 0;
      for (int i = 0; i < 150; ++i) {
        Posture from;
        for (const JointBounds& bounds : limits) from.push_back(random.between(bounds.lower, bounds.upper));
        if (!checker.isClear(from)) continue;
        const auto move = mover.anyWay(from, profile.start);
        CHECK_OK(move);
        CHECK_NEAR(distanceOf(move->end(), MotionState::atRest(profile.start)), 0, 1e-6);
        detours += move->segments() >= 64 && move->segments() % 32 == 0 ? 1 : 0;
        for (int k = 0; k < 200; ++k)
          CHECK_OK(checker.checkPosture(move->stateAt(move->duration() * k / 200).q));
      }
      QVERIFY(detours > 0);
    }
  }

  void anArmPastItsRangeMayComeBack() {
    const Strokes strokes;
    MovePlanner mover(strokes.arm(), strokes.limits(), checkerOf(strokes, strokes.profile().jog), {0.5, 1});
    Posture from = strokes.profile().start;
    from[1] = 1.52;
    CHECK_OK(mover.anyWay(from, strokes.profile().start));
    CHECK_REFUSED(mover.anyWay(strokes.profile().start, from), "at the goal");
  }

  void aRecordIsSmoothedAndKeepsItsPace() {
    RecordedMotion record;
    Strokes random;
    for (int k = 0; k < 500; ++k) {
      record.times_s.push_back(0.01 * k);
      record.postures.push_back(std::clamp(0.3 * (0.01 * k - 1), 0.0, 0.6) +
                                (k > 100 && k < 300 ? random.between(-1e-3, 1e-3) : 0));
    }
    const auto motion = smoothedWithin(record, {{"j", -1, 1, 1, 2, 20}}, std::array{0.05});
    CHECK_OK(motion);
    CHECK_NEAR(motion->stateAt(motion->duration() / 2).v[0], 0.3, 0.01);
    CHECK_NEAR(motion->end().q[0], 0.6, 3e-4);
    QVERIFY(motion->duration() < 3.2);
    CHECK_REFUSED(smoothedWithin(record, {{"j", -1, 1, 0.2, 2, 20}}, std::array{0.05}), "velocity");
    record.postures.assign(500, 0.1);
    CHECK_REFUSED(smoothedWithin(record, {{"j", -1, 1, 1, 2, 20}}, std::array{0.05}), "does not move");
  }
};

QTEST_GUILESS_MAIN(PlanningTest)
#include "planning_test.moc"
