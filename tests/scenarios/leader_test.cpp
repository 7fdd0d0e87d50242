// A leader arm, through the emulated leader's bytes and the measured follower, in virtual time.

#include "core/profile/leader.h"

#include <filesystem>
#include <numbers>

#include "core/analysis/verify.h"
#include "core/analysis/verify_leader.h"
#include "core/leader/leader_table.h"
#include "core/profile/profile_file.h"
#include "core/text/table.h"
#include "core/text/text.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace reins;
using test::Rig;

namespace {

constexpr const char* kHeader =
    "time_s,shoulder_pan,shoulder_lift,elbow_flex,wrist_flex,wrist_roll,gripper\n";
constexpr const char* kStart = "0,0,-0.35,0.35,1,0,0.5\n";
constexpr const char* kSlowPan = "0,0,-0.35,0.35,1,0,0.5\n10,1.5,-0.35,0.35,1,0,0.5\n";
constexpr std::size_t kRoll = 4;
constexpr std::size_t kGripper = 5;

/// The files that a rig's profile names. They must outlive it.
class Files {
 public:
  std::string profile(const std::string& rows, const std::string& more = {},
                      const std::string& robot = "so101") const {
    return "extends = '" + robot + "'\ncameras = []\n[leader]\nport = '" +
           folder_.write("leader.csv", kHeader + rows) + "'\n" + more;
  }

  /// As LeRobot writes one. Each entry is a joint's drive_mode, range_min and range_max.
  std::string leRobotCalibration(const std::array<std::array<int, 3>, 6>& joints) const {
    const std::array names{"shoulder_pan", "shoulder_lift", "elbow_flex",
                           "wrist_flex",   "wrist_roll",    "gripper"};
    std::vector<std::string> entries;
    entries.reserve(joints.size());
    for (std::size_t i = 0; i < joints.size(); ++i) {
      entries.push_back(
          QString(
              R"("%1": {"id": %2, "drive_mode": %3, "homing_offset": 0, "range_min": %4, "range_max": %5})")
              .arg(names[i])
              .arg(i + 1)
              .arg(joints[i][0])
              .arg(joints[i][1])
              .arg(joints[i][2])
              .toStdString());
    }
    return "calibration = '" + folder_.write("leader.json", "{" + joined(entries, ",\n") + "}") + "'\n";
  }

  std::string write(const std::string& name, const std::string& text) const {
    return folder_.write(name, text);
  }

 private:
  test::ScratchFolder folder_;
};

constexpr std::array<std::array<int, 3>, 6> kSoLeader{
    {{0, 700, 3300}, {0, 900, 3300}, {0, 800, 3000}, {0, 850, 3200}, {0, 0, 4095}, {0, 2000, 3240}}};

double joint(const Rig& rig, std::size_t index) { return rig.seen().state.position[index]; }

double fastestSent(Rig& rig, Motion motion) {
  double fastest = 0;
  for (const Tick& tick : rig.ticks()) {
    for (std::size_t i = 0; i < kGripper && tick.motion == motion; ++i)
      fastest = std::max(fastest, std::abs(tick.action.joint_velocity[i]));
  }
  return fastest;
}

std::string findingsOf(Rig& rig) {
  if (const Result<> finished = rig.backend().finish(); !finished) return finished.error().message;
  const Verification verdict = verify(Session::open(rig.sessionPath()).value()).value();
  return verdict.findings.empty() ? "" : verdict.findings[0].text;
}

/// Aligns for so long, and then keeps enable held.
void align(Rig& rig, double seconds) {
  rig.press({Key::Align, Key::Enable});
  rig.wait(seconds);
  rig.release({Key::Align});
}

}  // namespace

class LeaderTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { test::isolateUserFolders(); }

  void aLeaderFarAwayMovesNothingUntilTheArmIsBroughtOver() {
    Rig rig(files_.profile("0,0,-0.35,-0.65,1,0,0.5\n6,0,-0.35,-0.65,1,0,0.5\n7,0.5,-0.35,-0.65,1,0,0.5\n"));
    rig.hold({}, 0.5);
    QVERIFY(rig.entries(Reason::LeaderNotAligned) == 1 && rig.entries(Reason::Ok) == 0);
    CHECK_TEXT(rig.tick().leader.farthest_joint.view(), "elbow_flex");
    CHECK_NEAR(rig.tick().leader.gap_rad, 1, 0.02);

    align(rig, 4.5);
    rig.wait(0.5);
    QCOMPARE(rig.tick().leader.phase, LeaderPhase::Ready);
    QCOMPARE(rig.tick().latest_attempt.id, 0);
    CHECK_NEAR(fastestSent(rig, Motion::Align), 0.3, 1e-9);
    rig.wait(2.5);
    CHECK_NEAR(joint(rig, 0), 0.5, 0.01);
    QCOMPARE(rig.tick().latest_attempt.id, 1);
    QCOMPARE(rig.tick().driver, Driver::Script);
    CHECK_TEXT(findingsOf(rig), "");
  }

  void aSmallGapClosesWithoutAJump() {
    Rig rig(files_.profile("0,0,-0.35,0.22,1,0,0.5\n10,0.5,-0.35,0.22,1,0,0.5\n"));
    rig.hold({}, 2.5);
    CHECK_NEAR(joint(rig, 2), 0.22, 0.015);
    QVERIFY(fastestSent(rig, Motion::Leader) < 0.65);
  }

  void theClutchKeepsTheOffset() {
    Rig rig(files_.profile("0,1,-0.35,0.35,1,0,0.5\n0.5,1,-0.35,0.35,1,0,0.5\n1.5,0.5,-0.35,0.35,1,0,0.5\n",
                           "clutch = true\n"));
    rig.press({Key::Enable});
    rig.wait(2.5);
    CHECK_NEAR(joint(rig, 0), -0.47, 0.015);
    CHECK_NEAR(rig.tick().leader.offset[0], -0.97, 0.01);
    CHECK_TEXT(findingsOf(rig), "");
  }

  void theKeysWinAndTheLeaderThenNeedsANewPress() {
    Rig rig(files_.profile(kSlowPan));
    rig.press({Key::Enable});
    QVERIFY(rig.waitFor(Reason::Ok, 1));
    rig.press({Key::ZPlus});
    QCOMPARE(rig.tick().motion, Motion::Jog);
    rig.release({Key::ZPlus});
    rig.wait(0.3);
    QCOMPARE(rig.tick().reason, Reason::LeaderNotAligned);
  }

  void aFaultClosesTheGateAndItsEndResumesNothing_data() {
    QTest::addColumn<QString>("fault");
    QTest::addColumn<int>("reason");
    QTest::newRow("unplugged") << "unplug" << static_cast<int>(Reason::LeaderLost);
    QTest::newRow("no power") << "silence" << static_cast<int>(Reason::LeaderStale);
    QTest::newRow("one servo") << "missing 3" << static_cast<int>(Reason::LeaderStale);
    QTest::newRow("late") << "late 70" << static_cast<int>(Reason::LeaderStale);
    QTest::newRow("a stripped gear") << "shift 2 0.4" << static_cast<int>(Reason::LeaderJumped);
  }

  void aFaultClosesTheGateAndItsEndResumesNothing() {
    QFETCH(QString, fault);
    QFETCH(int, reason);
    Rig rig(files_.profile(kSlowPan));
    rig.press({Key::Enable});
    rig.wait(1);
    QVERIFY(rig.backend().tellLeader(fault.toStdString()));
    QVERIFY(rig.waitFor(static_cast<Reason>(reason), 0.065));
    const double stopped_rad = joint(rig, 0);
    rig.wait(0.2);
    rig.backend().tellLeader("clear");
    rig.wait(0.3);
    QCOMPARE(rig.tick().reason, Reason::RearmRequired);
    QCOMPARE(rig.tick().leader.phase, LeaderPhase::Apart);
    CHECK_NEAR(joint(rig, 0), stopped_rad, 0.015);
    rig.release({Key::Enable});
    rig.press({Key::Enable});
    QVERIFY(rig.waitFor(Reason::Ok, 0.5));
    CHECK_TEXT(findingsOf(rig), "");
  }

  void anEmptyCellIsAServoThatDoesNotAnswer() {
    Rig rig(files_.profile(std::string(kStart) + "0.5,0,,0.35,1,0,0.5\n1,0,-0.35,0.35,1,0,0.5\n"));
    QVERIFY(rig.waitFor(Reason::LeaderStale, 0.6));
    rig.backend().tellLeader("clear");
    QVERIFY(!rig.waitFor(Reason::InputReleased, 0.3));
    QVERIFY(rig.waitFor(Reason::InputReleased, 0.4));
  }

  void oneCorruptReplyIsCountedAndDrivingGoesOn() {
    Rig rig(files_.profile(kSlowPan));
    rig.press({Key::Enable});
    rig.wait(1);
    rig.backend().tellLeader("corrupt");
    rig.wait(0.5);
    QCOMPARE(rig.tick().leader.sample.corrupt_frames, 1);
    QVERIFY(rig.tick().reason == Reason::Ok && rig.entries(Reason::Ok) == 1);
  }

  void theEncodersWrapIsOneStep() {
    Rig rig(
        files_.profile("0,0,-0.35,0.35,1,2.6,0.5\n10,0,-0.35,0.35,1,2.6,0.5\n11,0,-0.35,0.35,1,3.4,0.5\n12,0,"
                       "-0.35,0.35,1,2.5,0.5\n"));
    align(rig, 9.5);
    rig.wait(3);
    const auto wrapped = [](const Tick& tick) {
      return tick.leader.sample.steps[kRoll] < 100 && tick.motion == Motion::Leader;
    };
    QVERIFY(std::ranges::any_of(rig.ticks(), wrapped));
    QCOMPARE(rig.entries(Reason::LeaderJumped), 0);
    for (const Tick& tick : rig.ticks())
      QVERIFY(tick.motion != Motion::Leader || tick.observation.state.position[kRoll] > 2.4);
    CHECK_TEXT(findingsOf(rig), "");
  }

  void aPowerCycleThatShiftsAJointByATurnNeedsARearm() {
    // The elbow is reversed in its register, and the wrist's range lies across the encoder's wrap.
    const std::string calibration = files_.leRobotCalibration(
        {{{0, 0, 4095}, {0, 1000, 3000}, {1, 1000, 3000}, {0, 2800, 5000}, {0, 0, 4095}, {0, 1900, 2500}}});
    Rig rig(files_.profile("0,0,-0.2,0.3,0,0,0.5\n3,0,-0.2,0.3,0,0,0.5\n4,0,-0.2,0.3,0.6,0,0.5\n",
                           calibration, "koch"));
    align(rig, 2.8);
    rig.wait(2);
    const LeaderSample before = rig.tick().leader.sample;
    CHECK_NEAR(before.position[2], 0.3, 0.002);
    rig.backend().tellLeader("reboot");
    QVERIFY(rig.waitFor(Reason::LeaderJumped, 0.03));
    rig.wait(0.1);
    QCOMPARE(rig.tick().reason, Reason::RearmRequired);
    QCOMPARE(rig.tick().leader.sample.steps[3], before.steps[3] - 4096);
    CHECK_NEAR(rig.tick().leader.sample.position[3], 0.6, 0.002);
  }

  void leRobotsCalibrationConvertsAnglesAndTheTrigger() {
    Profile profile = parseProfile(files_.profile(kStart, files_.leRobotCalibration(kSoLeader)), "p").value();
    profile.leader.calibration = findLeaderCalibration(profile, false).value();
    const LeaderMapping mapping(profile);
    // LeRobot: degrees are (steps - the middle of the range) * 360 / 4095, and a gripper is 0 to 100 over its
    // range.
    CHECK_NEAR(mapping.valueOf(2, 2900) * 180 / std::numbers::pi, (2900 - 1900) * 360 / 4095.0, 0.03);
    CHECK_NEAR(mapping.valueOf(kGripper, 2310),
               std::lerp(mapping.lower(kGripper), mapping.upper(kGripper), 0.25), 1e-9);
  }

  void anInvertedTriggerLeavesTheGripAlone() {
    Rig rig(files_.profile("0,0,-0.35,0.35,1,0,0.5\n2,0.5,-0.35,0.35,1,0,1.2\n",
                           files_.leRobotCalibration(kSoLeader)));
    rig.backend().tellLeader("shift 6 -2.2");
    rig.wait(0.05);
    rig.hold({}, 2.5);
    QVERIFY(std::isnan(rig.tick().leader.sample.position[kGripper]));
    CHECK_NEAR(joint(rig, 0), 0.5, 0.02);
    CHECK_NEAR(joint(rig, kGripper), 0.5, 0.005);
  }

  void theGripStaysUntilTheTriggerMeetsIt() {
    Rig rig(files_.profile("0,0,-0.35,0.35,1,0,1.4\n1,0.3,-0.35,0.35,1,0,1.6\n2,0.3,-0.35,0.35,1,0,0.1\n"));
    rig.press({Key::Enable});
    rig.wait(1.6);
    QVERIFY(rig.tick().motion == Motion::Leader && !rig.tick().leader.has_grip);
    CHECK_NEAR(joint(rig, kGripper), 0.5, 0.005);
    rig.wait(1);
    CHECK_NEAR(joint(rig, kGripper), 0.1, 0.03);
    CHECK_TEXT(findingsOf(rig), "");
  }

  void theBundledTablePutsTheCubeInTheBowl() {
    Rig rig("extends = 'so101-pick'\nname = 'so101-pick'\ncameras = []\n[leader]\nport = 'bundled'\n");
    rig.wait(1);  // It waits for enable.
    rig.hold({}, 4.5);
    QCOMPARE(rig.seen().scene.tracked[0].contact, Contact::Held);
    rig.wait(1);
    rig.hold({}, 4.5);
    QCOMPARE(rig.tick().latest_attempt.outcome, Outcome::Success);
    QCOMPARE(rig.tick().latest_attempt.judge, JudgeKind::Measured);
    CHECK_TEXT(findingsOf(rig), "");
  }

  void theArmSlidesAlongTheTableAndRecordsWhatItSent() {
    Rig rig(files_.profile(std::string(kStart) +
                           "1,0,0.3,0.5,0.8,0,0.5\n2,0,0.3,0.5,0.8,0,0.5\n3,0.8,0.3,0.5,0.8,0,0.5\n"));
    rig.hold({}, 3.6);
    CHECK_NEAR(joint(rig, 0), 0.8, 0.02);
    for (const Tick& tick : rig.ticks()) QVERIFY(!(tick.observation.X_WT.position.z < 0));
    const Tick last =
        *std::ranges::find(rig.ticks().rbegin(), rig.ticks().rend(), Motion::Leader, &Tick::motion);
    QVERIFY(last.observation.X_WT.position.z < 0.015);
    QVERIFY(last.limit == Limit::Obstacle || last.limit == Limit::Workspace);
    QVERIFY(last.leader.target[1] - last.action.joint_reference[1] > 0.05);
    CHECK_TEXT(findingsOf(rig), "");
  }

  void aDemonstrationBeginsAndEndsFolded() {
    // Where recorded SO-101 leaders lie. By the model, that is in the table and against the shoulder.
    const std::string folded = ",0,-1.84,1.7,1.38,0,0.5\n";
    const std::string unfolded = ",0.3,-0.35,0.35,1,0,0.5\n";
    Rig rig(files_.profile("0" + folded + "1" + folded + "2.5" + unfolded + "3" + unfolded + "4.5" + folded +
                               "7" + folded + "8.5" + unfolded,
                           "[bus.emulator]\nrest = [0, -1.8, 1.68, 1.33, 0]\n"));
    for (int episode = 0; episode < 2; ++episode) {
      rig.press({Key::Enable});
      rig.wait(3);
      CHECK_NEAR(joint(rig, 1), -0.35, 0.03);
      rig.wait(2.5);
      rig.release({Key::Enable});
      QVERIFY(episode == 1 || joint(rig, 1) < -1.5);
      rig.wait(0.5);
    }
    QVERIFY(rig.entries(Reason::LeaderNotAligned) == 0 && !rig.tick().abort_latched);
    CHECK_TEXT(findingsOf(rig), "");
  }

  void aReleaseAtFullSpeedStopsShortOfTheGoal() {
    Rig rig(files_.profile(std::string(kStart) + "0.5,0,-0.35,0.35,1,0,0.5\n1.1,1.8,-0.35,0.35,1,0,0.5\n"));
    rig.hold({}, 0.95);
    const Tick released = rig.tick();
    const double from_rad = released.observation.state.position[0];
    QVERIFY(released.observation.state.velocity[0] > 1.5 && released.leader.target[0] - from_rad > 0.4);
    rig.wait(1);
    double farthest_rad = 0;
    Nanos moved_ns = 0;
    const std::vector<Tick>& ticks = rig.ticks();
    for (std::size_t k = 1; k < ticks.size(); ++k) {
      const double at_rad = ticks[k].observation.state.position[0];
      farthest_rad = std::max(farthest_rad, at_rad - from_rad);
      if (std::abs(at_rad - ticks[k - 1].observation.state.position[0]) > 0)
        moved_ns = *ticks[k].observation.state.stamp_ns - released.now_ns;
    }
    qInfo("run-on: %.3f rad at most, %.3f rad at rest, %.0f ms", farthest_rad, joint(rig, 0) - from_rad,
          toMilliseconds(moved_ns));
    QVERIFY(farthest_rad < (released.leader.target[0] - from_rad) / 2 && moved_ns < 400 * kMillisecond);
    CHECK_TEXT(findingsOf(rig), "");
  }

  void aFastArmThatHitsSomethingIsStopped() {
    const std::string post =
        "[[bodies]]\nname = 'post'\nshape = 'box'\nmass_kg = 50\nposition_m = [0.16, -0.2, 0.1]\nsize_m = "
        "[0.2, 0.1, 0.2]\n"
        "[[bodies]]\nname = 'table'\nshape = 'table'\nposition_m = [0.17, 0, 0]\nsize_m = [0.9, 0.9, 0.45]\n";
    Rig rig(
        files_.profile(std::string(kStart) + "0.5,0,-0.35,0.35,1,0,0.5\n1.2,1.4,-0.35,0.35,1,0,0.5\n", post));
    rig.press({Key::Enable});
    QVERIFY(rig.waitFor(
        [](const Tick& tick) { return tick.observation.scene.tracked[0].contact == Contact::Held; }, 1.5));
    QVERIFY(rig.waitFor([](const Tick& tick) { return tick.abort_latched; }, 0.3));
  }

  void recordedSweepsAreFollowedMoreCloselyThanTheRealArmDid() {
    SKIP_WITHOUT_REFERENCE_DATA();
    constexpr double kAligningS = 4;
    const std::vector<std::string> joints = loadProfile("so101", {})->drivenJointNames();
    for (const char* name : {"chirp_sweep", "frequency_sweep"}) {
      const Table run = Table::read(test::referenceFolder() + "/so101/" + name + ".csv", {"time_s"}).value();
      std::string rows;
      for (const TableRow& row : run.rows()) {
        rows += formatDouble(kAligningS + run.finiteNumber(row, "time_s").value());
        for (std::size_t i = 0; i < kGripper; ++i)
          rows += "," + std::string(run.text(row, "goal_" + joints[i]));
        rows += ",0.5\n";
      }
      Rig rig(files_.profile(rows));
      const Nanos start_ns = rig.tick().now_ns + fromSeconds(kAligningS);
      align(rig, kAligningS - 0.1);
      rig.wait(run.finiteNumber(run.rows().back(), "time_s").value() + 0.3);
      QVERIFY(rig.tick().reason == Reason::Ok && rig.entries(Reason::Ok) == 2);

      double ours = 0;
      double real = 0;
      auto tick = rig.ticks().begin();
      for (const TableRow& row : run.rows()) {
        while (tick->observation.state.stamp_ns <
               start_ns + run.requiredTime(row, "time_s", kSecond).value() - 5 * kMillisecond)
          ++tick;
        QVERIFY(tick->observation.X_WT.position.z > 0);
        for (std::size_t i = 0; i < kGripper; ++i) {
          const double goal = run.finiteNumber(row, "goal_" + joints[i]).value();
          ours += std::pow(tick->observation.state.position[i] - goal, 2);
          real += std::pow(run.finiteNumber(row, joints[i]).value() - goal, 2);
        }
      }
      const auto count = static_cast<double>(kGripper * run.rows().size());
      qInfo("%s: %.4f rad RMS, and the real arm %.4f", name, std::sqrt(ours / count),
            std::sqrt(real / count));
      QVERIFY(ours < real);
    }
  }

  void anArmThatTakesVelocitiesFollowsAtTheKeysSpeeds() {
    Rig rig("extends = 'arm7-pick'\ncameras = []\n[leader]\nport = 'bundled'\n");
    const double start_rad = joint(rig, 0);
    rig.hold({}, 0.7);
    QVERIFY(joint(rig, 0) - start_rad > 0.1);
    CHECK_TEXT(findingsOf(rig), "");
  }

  void theReplayFindsAnAlteredRecord() {
    Rig rig(files_.profile(kSlowPan));
    rig.hold({}, 1);
    const std::vector<std::function<void(Tick&)>> alterations{
        [](Tick& tick) { tick.leader.sample.steps[1] += 3; },
        [](Tick& tick) { tick.leader.target[0] += 0.01; },
        [](Tick& tick) { *tick.leader.sample.stamp_ns -= kSecond; }};
    for (const auto& alter : alterations) {
      LeaderReplay replay(rig.backend().profile());
      std::vector<Tick> ticks = rig.ticks();
      const auto altered = std::ranges::find(ticks, Motion::Leader, &Tick::motion) + 5;
      alter(*altered);
      for (auto tick = ticks.begin() + 1; tick <= altered; ++tick)
        QCOMPARE(replay.mismatch(&tick[-1], *tick).has_value(), tick == altered);
    }
  }

  void aTareAndOtherSettingsKeepTheLeaderThatWorks() {
    Rig rig(files_.profile(kStart, files_.leRobotCalibration(kSoLeader)));
    const LeaderSettings leader = rig.backend().profile().leader;
    std::filesystem::remove(leader.calibration_file);
    files_.write("leader.csv", "half edited");
    rig.wait(0.5);
    CHECK_OK(rig.backend().askServos(ServoRequest::Tare));
    Profile changed = rig.backend().profile();
    changed.task = "Another";
    CHECK_OK(rig.backend().applyProfile(formatProfile(changed)));
    QCOMPARE(rig.backend().profile().leader, leader);
    changed.leader.clutch = true;
    CHECK_REFUSED(rig.backend().applyProfile(formatProfile(changed)), "leader.json");
  }

  void aJointsNameMayHaveAHyphenOrASpace() {
    Profile profile = loadProfile("so101", {}).value();
    auto robot = std::make_shared<Robot>(*profile.robot);
    robot->joints[profile.drivenJoints()[1]].name = "Upper arm-pitch";
    profile.robot = robot;
    const std::string text = replaceAll(kHeader, "shoulder_lift", "Upper arm-pitch") + kStart;
    QCOMPARE(LeaderTable::parse(text, "t.csv", profile).value().at(0)[1], -0.35);
  }

  void aBadTableIsRefusedWithItsLine() {
    const Profile profile = loadProfile("so101", {}).value();
    const auto parse = [&](const std::string& text) { return LeaderTable::parse(text, "t.csv", profile); };
    CHECK_REFUSED(parse(kHeader + std::string("0,0,-20,35,57,0,30\n")), "t.csv:2: shoulder_lift is -20");
    CHECK_REFUSED(parse(kHeader + std::string("1,0,0,0,0,0,0\n") + kStart), "t.csv:3: time_s is earlier");
    CHECK_REFUSED(parse("time_s,shoulder_pan\n0,0\n"), "shoulder_lift");
    CHECK_REFUSED(parse(kHeader), "no rows");
    CHECK_REFUSED(parse(kHeader + std::string("0,0,0,0,0,0,\n")), "t.csv: gripper has no value in any row");
  }

  void theCommandLinePlaysATableInRealTime() {
    const std::string script = files_.write("script.csv", "time_s,action,value\n0.3,end,\n");
    const std::string table =
        files_.write("leader.csv", kHeader + std::string("0,0.25,-0.35,0.35,1,0,0.5\n"));
    const test::ScratchFolder folder;
    const test::Finished run =
        test::runReins({"run", script, "--robot", "so101", "--leader", table, "--session", folder.path("s")});
    QVERIFY2(run.status == 0, run.err.c_str());
    const Session session = Session::open(folder.path("s")).value();
    const std::vector<Tick> ticks = session.ticks(session.rows()).value();
    QVERIFY(std::ranges::any_of(
        ticks, [](const Tick& tick) { return std::abs(tick.leader.sample.position[0] - 0.25) < 0.002; }));
  }

 private:
  Files files_;
};

QTEST_GUILESS_MAIN(LeaderTest)
#include "leader_test.moc"
