// Whole episodes, and the lean layout. tests/readers checks the files themselves.

#include <QJsonObject>
#include <numbers>

#include "core/analysis/trim_attempt.h"
#include "core/export/export.h"
#include "core/profile/calibration.h"
#include "core/profile/profile_file.h"
#include "core/profile/servos.h"
#include "tests/core/session/rig.h"
#include "tests/support/checks.h"
#include "tests/support/json.h"
#include "tests/support/program.h"

using namespace reins;
using namespace reins::test;

namespace {

Profile calibrated(const std::string& name) {
  Profile profile = must(loadProfile(name));
  profile.calibration = calibrationOf(profile);
  for (JointCalibration& joint : profile.calibration) {
    joint.range_min = 1000;
    joint.range_max = 3000;
    joint.zero_steps = 2100;
  }
  return profile;
}

/// Every joint and every goal at this reading of the encoders of calibrated().
Tick tickAtSteps(double steps) {
  Tick tick;
  tick.observation.state.position.fill((steps - 2100) * 2 * std::numbers::pi / 4096);
  tick.action.joint_goal = tick.observation.state.position;
  return tick;
}

void pullIntoTheGoal(Rig& rig) {
  rig.keys = kPull;
  while (rig.q_m < 0.2495) rig.step();
  rig.keys = {};
  while (rig.attempt().outcome != Outcome::Success) rig.step();
}

}  // namespace

class TrainingTest : public QObject {
  Q_OBJECT

  ScratchFolder folder_;
  int sessions_ = 0;

  ExportRequest recorded(const std::function<void(Rig&)>& drive, JudgeKind judge = JudgeKind::Measured) {
    const std::string path = folder_.path(std::to_string(++sessions_));
    Rig rig(path, {.judge = judge});
    drive(rig);
    must(rig.close());
    return {.sessions = {path}, .format = ExportFormat::LeRobot, .out = path + ".out"};
  }

 private slots:
  void aTrimTakesOnlyItsSpanAndDeletesNothing() {
    const ExportRequest request = recorded(
        [](Rig& rig) {
          rig.hold(kPull, 4 * kSecond);
          rig.hold({}, 2 * kSecond);
          rig.press(Press::VerdictYes);
        },
        JudgeKind::Operator);
    const std::string& path = request.sessions[0];
    const std::int64_t whole = must(previewExport(request)).rows;
    QCOMPARE(runReins({"amend", path, "1", "--trim", "1:2.5"}).status, 0);
    QCOMPARE(must(previewExport(request)).rows, 151);  // Both ends are included, at 100 Hz.
    CHECK_CONTAINS(runReins({"info", path, "--json"}).out, "2.5");
    for (const char* bad : {"2:1", "1", "1,5:3", "-1:2", "a:b", "1e30:", "5:6", "60:"})
      QVERIFY2(runReins({"amend", path, "1", std::string("--trim=") + bad}).status == 2, bad);
    QCOMPARE(runReins({"amend", path, "1", "--trim", ":"}).status, 0);
    QCOMPARE(must(previewExport(request)).rows, whole);
    QCOMPARE(must(Session::open(path)).amendments().size(), 3U);
  }

  void aTrimCanCutOffAFlawButNeverTheHold() {
    const ExportRequest request = recorded([](Rig& rig) {
      rig.hold(kPull, 100 * kMillisecond);
      rig.step(60 * kMillisecond);
      rig.succeed();
    });
    const std::string& path = request.sessions[0];
    QCOMPARE(must(previewExport(request)).episodes, 0);
    CHECK_REFUSED(trimAttempt(path, 1, {300 * kMillisecond, 800 * kMillisecond}), "must keep the hold");
    CHECK_OK(trimAttempt(path, 1, {300 * kMillisecond, {}}));
    QCOMPARE(must(previewExport(request)).episodes, 1);
    QCOMPARE(tallyOf(must(Session::open(path))).trainable, 1);
  }

  void aBusyComputerMakesNoFragments() {
    ExportRequest request = recorded([](Rig& rig) {
      rig.succeed();
      rig.keys = kPull;
      for (int i = 0; i < 40; ++i) rig.step(i % 10 == 9 ? 60 * kMillisecond : Rig::kPeriodNs);
      rig.succeed();
    });
    const ExportSummary summary = must(previewExport(request));
    QCOMPARE(summary.episodes, 1);
    CHECK_TEXT(summary.entries.at(1).left_out, "gap: a stall of over 50 ms");
    QCOMPARE(tallyOf(must(Session::open(request.sessions[0]))).trainable, 1);
    request.gaps = GapChoice::Split;
    QCOMPARE(must(previewExport(request)).episodes, 6);
  }

  void aStallAfterTheWorkSpoilsNothing() {
    ExportRequest request = recorded(
        [](Rig& rig) {
          rig.hold(kPull, kSecond);
          rig.hold({}, 200 * kMillisecond);
          rig.silent = true;
          rig.step(400 * kMillisecond);
          rig.silent = false;
          rig.hold({}, 2 * kSecond);
          rig.press(Press::VerdictYes);
        },
        JudgeKind::Operator);
    request.rate_hz = 100;
    for (const Layout layout : allValues<Layout>()) {
      for (const bool trim : {true, false}) {
        request.layout = layout;
        request.trim.trim_idle = trim;
        const ExportSummary summary = must(previewExport(request));
        QCOMPARE(summary.episodes, 1);
        QCOMPARE(summary.rows, 120);
      }
    }
  }

  void leanKeepsASecondOfRecordedStandstill() {
    const auto tailOf = [&](const std::function<void(Rig&)>& afterwards) {
      ExportRequest request = recorded([&](Rig& rig) {
        pullIntoTheGoal(rig);
        afterwards(rig);
        rig.hold({}, 3 * kSecond);
      });
      request.rate_hz = 100;
      const std::int64_t full_rows = must(previewExport(request)).rows;
      request.layout = Layout::Lean;
      const ExportSummary lean = must(previewExport(request));
      const bool warned = joined(lean.warnings, "|").find("of standstill") != std::string::npos;
      return std::pair(lean.rows - full_rows, warned);
    };
    using Tail = std::pair<std::int64_t, bool>;
    QCOMPARE(tailOf([](Rig&) {}), Tail(100, false));
    // Nothing is made up where a reset of the scene, new motion or a stall cuts it short.
    const auto after300Ms = [&](const std::function<void(Rig&)>& act) {
      return tailOf([&](Rig& rig) {
        rig.hold({}, 300 * kMillisecond);
        act(rig);
      });
    };
    QCOMPARE(after300Ms([](Rig& rig) { rig.press(Press::NextAttempt); }), Tail(31, true));
    QCOMPARE(after300Ms([](Rig& rig) { rig.hold(kPull, kSecond); }), Tail(30, true));
    QCOMPARE(after300Ms([](Rig& rig) { rig.step(kSecond); }), Tail(30, true));
  }

  void motionThatIsUnderWayAtTheSuccessFinishesFirst() {
    ExportRequest request = recorded(
        [](Rig& rig) {
          rig.hold(kPull, kSecond);
          rig.pressWhileHolding(Press::VerdictYes);
          rig.hold(kPull, 290 * kMillisecond);
          rig.hold({}, 3 * kSecond);
        },
        JudgeKind::Operator);
    request.layout = Layout::Lean;
    request.rate_hz = 100;
    QCOMPARE(must(previewExport(request)).rows, 230);
  }

  void leanFloorsAndNamesWhatHardlyChanges() {
    ExportRequest request = recorded([](Rig& rig) { rig.succeed(); });
    request.layout = Layout::Lean;
    CHECK_CONTAINS(joined(must(exportSessions(request)).warnings, "|"), "hardly change: joint1_position, ");
    const QJsonObject statistics = jsonIn(must(readFile(request.out + "/meta/stats.json", kMebibyte)));
    QCOMPARE(statistics["observation.state"]["std"][0].toDouble(), 0.01);
    QCOMPARE(statistics["action"]["std"][1].toDouble(-1), 0.0);
  }

  void anActionThatOmitsMotionIsRefused() {
    const std::string cases = sourceFolder() + "/tests/cases/faults/";
    const std::string session = folder_.path("elbow");
    QCOMPARE(runReins({"run", cases + "swing_elbow.csv", "--robot", cases + "free_space.toml",
                       "--virtual-time", "--session", session})
                 .status,
             0);
    for (const char* format : {"lerobot", "lerobot-v2.1", "robomimic"}) {
      std::vector<std::string> arguments{"export", session, "--format", format, "--out", session + format};
      const Finished refused = runReins(arguments);
      QCOMPARE(refused.status, 1);
      CHECK_CONTAINS(refused.err,
                     "omits some of its motion, such as the elbow's. Export with --action joints");
      arguments.insert(arguments.end(), {"--action", "joints"});
      const Finished written = runReins(arguments);
      QCOMPARE(written.status, 0);
      CHECK_CONTAINS(written.err, "writing 1 episode from 1 of 1 attempts");
    }
  }

  void aTwistDescribesAPlanOnlyWithoutSpareJoints() {
    Tick tick{.motion = Motion::Plan, .action = {.jog = {{{0.01, 0, 0}, {}}}}};
    const Features seven = featuresOf(must(loadProfile("drawer")), {.layout = Layout::Full});
    QVERIFY(seven.omitsMotion(tick));
    QVERIFY(!featuresOf(must(loadProfile("so101")), {.layout = Layout::Full}).omitsMotion(tick));
    tick.motion = Motion::Jog;
    QVERIFY(!seven.omitsMotion(tick));
  }

  // The expected values follow LeRobot's definitions, from the encoder's steps.
  void servoArmsHaveLeRobotsNamesAndUnits() {
    const Features so = featuresOf(calibrated("so101"), {});
    CHECK_TEXT(so.robot_type, "so_follower");
    CHECK_TEXT(joined(so.state.names(), " "),
               "shoulder_pan.pos shoulder_lift.pos elbow_flex.pos wrist_flex.pos wrist_roll.pos gripper.pos");
    QVERIFY(so.action.names() == so.state.names() && so.environment.empty());
    const Tick tick = tickAtSteps(2500);
    for (const FeatureVector* vector : {&so.state, &so.action}) {
      CHECK_NEAR(vector->value(tick, 0), 500 * 360.0 / 4095, 1e-9);
      CHECK_NEAR(vector->value(tick, 5), 75, 1e-9);
      CHECK_NEAR(vector->value(tickAtSteps(900), 5), 0, 0);
      CHECK_NEAR(vector->toColumnUnit(5, 75), tick.action.joint_goal[5], 1e-12);
    }
    CHECK_TEXT(so.action.declaration(0).unit, "degrees");
    CHECK_NEAR(featuresOf(calibrated("so101"), {.units = ServoUnits::Percent}).state.value(tick, 0), 50,
               1e-9);

    const Features koch = featuresOf(calibrated("koch"), {});
    CHECK_TEXT(koch.robot_type, "koch_follower");
    CHECK_NEAR(koch.action.value(tick, 1), 50, 1e-9);

    Profile mirrored = calibrated("so101");
    mirrored.bus.servos[0].reversed = true;
    CHECK_NEAR(featuresOf(mirrored, {}).state.value(tick, 0), -300 * 360.0 / 4095, 1e-9);
    mirrored.bus.servos[0].id = 9;
    CHECK_TEXT(featuresOf(mirrored, {}).robot_type, mirrored.robot->name);
  }

  void anUncalibratedEmulatorsGripperRunsFromClosedToItsStop() {
    for (const char* robot : {"so101", "koch"}) {
      const Profile profile = must(loadProfile(robot));
      const Features features = featuresOf(profile, {});
      const JointLimits& limits = profile.robot->joints[profile.drivenJoints().back()].limits;
      Tick tick;
      tick.action.joint_goal[5] = limits.lower;
      CHECK_NEAR(features.action.value(tick, 5), 0, 0.1);
      tick.action.joint_goal[5] = limits.upper;
      CHECK_NEAR(features.action.value(tick, 5), profile.name == "koch" ? 100 : 100 * 110.0 / 127, 0.2);
      QCOMPARE(features.calibration[4].range_max, 4095);
    }
  }

  void optionsThatDoNotFitAreRefused() {
    const std::string script = folder_.write(
        "jog.csv", "time_s,action,value\n1,press,enable\n1.1,press,W\n1.5,release,W\n1.6,press,y\n2,end,\n");
    for (const char* robot : {"so101", "koch"}) {
      QCOMPARE(runReins({"run", script, "--robot", robot, "--virtual-time", "--session", folder_.path(robot)})
                   .status,
               0);
    }
    const std::string so101 = folder_.path("so101");
    const std::string drawer = recorded([](Rig& rig) { rig.succeed(); }).sessions[0];
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{so101, "--format", "lerobot", "--layout", "lean", "--action", "twist"}, "use --layout full"},
        {{so101, folder_.path("koch"), "--format", "lerobot", "--layout", "lean"}, "is of a koch_follower"},
        {{so101, "--format", "lerobot", "--units", "percent"}, "--units is for the lean layout"},
        {{drawer, "--format", "lerobot", "--layout", "lean", "--units", "degrees"}, "of a servo arm"},
        {{drawer, "--format", "csv", "--layout", "lean"}, "holds the ticks as they were recorded"},
        {{drawer, "--format", "lerobot", "--layout", "thin"}, "lean"},
        {{drawer, "--format", "robomimic", "--codec", "av1"}, "--codec is for lerobot"},
        {{drawer, "--format", "robomimic", "--validation", "0.9"}, "from 0 to 0.5"},
        {{drawer, "--format", "lerobot", "--validation", "0.2"}, "is for robomimic"}};
    for (auto [arguments, message] : cases) {
      arguments.insert(arguments.begin(), {"export", "--dry-run"});
      const Finished refused = runReins(arguments);
      CHECK_CONTAINS(refused.err, message);
      QCOMPARE(refused.status, 2);
    }
  }

  void scenesWithOtherBodiesAreNotMergedUnasked() {
    const ScratchFolder folder;
    const std::string script =
        folder.write("keys.csv", "time_s,action,value\n0,press,enable\n0.05,press,q\n0.3,end,\n");
    const auto recordWith = [&](const std::string& body) {
      std::string profile = "extends = 'so101'\n";
      if (!body.empty())
        profile +=
            "bodies = [{name = '" + body + "', shape = 'sphere', radius_m = 0.01, position_m = [1, 0, 0]}]";
      std::string path = folder.path(body + "s.reins");
      runReins(
          {"run", script, "--virtual-time", "--robot", folder.write("p.toml", profile), "--session", path});
      return path;
    };
    ExportRequest request{.sessions = {recordWith("ball"), recordWith("")},
                          .format = ExportFormat::LeRobot,
                          .out = folder.path("set"),
                          .rule = SelectionRule::everything(),
                          .mix_kinds = true};
    CHECK_REFUSED(exportSessions(request), "attempt 1 observes other bodies");
    request.environment = false;
    QCOMPARE(must(exportSessions(request)).episodes, 2);

    request.environment = true;
    request.sessions[1] = recordWith("marble");
    QCOMPARE(must(previewExport(request)).episodes, 2);
    request.mix_kinds = false;
    CHECK_REFUSED(previewExport(request), "or allow it with --mix");
  }

  void anActionsRoundingErrorsAreNotScaledUp() {
    const ScratchFolder folder;
    const std::string session = folder.path("s.reins");
    QCOMPARE(runReins({"demonstrate", "--episodes", "1", "--session", session}).status, 0);
    CHECK_OK(exportSessions({.sessions = {session},
                             .format = ExportFormat::LeRobot,
                             .out = folder.path("set"),
                             .layout = Layout::Lean}));
    const QJsonObject statistics = jsonIn(must(readFile(folder.path("set/meta/stats.json"), kMebibyte)));
    const QJsonValue deviations = statistics["action"]["std"];
    CHECK_NEAR(deviations[0].toDouble(), 0.005, 0.002);
    CHECK_NEAR(deviations[2].toDouble(), 1e-4, 1e-12);
    CHECK_NEAR(deviations[6].toDouble(-1), 0, 0);
  }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "training_test.moc"
