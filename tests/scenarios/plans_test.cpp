#include "core/planning/trajectory.h"
#include "core/profile/bundled.h"
#include "core/profile/pose_text.h"
#include "core/profile/profile_file.h"
#include "core/session/session.h"
#include "tests/scenarios/set_up.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace reins;
using test::distanceFrom;
using test::kFreeSpace;
using test::Rig;

namespace {

const std::vector<double> kAside{0.6, 0.6, 0, 1.2, 0, 1.1, 0.3};

PlanPhase phaseOf(Rig& rig) { return rig.backend().plan().phase; }

std::string goTo(Rig& rig, const GoTo& goal) {
  rig.backend().loadPlan({"there", goal});
  return rig.runPlan(Key::Plan);
}

}  // namespace

class PlansTest : public QObject {
  Q_OBJECT

 private slots:
  void everyBundledRobotGoesHomeAndOpensNoAttempt() {
    for (const std::string& name : bundledProfileNames()) {
      Rig rig("extends = \"" + name + "\"\ndrawer = false\ngoal = false\ncameras = []\n");
      rig.backend().setPractice(true);
      rig.hold({Key::XPlus, Key::YPlus, Key::ZMinus, Key::PitchPlus}, 2);
      rig.backend().setPractice(false);
      QVERIFY2(distanceFrom(rig, rig.backend().profile().start) > 0.05, name.c_str());
      CHECK_TEXT(name + rig.runPlan(Key::Home), name);
      CHECK_NEAR(distanceFrom(rig, rig.backend().profile().start), 0, 0.01);
      QCOMPARE(rig.backend().snapshot().tally.attempts, 0);
    }
  }

  void homeClosesTheDrawerThatTheArmStillHolds() {
    Rig rig;
    rig.hold({Key::XPlus}, 8);
    QVERIFY(rig.seen().scene.slide.q_m > 0.15);
    CHECK_TEXT(rig.runPlan(Key::Home), "");
    CHECK_NEAR(rig.seen().scene.slide.q_m, 0, 0.002);
    QCOMPARE(rig.entries(Reason::ContactLimit), 0);
  }

  void homeGoesRoundTheCabinet() {
    Rig rig;
    rig.hold({Key::GripperOpen}, 1.5);
    rig.hold({Key::ZPlus}, 6);
    rig.hold({Key::XMinus}, 4);
    CHECK_TEXT(rig.runPlan(Key::Home), "");
    CHECK_NEAR(distanceFrom(rig, rig.backend().profile().start), 0, 0.01);
    QCOMPARE(rig.entries(Reason::ContactLimit), 0);
    CHECK_NEAR(rig.seen().scene.slide.q_m, 0, 1e-4);
  }

  void homeStopsAboveTheHandleThatShutFingersWouldHit() {
    Rig rig;
    const Vec3 home_W = rig.seen().X_WT.position;
    rig.hold({Key::GripperOpen}, 0.5);
    rig.hold({Key::ZPlus}, 3);
    rig.hold({Key::GripperClose}, 1.5);
    CHECK_CONTAINS(goTo(rig, {.joints = rig.backend().profile().start}), "would hit \"drawer\"");
    CHECK_TEXT(rig.runPlan(Key::Home), "");
    CHECK_NEAR(norm(rig.seen().X_WT.position - home_W - Vec3{0, 0, 0.03}), 0, 0.002);
    QCOMPARE(rig.entries(Reason::ContactLimit), 0);
  }

  void aPlanGoesRoundTheBodiesWhereTheyAreSeen() {
    Rig rig("extends = 'arm7-pick'\ncameras = []\n");
    rig.backend().varyScene(3);
    rig.tap(Press::NextAttempt);
    rig.wait(0.3);
    const SceneState before = rig.seen().scene;
    // From around the cube to the far side of the bowl, both just above the table.
    for (const Vec3& goal_W : {before.tracked[0].X_WB.position + Vec3{0, 0, 0.005},
                               before.tracked[1].X_WB.position + Vec3{0, -0.16, 0.025}}) {
      CHECK_TEXT(goTo(rig, {.X_WT = {goal_W, {}}}), "");
      CHECK_NEAR(norm(rig.seen().X_WT.position - goal_W), 0, 0.002);
    }
    QCOMPARE(rig.peakForceN(), 0);
  }

  void homeGoesRoundAnObstacle() {
    Rig rig(kFreeSpace +
            "[[obstacles]]\nname = \"post\"\nshape = \"sphere\"\nradius_m = 0.08\nposition_m = [-0.5, -0.35, "
            "0.25]\n");
    CHECK_TEXT(goTo(rig, {{1.3, 0.8, 0, 1.2, 0, 1.14, 0}}), "");
    CHECK_TEXT(rig.runPlan(Key::Home), "");
    CHECK_NEAR(distanceFrom(rig, rig.backend().profile().start), 0, 0.002);
    const Vec3 post_W{-0.5, -0.35, 0.25};
    double nearest_m = kUnlimited;
    for (const Tick& tick : rig.ticks())
      nearest_m = std::min(nearest_m, norm(tick.observation.X_WT.position - post_W));
    QVERIFY(nearest_m > 0.09 && nearest_m < 0.4);
    CHECK_NEAR(rig.peakForceN(), 0, 0);
  }

  void aPlanWaitsForItsKeysAndIsRecordedAsThePlanners() {
    Rig rig(kFreeSpace);
    rig.backend().loadPlan({"aside", GoTo{kAside}});
    rig.hold({}, 0.3);
    rig.press({Key::Plan});
    rig.wait(0.3);
    QCOMPARE(phaseOf(rig), PlanPhase::Ready);
    CHECK_NEAR(distanceFrom(rig, rig.backend().profile().start), 0, 1e-4);
    CHECK_TEXT(rig.runPlan(Key::Plan), "");
    CHECK_NEAR(distanceFrom(rig, kAside), 0, 0.001);

    double fastest_mps = 0;
    for (const Tick& tick : rig.ticks()) {
      const bool planned = tick.motion == Motion::Plan;
      QCOMPARE(tick.driver, planned ? Driver::Planner : Driver::Script);
      QCOMPARE(std::isfinite(tick.plan_time_s), planned);
      QVERIFY(!planned || (tick.attempt == 1 && tick.plan_ready));
      fastest_mps = std::max(fastest_mps, norm(tick.observation.v_WT_W.linear));
    }
    CHECK_NEAR(fastest_mps, 0.15, 0.005);
  }

  void aStraightLineIsStraight() {
    Rig rig(kFreeSpace);
    const Pose from = rig.seen().X_WT;
    const Vec3 way{0.1, 0.2, 0.1};
    CHECK_TEXT(
        goTo(rig, {.X_WT = {from.position + way, fromRpy({0, 0, 0.4}) * from.rotation}, .straight = true}),
        "");
    CHECK_NEAR(norm(rig.seen().X_WT.position - from.position - way), 0, 2e-4);
    for (const Tick& tick : rig.ticks()) {
      if (tick.observation.fresh)
        CHECK_NEAR(norm(cross(tick.observation.X_WT.position - from.position, way)) / norm(way), 0, 5e-4);
    }
  }

  void lettingGoDropsThePlanForGood() {
    for (const Key released : {Key::Enable, Key::Plan}) {
      Rig rig(kFreeSpace);
      rig.backend().loadPlan({"aside", GoTo{kAside}});
      rig.press({Key::Enable, Key::Plan});
      rig.wait(2);
      QCOMPARE(phaseOf(rig), PlanPhase::Running);
      rig.release({released});
      QCOMPARE(rig.tick().action.kind, CommandKind::ZeroVelocity);
      rig.wait(0.3);
      QCOMPARE(rig.tick().stillness, Stillness::Standstill);
      rig.press({released});
      rig.wait(0.5);
      QCOMPARE(rig.tick().reason, Reason::Idle);
      QCOMPARE(phaseOf(rig), PlanPhase::Dropped);
    }
  }

  void homeDoesNotResumeAfterAFault() {
    Rig rig(kFreeSpace);
    CHECK_TEXT(goTo(rig, {kAside}), "");
    rig.press({Key::Enable, Key::Home});
    rig.wait(2);
    rig.act(ScriptAction::Freeze);
    rig.wait(0.3);
    rig.act(ScriptAction::Thaw);
    rig.wait(1);
    QCOMPARE(rig.tick().reason, Reason::RearmRequired);
    QCOMPARE(rig.tick().stillness, Stillness::Standstill);
    rig.release({Key::Enable, Key::Home});
    CHECK_TEXT(rig.runPlan(Key::Home), "");
  }

  void aWaitingPlanFollowsAJogAndEndsWithStop() {
    Rig rig(kFreeSpace);
    rig.backend().loadPlan({"aside", GoTo{kAside}});
    rig.hold({Key::ZPlus}, 1.5);
    rig.wait(0.5);
    QCOMPARE(phaseOf(rig), PlanPhase::Ready);
    CHECK_NEAR(distanceFrom(rig, rig.backend().plan().trajectory->start().q), 0, 0.005);
    rig.tap(Press::Stop);
    QCOMPARE(phaseOf(rig), PlanPhase::Dropped);
  }

  void anImpossibleOrderIsRefusedWithItsCause() {
    Rig rig(kFreeSpace);
    CHECK_CONTAINS(goTo(rig, {.X_WT = {{3, 0, 0.5}, {}}}), "out of reach");
    CHECK_CONTAINS(goTo(rig, {.X_WT = {{-3, 0, 0.5}, {}}, .straight = true}), "of the line");
    CHECK_CONTAINS(goTo(rig, {{0, 2.5, 0, 1, 0, 1, 0}}), "shoulder_pitch");
    CHECK_CONTAINS(goTo(rig, {{0, 1.9, 0, 1, 0, 0, 0}}), "workspace");
    CHECK_CONTAINS(goTo(rig, {{0, 1}}), "2 joints");
    CHECK_CONTAINS(goTo(rig, {.X_WT = kUnknownPose}), "not finite");
    QCOMPARE(rig.entries(Reason::Ok), 0);
  }

  void aBlockedArmDropsItsPlan() {
    Rig rig("extends = \"drawer\"\n[gate]\nmax_force_n = 1000\n[planning]\nmax_error_rad = 0.03\n");
    rig.backend().injectFault(Fault::Jam);
    Pose goal = rig.seen().X_WT;
    goal.position.x += 0.2;
    CHECK_CONTAINS(goTo(rig, {.X_WT = goal, .straight = true}), "did not follow");
  }

  void aReplayOpensTheDrawerAgain() {
    Rig rig;
    rig.hold({Key::XPlus}, 12.5);
    rig.wait(1);
    QCOMPARE(rig.tick().latest_attempt.outcome, Outcome::Success);
    rig.act(ScriptAction::Next);
    rig.wait(0.5);
    rig.backend().loadPlan({"attempt 1", ReplayAttempt{.attempt = 1}});
    CHECK_TEXT(rig.runPlan(Key::Plan), "");
    CHECK_OK(rig.backend().finish());

    const Session session = Session::open(rig.sessionPath()).value();
    const Attempt& replayed = session.attempts().at(1);
    QCOMPARE(replayed.outcome, Outcome::Success);
    QVERIFY(replayed.drivers.has(Driver::Replay));
    CHECK_NEAR(replayed.last_q_m, session.attempts().at(0).last_q_m, 0.001);

    Rig other("serve");
    other.backend().loadPlan({"attempt 1", ReplayAttempt{rig.sessionPath(), 1}});
    CHECK_CONTAINS(other.runPlan(Key::Plan), "other joints");
    other.backend().loadPlan({"attempt 9", ReplayAttempt{rig.sessionPath(), 9}});
    CHECK_CONTAINS(other.runPlan(Key::Plan), "no attempt 9");
  }

  void aPoseIsReadAsPeopleTypeIt() {
    const Profile profile =
        parseProfile(kFreeSpace + "[[poses]]\nname = 'Above'\ntool = { position_m = [1, 2, 3] }\n", "p.toml")
            .value();
    QCOMPARE(readPose(" above ", parseProfile(formatProfile(profile), "p.toml").value())
                 .value()
                 .X_WT.value()
                 .position.z,
             3.0);
    for (const char* text : {"tool -0.5 0.1 0.35 0 0 90", "Tool [-0.5, 0.1, 0.35], [0, 0, 90]",
                             "tool -0.5,0.1,0.35,0,0,90", "tool \u22120,5; 0,1; 0,35; 0; 0; 90"})
      CHECK_TEXT(toolText(readPose(text, profile).value().X_WT.value()),
                 "tool -0.5000 0.1000 0.3500 0.00 0.00 90.00");
    QCOMPARE(readPose(jointsText(kAside), profile).value().joints, kAside);
    CHECK_REFUSED(readPose("below", profile), "home, Above");
    CHECK_REFUSED(readPose("", profile), "not a pose");
    CHECK_REFUSED(readPose("tool 1 2 3", profile), "six values");
    CHECK_REFUSED(readPose("joints 1 2 nan", profile), "not a number");
    CHECK_REFUSED(parseProfile(kFreeSpace + "[[poses]]\nname = 'x'\n", "p.toml"), "either joints or a tool");
  }

  void aScriptGoesToAPoseAndHome() {
    const test::ScratchFolder folder;
    const auto run = [&](const std::string& name, const std::string& steps) {
      return test::runReins({"run", folder.write(name + ".csv", "time_s,action,value\n" + steps), "--robot",
                             folder.write("p.toml", kFreeSpace), "--virtual-time", "--session",
                             folder.path(name + ".reins")});
    };
    QCOMPARE(run("good",
                 "0,line,tool -0.5 0.1 0.35 0 0 "
                 "20\n0.5,press,enable\n0.5,press,g\n5,release,g\n5,press,h\n10,end,\n")
                 .status,
             0);
    const Session session = Session::open(folder.path("good.reins")).value();
    const std::vector<Tick> ticks = session.ticks(session.rows()).value();
    const auto turning = std::find_if(ticks.begin(), ticks.end(),
                                      [](const Tick& tick) { return tick.intent.keys.has(Key::Home); });
    CHECK_NEAR(norm(turning->observation.X_WT.position - Vec3{-0.5, 0.1, 0.35}), 0, 5e-4);
    CHECK_NEAR(ticks.back().observation.state.position[1], 0.8, 1e-3);

    CHECK_CONTAINS(run("far", "0,goto,tool 3 0 1 0 0 0\n1,end,\n").err, "out of reach");
    const test::Finished unknown = run("bad", "0,press,enable\n1,goto,nowhere\n");
    QCOMPARE(unknown.status, 2);
    CHECK_CONTAINS(unknown.err, "bad.csv:3");
  }

  void aReplayRepeatsEveryAxisAndTheGripper() {
    Rig rig(kFreeSpace);
    for (const Key key : {Key::ZPlus, Key::YawPlus, Key::GripperOpen, Key::RollMinus, Key::ElbowPlus})
      rig.hold({key}, 1);
    rig.wait(0.5);
    const JointArray recorded = rig.seen().state.position;
    rig.act(ScriptAction::Next);
    rig.wait(0.5);
    rig.hold({Key::YMinus, Key::GripperOpen}, 1);
    rig.backend().loadPlan({"attempt 1", ReplayAttempt{.attempt = 1}});
    CHECK_TEXT(rig.runPlan(Key::Plan), "");
    CHECK_NEAR(distanceFrom(rig, {recorded.begin(), recorded.begin() + 8}), 0, 0.001);
  }
};

QTEST_GUILESS_MAIN(PlansTest)
#include "plans_test.moc"
