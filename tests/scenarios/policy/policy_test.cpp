// A policy's process, from its hello to its faults. The numbers in comments are other projects' reports.

#include <QDir>
#include <QProcess>
#include <csignal>
#include <map>

#include "core/analysis/json.h"
#include "core/analysis/layouts.h"
#include "core/policy/child_process.h"
#include "core/policy/policy_source.h"
#include "core/session/session.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "tests/scenarios/policy/policy_rig.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace reins;
using namespace reins::test;

namespace {

constexpr const char* kServoHello =
    R"(--hello '{"action": ["shoulder_pan.pos", "shoulder_lift.pos"], "units": "degrees"}' )";

std::string drawerWith(const std::string& policy_keys) {
  return "format = 1\nextends = \"drawer\"\n[policy]\n" + policy_keys;
}

std::vector<Tick> policyTicks(Rig& rig) {
  std::vector<Tick> ticks = rig.ticks();
  std::erase_if(ticks, [](const Tick& tick) { return tick.motion != Motion::Policy; });
  return ticks;
}

std::vector<QJsonObject> jsonLines(const std::string& path) {
  std::vector<QJsonObject> lines;
  for (const QByteArray& line :
       QByteArray::fromStdString(readFile(path, kMebibyte).value()).trimmed().split('\n'))
    lines.push_back(QJsonDocument::fromJson(line).object());
  return lines;
}

bool isAlive(const std::string& pid) {
  QFile status(QString::fromStdString("/proc/" + pid + "/stat"));
  return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
}

}  // namespace

class PolicyTest : public QObject {
  Q_OBJECT
 private slots:
  void initTestCase() { isolateUserFolders(); }

  void aCommandIsSplitAndNothingExpanded() {
    const std::vector<std::string> parts{"a", "b c", "$HOME;*", "it's", "", "d\"e"};
    QCOMPARE(
        splitCommand(std::string(" a \"b c\"  $HOME;* ") + "'it'\\''s' '' " + '"' + "d\\\"e" + '"').value(),
        parts);
    CHECK_REFUSED(splitCommand("a 'b"), "no closing '");
    CHECK_REFUSED(splitCommand("  "), "empty");
  }

  void itRunsOnlyWhileBothKeysAreHeld() {
    Rig rig;
    runPolicy(rig, 0.1);
    QCOMPARE(rig.tick().policy.waits, PolicyWait::NoPolicy);
    CHECK_TEXT(load(rig, standIn()), "");
    QCOMPARE(rig.tick().policy.waits, PolicyWait::NewPress);
    letGo(rig);
    for (const Key released : {Key::Enable, Key::Policy}) {
      runPolicy(rig, 1);
      QCOMPARE(rig.tick().driver, Driver::Policy);
      CHECK_NEAR(rig.tick().action.jog.v_WT_T.linear.x, 0.02, 1e-6);
      rig.release({released});
      QVERIFY(!commandsMotion(rig.tick()));
      letGo(rig);
    }
    CHECK_NEAR(rig.seen().scene.slide.q_m, 0.04, 0.002);
  }

  void aTwistIsScaledAsOneAndRecordedRaw() {
    Rig rig("so101");
    CHECK_TEXT(load(rig, standIn(R"(--hello '{"action": ["sent_vz", "sent_vx"]}' --step [-3,4])")), "");
    runPolicy(rig, 0.3);
    const Tick tick = rig.tick();
    QCOMPARE(tick.policy.v_WT_T.linear.z, -3.0);
    QVERIFY(std::isnan(tick.policy.v_WT_T.linear.y));
    QCOMPARE(tick.proposed.v_WT_T.linear.x, 4.0);
    QCOMPARE(tick.limit, Limit::ToolSpeed);
    QVERIFY(norm(tick.action.jog.v_WT_T.linear) <= 0.02 + 1e-9);
    CHECK_NEAR(tick.limit_factor, 0.02 / 5, 1e-6);
  }

  // LeRobot #4423.
  void aStepLastsThePolicysPeriod() {
    Rig rig(drawerWith("ask_every_ms = 5000"));
    CHECK_TEXT(load(rig, standIn(R"(--hello '{"rate_hz": 10}' --step [0.002*k])")), "");
    runPolicy(rig, 0.7);
    std::map<std::int64_t, int> ticks_of_step;
    for (const Tick& tick : policyTicks(rig)) {
      QCOMPARE(*tick.policy.step, *tick.policy.observation_age_ns / (100 * kMillisecond));
      CHECK_NEAR(tick.action.jog.v_WT_T.linear.x, 0.002 * static_cast<double>(*tick.policy.step), 1e-6);
      ++ticks_of_step[*tick.policy.step];
    }
    for (const int step : {1, 2, 3, 4, 5}) QCOMPARE(ticks_of_step[step], 10);
  }

  // openpi #393.
  void aSlowReplyMakesNoPauseAndNoJolt() {
    Rig rig(drawerWith("virtual_delay_ms = 86"));
    CHECK_TEXT(load(rig, standIn("--steps 7 --step [0.005+0.015*(n%2)]")), "");
    runPolicy(rig, 3);
    const std::vector<Tick> ticks = policyTicks(rig);
    QCOMPARE(rig.entries(Reason::PolicyWaiting), 1);
    QCOMPARE(*ticks[0].policy.step, 2);
    QVERIFY(*ticks.back().policy.request > 10);
    for (std::size_t i = 3; i < ticks.size(); ++i) {
      // A leap would be 0.015 m/s, and the profile allows 0.01 in a tick.
      CHECK_NEAR(ticks[i].action.jog.v_WT_T.linear.x, ticks[i - 1].action.jog.v_WT_T.linear.x, 0.004);
    }
  }

  // LeRobot #4580.
  void aReplyThatOutlastsItsChunkRunsNothing() {
    Rig rig(drawerWith("virtual_delay_ms = 800"));
    CHECK_TEXT(load(rig, standIn()), "");
    runPolicy(rig, 5);
    QVERIFY(policyTicks(rig).empty());
    QCOMPARE(rig.tick().reason, Reason::PolicyWaiting);
    QCOMPARE(rig.tick().policy.waits, PolicyWait::Late);
  }

  // LeRobot #1116.
  void theNextAttemptUsesNoOldStep() {
    Rig rig;
    const ScratchFolder folder;
    CHECK_TEXT(
        load(rig, standIn("--steps 100 --step '[0.02 if n == 1 else 0.005]' --log " + folder.path("log"))),
        "");
    runPolicy(rig, 0.1);
    rig.release({Key::Enable});
    rig.act(ScriptAction::Next);
    runPolicy(rig, 0.6);
    QCOMPARE(rig.tick().attempt, 2);
    for (const Tick& tick : policyTicks(rig))
      QCOMPARE(tick.proposed.v_WT_T.linear.x, tick.attempt == 1 ? 0.02 : 0.005);
    const std::vector<QJsonObject> requests = jsonLines(folder.path("log"));
    QVERIFY(requests.at(0)["reset"].toBool() && requests.at(1)["reset"].toBool() &&
            !requests.at(2)["reset"].toBool());
  }

  // LeRobot #3747.
  void aTakeoverIsAtOnceAndDropsTheOpenRequest() {
    Rig rig(drawerWith("virtual_delay_ms = 3000\nmax_wait_ms = 9000"));
    CHECK_TEXT(load(rig, standIn("--steps 300 --step [0.001*n]")), "");
    runPolicy(rig, 3.2);
    rig.press({Key::XPlus});
    QCOMPARE(rig.tick().motion, Motion::Jog);
    QVERIFY(rig.tick().policy.intervention && rig.tick().driver != Driver::Policy);
    QCOMPARE(rig.tick().policy.v_WT_T.linear.x, 0.001);
    rig.wait(2.5);
    rig.release({Key::XPlus, Key::Enable});
    runPolicy(rig, 0.1);
    QCOMPARE(rig.tick().policy.waits, PolicyWait::NewPress);

    rig.release({Key::Policy});
    runPolicy(rig, 2.9);
    QCOMPARE(rig.tick().policy.waits, PolicyWait::Reply);
    rig.wait(0.3);
    QCOMPARE(rig.tick().policy.request, 3);
    QVERIFY(!rig.tick().policy.intervention);
    for (const Tick& tick : policyTicks(rig)) QVERIFY(tick.policy.request != 2);
  }

  void aGamepadTakesOverOnTheTickThatSeesIt() {
    Rig rig(drawerWith("[gamepad]\n"));
    CHECK_TEXT(load(rig, standIn("--steps 300 --step [0.01]")), "");
    const auto holdStick = [&](double forward, double seconds) {
      DeviceReadings readings{
          .gamepad = {.transport = GamepadTransport::Usb, .stamp_ns = rig.backend().nowNs(), .axes = {}}};
      readings.gamepad.axes[indexOf(GamepadAxis::LeftY)] = -forward;
      rig.backend().submitReadings(readings);
      rig.wait(seconds);
    };
    holdStick(0, 0.01);
    runPolicy(rig, 0.05);
    QCOMPARE(rig.tick().motion, Motion::Policy);
    holdStick(1, 0.01);
    QVERIFY(rig.tick().motion == Motion::Gamepad && rig.tick().policy.intervention);
    holdStick(0, 0.05);
    QCOMPARE(rig.tick().policy.waits, PolicyWait::NewPress);
  }

  void aLeaderTakesOverThroughItsClutch() {
    const ScratchFolder folder;
    const std::string table =
        folder.write("leader.csv",
                     "time_s,shoulder_pan,shoulder_lift,elbow_flex,wrist_flex,wrist_roll,gripper\n"
                     "0,0.8,0,0,0,0,0.5\n1,0.8,0,0,0,0,0.5\n2,1.1,0,0,0,0,0.5\n");
    const std::string script =
        folder.write("keys.csv", "time_s,action,value\n0,press,enable\n0,press,p\n3,end,\n");
    const Finished run =
        runReins({"run", script, "--robot", "so101", "--virtual-time", "--leader", table, "--policy",
                  standIn(std::string(kServoHello) + "--step [-10,-20]"), "--session", folder.path("s")});
    QVERIFY2(run.status == 0, run.err.c_str());
    const Session session = Session::open(folder.path("s")).value();
    const std::vector<Tick> ticks = session.ticks(session.attempts().at(0).rows).value();
    const auto taken = std::ranges::find(ticks, Motion::Leader, &Tick::motion);
    QVERIFY(taken != ticks.end() && taken->policy.intervention && taken->policy.request);
    QCOMPARE(std::prev(taken)->motion, Motion::Policy);
    QVERIFY(std::none_of(taken, ticks.end(), [](const Tick& tick) { return tick.motion == Motion::Policy; }));
    // The leader has 0.27 rad left to go, and its offset of 1 rad stays.
    CHECK_NEAR(ticks.back().observation.state.position[0] - taken->observation.state.position[0], 0.27, 0.03);
  }

  // LeRobot #2356.
  void aFaultStopsTheArmAndNothingResumes_data() {
    QTest::addColumn<QString>("fault");
    QTest::addColumn<Reason>("reason");
    QTest::addColumn<QString>("problem");
    const auto invalid = [](const char* line, const char* problem) {
      QTest::newRow(line) << line << Reason::PolicyInvalid << problem;
    };
    QTest::newRow("hang") << "hang" << Reason::PolicyStale << "";
    QTest::newRow("die") << "die" << Reason::PolicyLost << "status 1: out of memory";
    invalid("error", "no GPU");
    invalid("Loading weights", "no JSON object");
    invalid(R"({"id": ID, "actions": [[0.01], [NaN]]})", "not finite");
    invalid(R"({"id": ID, "actions": [[0.01], [1e300]]})", "far outside");
    invalid(R"({"id": ID, "actions": [[0.01], [null]]})", "step 1");
    invalid(R"({"id": ID, "actions": [[0.01, 0]]})", "1 finite numbers");
    invalid(R"({"id": ID, "actions": []})", "1 to 1000 steps");
    invalid(R"({"id": 1, "actions": [[0.01]]})", "id, 2");
    QTest::newRow("twice") << "{\"id\": ID, \"actions\": [[0.01]]}\nagain" << Reason::PolicyInvalid
                           << "unasked";
  }
  void aFaultStopsTheArmAndNothingResumes() {
    QFETCH(QString, fault);
    QFETCH(Reason, reason);
    QFETCH(QString, problem);
    Rig rig(drawerWith("max_wait_ms = 400"));
    CHECK_TEXT(load(rig, standIn("--after 1 --fault '" + fault.toStdString() + "'")), "");
    runPolicy(rig, 2);
    QCOMPARE(rig.tick().reason, reason);
    CHECK_CONTAINS(rig.backend().policies().loaded[0].problem, problem.toStdString());
    const std::vector<Tick> ticks = policyTicks(rig);
    CHECK_NEAR(toSeconds(ticks.back().now_ns - ticks[0].now_ns), fault == "hang" ? 0.52 : 0.25, 0.03);

    rig.release({Key::Policy});
    runPolicy(rig, 0.2);
    QCOMPARE(policyTicks(rig).size(), ticks.size());
    letGo(rig);
    rig.press({Key::Enable, Key::XPlus});
    QCOMPARE(rig.tick().reason, Reason::Ok);
  }

  // strands-labs/robots #693, #737 and #517.
  void aMismatchIsRefusedByName_data() {
    QTest::addColumn<QString>("hello");
    QTest::addColumn<QString>("cause");
    const auto row = [](const char* hello, const char* cause) { QTest::newRow(cause) << hello << cause; };
    row(R"("action": ["elbow_flex.pos"])", "units of elbow_flex.pos");
    row(R"("action": ["wrist_flex.pos"], "units": "radians")", "units of wrist_flex.pos");
    row(R"("action": ["elbow_flex.pos", "knee.pos"], "units": "degrees")", "has no \"knee.pos\"");
    row(R"("action": ["sent_vx", "sent_vx"])", "twice");
    row(R"("inputs": {"observation.state": ["joint9_position"]})", "joint9_position");
    row(R"("inputs": {"observation.environment_state": ["object_q"]})", "object_q");
    row(R"("inputs": {"observation.images.top": []})", "camera \"top\"");
    row(R"("inputs": {"observation.smell": ["a"]})", "observation.smell");
    row(R"("rate_hz": 500)", "rate_hz is 500");
    row(R"("rate_hz": "30")", "rate_hz must be");
    row(R"("protocol": 2)", "protocol 1");
    row(R"("robot_type": "koch_follower")", "koch_follower");
  }
  void aMismatchIsRefusedByName() {
    QFETCH(QString, hello);
    QFETCH(QString, cause);
    const ScratchFolder folder;
    const Finished run = runReins({"evaluate", "--robot", "so101-pick", "--session", folder.path("s.reins"),
                                   "--policy", standIn("--hello '{" + hello.toStdString() + "}'")});
    QCOMPARE(run.status, 2);
    CHECK_CONTAINS(run.err, cause.toStdString());
    QVERIFY(!QFile::exists(folder.path("s.reins").c_str()));
  }

  void aGoalOfTwentyRadiansNamesItsJoint() {
    Rig rig("so101");
    CHECK_TEXT(load(rig, standIn(std::string(kServoHello) + "--step [0,1146]")), "");
    runPolicy(rig, 0.3);
    QCOMPARE(rig.tick().reason, Reason::PolicyInvalid);
    CHECK_CONTAINS(rig.backend().policies().loaded[0].problem, "shoulder_lift.pos for 1146 degrees");
    QVERIFY(policyTicks(rig).empty());
  }

  /// An export's goals already make up for sag, so they must reach the servos as they are.
  void goalsReachTheServosAsExported() {
    Rig rig("so101");
    CHECK_TEXT(load(rig, standIn(std::string(kServoHello) + "--step [15,-30]")), "");
    runPolicy(rig, 3);
    const FeatureVector action = featuresOf(rig.backend().profile(), {}).action;
    CHECK_NEAR(action.value(rig.tick(), 0), 15, 0.1);
    CHECK_NEAR(action.value(rig.tick(), 1), -30, 0.1);
    const std::vector<Tick> ticks = policyTicks(rig);
    CHECK_NEAR(action.value(rig.tick(), 5), action.value(ticks[0], 5), 0);
    for (const Tick& tick : ticks) QVERIFY(std::abs(tick.action.joint_velocity[0]) <= 0.8 + 1e-9);
    letGo(rig);
    CHECK_OK(rig.backend().finish());
    const Finished verified = runReins({"verify", rig.sessionPath()});
    QVERIFY2(verified.status == 0, verified.out.c_str());
  }

  void aSteadyRampOfGoalsIsASteadySpeed() {
    Rig rig("so101");
    // 10 degrees a second. A new request comes every 0.25 s.
    CHECK_TEXT(load(rig, standIn(R"(--hello '{"action": ["shoulder_pan.pos"], "units": "degrees"}' )"
                                 "--step '[2.5 * (n - 1) + (k + 1) / 3]'")),
               "");
    runPolicy(rig, 2);
    const std::vector<Tick> ticks = policyTicks(rig);
    QVERIFY(ticks.size() > 180);
    for (const Tick& tick : std::span(ticks).subspan(30))
      CHECK_NEAR(tick.action.joint_velocity[0], 0.1745, 0.02);
  }

  void jointVelocitiesAreRamped() {
    Rig rig("so101");
    CHECK_TEXT(load(rig, standIn(R"(--hello '{"action": ["sent_joint1"]}' --step [0.5])")), "");
    runPolicy(rig, 1);
    const double first_radps = policyTicks(rig).at(0).action.joint_velocity[0];
    QVERIFY(first_radps > 0 && first_radps < 0.25);
    CHECK_NEAR(rig.tick().action.joint_velocity[0], 0.5, 1e-9);
  }

  void inputsAndCamerasGoByName() {
    const ScratchFolder folder;
    std::vector<std::string> arguments{"evaluate",  "--trials",      "1", "--time-limit", "0.4",
                                       "--session", folder.path("s")};
    for (const std::string colour : {"blue", "red"}) {
      const std::string film = folder.path(colour + ".mp4");
      if (runProgram("ffmpeg", {"-f", "lavfi", "-i", "color=" + colour + ":s=64x48:d=1", film}).status != 0)
        SKIP_FOR_MISSING_TOOL("ffmpeg is missing");
      arguments.insert(arguments.end(), {"--camera", std::string(colour).append("=").append(film)});
    }
    arguments.insert(
        arguments.end(),
        {"--policy",
         standIn(
             R"(--hello '{"inputs": {"observation.images.red": [], )"
             R"("observation.state": ["joint4_position", "joint2_position"], "observation.images.blue": []}, )"
             R"("sizes": {"observation.images.blue": {"width": 18, "height": 20}}}' --log )" +
             folder.path("log"))});
    const Finished run = runReins(arguments);
    QVERIFY2(run.status == 0, run.err.c_str());
    const QJsonObject request = jsonLines(folder.path("log")).at(1);
    CHECK_NEAR(request["observation.state"][0].toDouble(), 1.2, 0.15);
    CHECK_NEAR(request["observation.state"][1].toDouble(), 0.8, 0.15);
    QCOMPARE(request["task"].toString(), "Open the drawer to 0.25 m");
    QCOMPARE(request["pictures"][0]["name"].toString(), "observation.images.red");
    CHECK_NEAR(request["pictures"][0]["colour"][0].toDouble(), 255, 8);
    QCOMPARE(request["pictures"][1]["width"].toInt(), 18);
    CHECK_NEAR(request["pictures"][1]["colour"][2].toDouble(), 255, 8);
  }

  void aHistoryIsOnePeriodApart() {
    Rig rig;
    const ScratchFolder folder;
    CHECK_TEXT(load(rig, standIn(R"(--hello '{"history": 3, "rate_hz": 10, "inputs": )"
                                 R"({"observation.environment_state": ["object_q"]}}' --log )" +
                                 folder.path("log"))),
               "");
    runPolicy(rig, 1.5);
    const QJsonObject request = jsonLines(folder.path("log")).back();
    const auto opening = [](const QJsonValue& seen) {
      return seen["observation.environment_state"][0].toDouble();
    };
    CHECK_NEAR(opening(request) - opening(request["earlier"][0]), 0.004, 1e-4);
    CHECK_NEAR(opening(request) - opening(request["earlier"][1]), 0.002, 1e-4);
  }

  void theSourceDoesNotAllocate() {
    Rig rig;
    PolicyLink link(standIn(), rig.backend().profile(), "", {});
    QVERIFY(link.awaitIdle(60 * kSecond));
    PolicySource source(true);
    source.configure(rig.backend().profile());
    source.use(&link);
    Tick tick = rig.tick();
    tick.intent.keys = {Key::Enable, Key::Policy};
    const auto before = allocationCount();
    for (int i = 0; i < 200; ++i, tick.now_ns += 10 * kMillisecond) {
      tick.source = source.poll(tick);
      tick.motion = tick.source.asks;
      tick.reason = tick.source.waits.value_or(Reason::Ok);
      source.follow(tick);
      if (tick.motion == Motion::Policy) source.propose(tick);
      source.annotate(tick);
      if (source.afterTick(tick)) link.awaitIdle(60 * kSecond);
    }
    QCOMPARE(allocationCount(), before);
    QCOMPARE(tick.policy.request, 8);
  }

  void aKilledPolicyIsMissedAndItsChildrenEnd() {
    const ScratchFolder folder;
    Rig rig;
    CHECK_TEXT(load(rig, standIn("--pids " + folder.path("pids"))), "");
    const std::string pids = readFile(folder.path("pids"), 100).value();
    const std::string its_child(words(pids).at(1));  // It holds the policy's output open.
    QVERIFY(isAlive(its_child));
    kill(std::stoi(pids), SIGKILL);
    QTRY_VERIFY(!isAlive(its_child));
    rig.press({Key::Enable, Key::Policy});
    QVERIFY(rig.waitFor(Reason::PolicyLost, 0.1));
    CHECK_TEXT(rig.backend().policies().loaded[0].problem.substr(0, 17), "signal 9 ended it");
  }

  void itNeverOutlivesReins() {
    for (const int signal : {SIGTERM, SIGKILL}) {
      const ScratchFolder folder;
      QProcess reins;
      reins.start(
          programPath().c_str(),
          {"run",
           folder.write("keys.csv", "time_s,action,value\n0,press,enable\n0,press,p\n50,end,\n").c_str(),
           "--session", folder.path("s.reins").c_str(), "--policy",
           standIn("--fault hang --pids " + folder.path("pids")).c_str()});
      QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.path("s.reins").c_str()), 60'000);
      const std::string pids = readFile(folder.path("pids"), 100).value();
      const std::string policy(words(pids).at(0));
      const std::string its_child(words(pids).at(1));
      QVERIFY(isAlive(policy) && isAlive(its_child));
      kill(static_cast<pid_t>(reins.processId()), signal);
      QVERIFY(reins.waitForFinished());
      QTRY_VERIFY(!isAlive(policy));
      QTRY_VERIFY(!isAlive(its_child));
    }
  }
};

QTEST_GUILESS_MAIN(PolicyTest)
#include "policy_test.moc"
