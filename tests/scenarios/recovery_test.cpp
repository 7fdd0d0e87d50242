// Whatever posture or contact the arm is in, some held key brings it back.

#include <random>

#include <fmt/format.h>

#include "core/kinematics/link_poses.h"
#include "core/profile/bundled.h"
#include "core/profile/joint_ranges.h"
#include "core/profile/profile_file.h"
#include "tests/buses/scenes.h"
#include "tests/scenarios/set_up.h"
#include "tests/support/checks.h"
#include "tests/support/rig.h"

using namespace reins;
using test::distanceFrom;
using test::faultCase;
using test::Rig;

namespace {

// What a hobby servo may stand away from its goal.
constexpr double kArrivedRad = 0.04;

/// The height of the lowest corner of any box beyond the shoulder, over all ticks so far.
double lowestCornerM(Rig& rig) {
  const Profile& profile = rig.backend().profile();
  LinkPoses poses = LinkPoses::make(*profile.robot, profile.drivenJointNames()).value();
  double lowest_m = kUnlimited;
  for (const Tick& tick : rig.ticks()) {
    if (!tick.observation.fresh) continue;
    const auto X_WL = poses.update(tick.observation.state.position);
    for (std::size_t link = 2; link < X_WL.size(); ++link) {
      for (const Shape& box : profile.robot->links[link].collisions) {
        const Pose X_WS = X_WL[link] * box.X_LS;
        const Vec3 up_S = inverse(X_WS.rotation) * Vec3{0, 0, 1};
        const double half_m = dot(box.size_m, Vec3{std::abs(up_S.x), std::abs(up_S.y), std::abs(up_S.z)}) / 2;
        lowest_m = std::min(lowest_m, X_WS.position.z - half_m);
      }
    }
  }
  return lowest_m;
}

bool wasLimitedBy(Rig& rig, Limit limit, std::string_view name) {
  return std::ranges::any_of(
      rig.ticks(), [&](const Tick& tick) { return tick.limit == limit && tick.limited_by.view() == name; });
}

/// As the strip tells the operator: back off until a reset is taken, which also frees a blocked back-off.
void backOffAndReset(Rig& rig) {
  for (int round = 0; round < 12 && rig.tick().abort_latched; ++round) {
    if (rig.tick().reasons.has(Reason::ContactLimit)) rig.hold({Key::BackOff}, 2);
    rig.wait(0.3);
    rig.tap(Press::Reset);
  }
}

/// REINS_SEEDS runs more than the few that keep the test quick.
int seeds(int usual) { return std::max(usual, qEnvironmentVariableIntValue("REINS_SEEDS")); }

}  // namespace

class RecoveryTest : public QObject {
  Q_OBJECT

 private slots:
  void aFoldedArmRisesUnfoldsAndParks_data() {
    QTest::addColumn<std::vector<double>>("lying");
    QTest::addColumn<Key>("up");
    for (int seed = 0; seed < seeds(6); ++seed)
      QTest::addRow("%d", seed) << test::so101Rest(seed) << (seed % 2 == 0 ? Key::ZMinus : Key::ZPlus);
  }

  void aFoldedArmRisesUnfoldsAndParks() {
    QFETCH(const std::vector<double>, lying);
    QFETCH(const Key, up);
    const std::string profile =
        fmt::format("extends = 'so101'\n[posture]\nstart = [{}]\n", fmt::join(lying, ", "));
    Rig rig(profile);
    CHECK_TEXT(rig.runPlan(Key::Home), "");
    CHECK_NEAR(distanceFrom(rig, loadProfile("so101").value().start), 0, kArrivedRad);
    CHECK_TEXT(rig.runPlan(Key::Park), "");
    CHECK_NEAR(distanceFrom(rig, rig.backend().profile().planning.rest_posture), 0, kArrivedRad);
    QCOMPARE(rig.backend().snapshot().tally.attempts, 0);

    Rig jogged(profile);
    const double height_m = jogged.seen().X_WT.position.z;
    jogged.hold({up}, 1);
    const Tick last = jogged.ticks().at(jogged.ticks().size() - 20);
    jogged.wait(0.5);
    const double risen_m = jogged.seen().X_WT.position.z - height_m;
    QVERIFY2(risen_m > 0.01,
             fmt::format("{} m, by {} from {}", risen_m, last.limited_by.view(), profile).c_str());
  }

  void aFoldedArmTriesEveryKeyAndStillGoesToAPose() {
    Rig rig(faultCase("so101_folded.toml"));
    rig.play(faultCase("so101_folded.csv"));
    QCOMPARE(rig.backend().plan().phase, PlanPhase::Done);
    CHECK_NEAR(distanceFrom(rig, {0, -0.35, 0.35, 1, 0}), 0, kArrivedRad);
  }

  void parkFoldsAboveTheTableAndHomeUnfolds() {
    for (const char* name : {"so101", "koch"}) {
      Rig rig(name);
      const Profile& profile = rig.backend().profile();
      rig.hold({Key::YPlus, Key::ZPlus, Key::GripperOpen}, 1.5);
      for (int again = 0; again < 2; ++again) {
        CHECK_TEXT(rig.runPlan(Key::Park), "");
        CHECK_NEAR(distanceFrom(rig, profile.planning.rest_posture), 0, kArrivedRad);
      }
      CHECK_NEAR(lowestCornerM(rig), 0.005, 0.01);
      CHECK_TEXT(rig.runPlan(Key::Home), "");
      CHECK_NEAR(distanceFrom(rig, profile.start), 0, kArrivedRad);
    }
    CHECK_CONTAINS(Rig().runPlan(Key::Park), "no rest posture");
  }

  void parkLeavesAnotherRestByWayOfHome() {
    Rig rig(faultCase("so101_folded.toml"));
    CHECK_TEXT(rig.runPlan(Key::Park), "");
    CHECK_NEAR(distanceFrom(rig, rig.backend().profile().planning.rest_posture), 0, kArrivedRad);
  }

  void theParkKeyGivesWayToAnOlderBinding() {
    const KeyBindings keys = parseProfile("extends = 'so101'\n[keys]\nslow = 'T'\n", "p.toml").value().keys;
    CHECK_TEXT(keyName(keys[controlOf(Key::Slow)]), "T");
    CHECK_TEXT(keyName(keys[controlOf(Key::Park)]), "1");
    CHECK_REFUSED(parseProfile("extends = 'so101'\n[keys]\npark = 'W'\n", "p.toml"), "bound to both");
  }

  void aResetFreesABackOffThatWentTheWrongWay() {
    Rig rig;
    rig.play(faultCase("wrong_back_off.csv"));
    QVERIFY(std::ranges::any_of(rig.ticks(), [](const Tick& tick) { return tick.back_off_blocked; }));
    QVERIFY(std::ranges::any_of(rig.ticks(),
                                [](const Tick& tick) { return tick.notices.has(Notice::BackOffFreed); }));
    QCOMPARE(rig.tick().reason, Reason::InputReleased);
    QVERIFY(!rig.tick().abort_latched);
  }

  void theTableStopsEveryLink() {
    for (const auto& [robot, script] :
         {std::pair{"so101", "jaw_into_table.csv"}, {"koch", "wrist_into_table.csv"}}) {
      Rig rig(robot);
      rig.play(faultCase(script));
      CHECK_NEAR(lowestCornerM(rig), 0, 0.005);
      QVERIFY(wasLimitedBy(rig, Limit::Obstacle, "table"));
      rig.release({Key::Enable});
      CHECK_TEXT(rig.runPlan(Key::Home), "");
    }
  }

  void aHandThatHasStoppedAtTheTableStillCloses() {
    Rig rig("extends = 'so101'\n[posture]\nstart = [0, 0, 0.2, 1.37, 0]\n");
    rig.hold({Key::ZPlus}, 6);
    QVERIFY(wasLimitedBy(rig, Limit::Obstacle, "table"));
    rig.hold({Key::GripperClose}, 2);
    QVERIFY(rig.seen().state.position[5] < -0.1);
  }

  void aPlanCountsTheFingersAsTheyStand() {
    // The hand is level and on its back, so the jaw opens downwards.
    const GoTo low{{0, 0.75, 0.6, -1.35, 2.7}};
    for (const double opening : {0.0, 1.5}) {
      Rig rig(fmt::format("extends = 'so101'\n[gripper]\nstart = {}\n", opening));
      rig.backend().loadPlan({"low", low});
      CHECK_TEXT(rig.runPlan(Key::Plan),
                 opening > 0 ? "refused: at the goal, the arm would hit \"table\"" : "");
    }
  }

  void anEndlessJointGoesHomeTheShortWay() {
    Rig rig(faultCase("endless_wrist.urdf"));
    const double home = rig.backend().profile().start[5];
    rig.play(faultCase("wind_then_home.csv"));
    QCOMPARE(rig.backend().plan().phase, PlanPhase::Done);
    CHECK_NEAR(std::abs(rig.seen().state.position[5] - home), 4 * std::numbers::pi, 0.002);
  }

  void theCalibratedRangeBoundsTheArmAndIsNamed() {
    Rig rig("so101", {}, faultCase("narrow_pan.toml"));
    rig.play(faultCase("hold_a.csv"));
    QVERIFY(wasLimitedBy(rig, Limit::JointPosition, "shoulder_pan"));
    double sent_rad = 0;
    for (const Tick& tick : rig.ticks()) {
      if (tick.action.kind) sent_rad += tick.action.joint_velocity[0] * toSeconds(tick.dt_ns);
    }
    CHECK_NEAR(std::abs(sent_rad), 40 * 2 * std::numbers::pi / 4096, 0.005);
    rig.backend().loadPlan({"aside", GoTo{{0.3, -0.35, 0.35, 1, 0}}});
    CHECK_CONTAINS(rig.runPlan(Key::Plan), "shoulder_pan");
  }

  void aCalibratedRangeMayPassTheDescriptions() {
    Profile profile = loadProfile("so101").value();
    profile.calibration.assign(6, {});
    profile.calibration[1] = {.zero_steps = 2000, .range_min = 800, .range_max = 3200};
    const Robot robot = robotWithCalibratedRanges(profile);
    CHECK_NEAR(robot.joints[profile.drivenJoints()[1]].limits.lower, -1.8408, 1e-4);
    QCOMPARE(robot.joints[profile.drivenJoints()[4]].limits.upper, 2.84121);
  }

  void noPlanPassesTheProfilesJointSpeeds() {
    Rig rig("extends = 'so101'\n[limits]\njoint_speeds = [0.1, 0.2, 0.2, 0.2, 0.2]\n");
    rig.hold({Key::YPlus, Key::GripperOpen}, 1.5);
    rig.backend().loadPlan({"aside", GoTo{{0.3, -0.2, 0.2, 1, 0}}});
    CHECK_TEXT(rig.runPlan(Key::Plan), "");
    rig.tap(Press::VerdictYes);
    rig.wait(0.5);
    rig.backend().loadPlan({"attempt 1", ReplayAttempt{.attempt = 1}});
    CHECK_TEXT(rig.runPlan(Key::Plan), "");
    for (const Tick& tick : rig.ticks()) {
      QVERIFY(!(std::abs(tick.action.joint_velocity[0]) > 0.1 + 1e-9));
      QVERIFY(!(std::abs(tick.action.joint_velocity[5]) > 0.6 + 1e-9));
    }
  }

  void afterAnyKeysBackOffResetAndHomeBringTheArmBack_data() {
    QTest::addColumn<QString>("robot");
    QTest::addColumn<int>("seed");
    for (const std::string& name : bundledProfileNames()) {
      for (int seed = 0; seed < seeds(2); ++seed)
        QTest::addRow("%s %d", name.c_str(), seed) << QString::fromStdString(name) << seed;
    }
    QTest::newRow("the drawer is left open") << "drawer" << 11;
    QTest::newRow("the fingers are shut") << "drawer" << 20;
    QTest::newRow("the handle is wedged in the fingers") << "drawer" << 13;
  }

  void afterAnyKeysBackOffResetAndHomeBringTheArmBack() {
    QFETCH(const QString, robot);
    QFETCH(const int, seed);
    Rig rig(robot.toStdString());
    const Vec3 home_m = rig.seen().X_WT.position;
    std::mt19937 random(seed);
    const auto anyAxisKey = [&] { return static_cast<Key>(random() % (2 * kCountOf<Axis>)); };
    for (int step = 0; step < 6; ++step) {
      rig.hold({anyAxisKey(), anyAxisKey(), random() % 4 == 0 ? Key::BackOff : anyAxisKey()},
               0.5 + static_cast<double>(random() % 8));
      if (random() % 2 == 0) backOffAndReset(rig);
    }
    std::string problem = "not tried";
    for (int round = 0; round < 4 && !problem.empty(); ++round) {
      rig.wait(0.3);
      backOffAndReset(rig);
      // No plan knows how a held body can move. So if home has stopped once, the operator lets go of it.
      if (round > 0 && rig.seen().scene.contact() == Contact::Held) rig.hold({Key::GripperOpen}, 1);
      problem = rig.tick().abort_latched ? "the reset is refused" : rig.runPlan(Key::Home);
    }
    CHECK_TEXT(problem, "");
    const Vec3 from_home_m = rig.seen().X_WT.position - home_m;
    if (robot == "drawer" && from_home_m.z > 0.01) {
      // The drawer stands where the hand belongs, or the fingers are shut and cannot go around its handle.
      QVERIFY(rig.seen().scene.slide.q_m > 0.005 || rig.seen().state.position[7] < 0.005);
      CHECK_NEAR(std::hypot(from_home_m.x, from_home_m.y), 0, 0.002);
      return;
    }
    CHECK_NEAR(distanceFrom(rig, rig.backend().profile().start), 0, kArrivedRad);
  }
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "recovery_test.moc"
