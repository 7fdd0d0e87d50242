// Faults that users of other software for these servos have reported, and the drivers' own rules.

#include <functional>

#include "core/link/servo_startup.h"
#include "core/profile/calibration.h"
#include "tests/buses/bench.h"
#include "tests/support/checks.h"

using namespace reins;
using test::armProfile;
using test::Bench;

namespace {

constexpr JointArray kPanning{0.2};
constexpr Nanos kFreshNs = 50 * kMillisecond;

bool writes(const Bench& bench, const ServoPacket& packet, Register item) {
  const std::size_t field = fieldSize(dialectOf(bench.profile.link.protocol));
  return packet.code == kSyncWrite && littleEndian(packet.parameters.view().first(field)) == item.address;
}

}  // namespace

class ServoFaultsTest : public QObject {
  Q_OBJECT
 private slots:
  void initTestCase_data() {
    QTest::addColumn<QString>("name");
    QTest::newRow("feetech") << "so101";
    QTest::newRow("dynamixel") << "koch";
  }

  void init() {
    QFETCH_GLOBAL(QString, name);
    arm_ = name.toStdString();
    feetech_ = arm_ == "so101";
  }

  void aDeadHostLeavesTheArmStanding() {
    Bench bench(armProfile(arm_));
    CHECK_OK(bench.client().write(1, bench.table().mode, 1));  // Velocity mode, left by another program.
    bench.connect();
    bench.run(1, kPanning);
    const double died_at = bench.joint(0);
    CHECK_NEAR(died_at, 0.2, 0.02);
    BusClient client = bench.client();
    bench.pass(2 * kSecond);
    CHECK_NEAR(bench.joint(0), died_at, 0.02);
    const RegisterImage registers = client.readAll(1).value();
    QCOMPARE(registers.get(bench.table().torque), 1);
    QCOMPARE(registers.get(bench.table().watchdog), feetech_ ? 0 : kWatchdogTripped);

    bench.connect();
    QCOMPARE(bench.tripped, !feetech_);
    bench.run(0.5, kPanning);
    QVERIFY(bench.joint(0) > died_at + 0.08);
  }

  void aCleanExitDisarmsTheWatchdogAndKeepsTheTorque() {
    Bench bench(armProfile(arm_));
    bench.connect();
    bench.driver->leave();
    bench.run(0.02);
    BusClient client = bench.client();
    bench.pass(kSecond);
    const RegisterImage registers = client.readAll(6).value();
    QCOMPARE(registers.get(bench.table().torque), 1);
    QCOMPARE(registers.get(bench.table().watchdog), 0);
  }

  void aJogOfLessThanAStepATickMoves() {
    Bench bench(armProfile(arm_));
    bench.connect();
    bench.run(2, {0.02});
    bench.run(0.2);
    CHECK_NEAR(bench.joint(0), 0.04, kRadPerStep);
  }

  void aGoalLeadsByABoundedAmount() {
    Bench bench(armProfile(arm_, "[bus.emulator]\nservos = 'ideal'\n"));
    bench.connect();
    bench.tell("jam");
    for (int tick = 0; tick < 100; ++tick) {
      const double measured = bench.status().state.position[0];
      const double goal = bench.sent.joint_goal[0];
      bench.run(0.01, {3});
      QVERIFY(bench.sent.joint_goal[0] <= std::max(goal, measured + bench.profile.bus.max_lead_rad));
    }
    QVERIFY(bench.status().controller_fault);
  }

  /// Both while it gathers speed and at its top speed, and whether or not the stop reaches it.
  void aJointThatAHandOutranBrakesAtOnceAndIsNotPulledBack() {
    for (const bool cut : {false, true}) {
      for (const double driven_s : {0.04, 0.08, 0.12, 0.3}) {
        Bench bench(armProfile(arm_));
        bench.connect();
        bench.at_hand_speed = true;
        bench.run(driven_s, {3});
        bench.plugged = !cut;
        const double from_rad = bench.joint(0);
        double farthest_rad = from_rad;
        const double last_goal_rad = bench.sent.joint_goal[0];
        for (int ms = 10; ms <= 350; ms += 10) {
          bench.run(0.01);
          farthest_rad = std::max(farthest_rad, bench.joint(0));
          QVERIFY(ms < 250 || std::abs(bench.simulator->sample().velocity[0]) < 0.02);
        }
        QVERIFY(farthest_rad > from_rad && farthest_rad < from_rad + 0.22);
        // A Dynamixel's own loop overshoots a little.
        CHECK_NEAR(bench.joint(0), farthest_rad, feetech_ ? kRadPerStep : 0.02);
        if (cut) continue;
        QCOMPARE(bench.sent.joint_goal[0], last_goal_rad);
        // A reference that stayed ahead would make the next motion leap.
        CHECK_NEAR(bench.status().state.reference[0], bench.joint(0), 0.015);
      }
    }
  }

  void anArmThatStoppedWithoutItsHostStaysWhenTheHostIsBack() {
    Bench bench(armProfile(arm_, "[link]\nwatchdog_ms = 40\n"));
    bench.connect();
    bench.at_hand_speed = true;
    bench.run(0.2, {3});
    bench.pass(kSecond);
    const double stopped_rad = bench.joint(0);
    bench.run(1);
    QCOMPARE(bench.tripped, !feetech_);
    CHECK_NEAR(bench.joint(0), stopped_rad, kRadPerStep);
  }

  void repliesThatWaitedForAStalledHostDoNotBringBackALostGoal() {
    Bench bench(armProfile(arm_));
    bench.connect();
    bench.loses = [&](const ServoPacket& packet) { return writes(bench, packet, bench.table().goal); };
    bench.run(0.05, {1});
    // The marker that follows a missed read is answered just as the host stalls.
    std::vector<std::uint8_t> waiting;
    bench.tamper = [&](std::vector<std::uint8_t>& bytes) { waiting = std::exchange(bytes, {}); };
    bench.run(0.04);
    bench.pass(400 * kMillisecond);
    const double stopped_rad = bench.joint(0);
    bench.loses = {};
    bench.tamper = {};
    bench.driver->receive(waiting, bench.now_ns);
    bench.pass(5 * kMillisecond);
    bench.run(1);
    CHECK_NEAR(bench.joint(0), stopped_rad, kRadPerStep);
  }

  void aLateReplyThatLooksLikeAContactDoesNotTakeTheGoalBack() {
    Bench bench(armProfile(arm_));
    bench.connect();
    std::vector<std::uint8_t> late;
    bench.run(0.2, {0.5});
    bench.tamper = [&](std::vector<std::uint8_t>& bytes) {
      late.insert(late.end(), bytes.begin(), bytes.end());
    };
    bench.run(0.01, {0.5});
    bench.tamper = nullptr;
    bench.run(0.2, {0.5});
    bench.run(0.5);
    const double rest_rad = bench.joint(0);

    bench.tamper = [&](std::vector<std::uint8_t>& bytes) { bytes = std::exchange(late, {}); };
    bench.run(0.01);
    bench.tamper = nullptr;
    QVERIFY(bench.status().state.position[0] < rest_rad - 0.05);
    bench.first_contact = true;
    bench.run(0.5);
    CHECK_NEAR(bench.joint(0), rest_rad, kRadPerStep);
  }

  void nothingIsSentWhileServosAnswer() {
    Bench bench(armProfile(arm_));
    bench.connect();
    for (bench.period_ns = 130 * kMicrosecond; bench.period_ns < 4 * kMillisecond;
         bench.period_ns += 370 * kMicrosecond) {
      bench.run(0.05, kPanning);
      QVERIFY(bench.sent.motion);
    }
    QCOMPARE(bench.collisions, 0);
  }

  void aStepThatWaitedForTheWireDoesNotFollowTheStop() {
    Bench bench(armProfile(arm_));
    bench.connect();
    bench.run(0.2, {1});
    // The servos' answer is lost, so nothing tells the driver that the wire is free before the stop.
    bench.tamper = [](auto& reply) { reply.clear(); };
    bench.period_ns = 500 * kMicrosecond;
    bench.run(0.0005, {1});
    const double written_rad = bench.sent.joint_goal[0];
    bench.period_ns = 10 * kMillisecond;
    bench.run(0.01, {1});
    QVERIFY(bench.sent.joint_goal[0] > written_rad);
    bench.run(0.01);
    QCOMPARE(bench.sent.kind, CommandKind::PositionHold);
    CHECK_NEAR(bench.sent.joint_goal[0], written_rad, 0);
  }

  void oneBadReplyIsCountedAndSurvived() {
    const std::vector<std::function<void(std::vector<std::uint8_t>&)>> spoilers{
        [](auto& reply) { reply.back() ^= 1U; },
        [&](auto& reply) { reply[feetech_ ? 3 : 6] = 0xFF; },  // The length.
        [&](auto& reply) {                                     // Sound, and too short.
          const Dialect dialect = feetech_ ? Dialect::Feetech : Dialect::Dynamixel;
          const ServoFrame frame =
              encode(dialect, replyPacket(dialect, {reply[feetech_ ? 2 : 4], 0, Bytes(reply).first(2)}));
          reply.assign(frame.view().begin(), frame.view().end());
        }};
    Bench bench(armProfile(arm_));
    bench.connect();
    for (const auto& spoil : spoilers) {
      for (int victim = 0; victim < 6; ++victim) {
        const std::int64_t before = bench.status().corrupt_frames;
        int replies = 0;
        bench.tamper = [&](auto& reply) {
          if (replies++ == victim) spoil(reply);
        };
        bench.run(0.1, kPanning);
        QCOMPARE(bench.status().corrupt_frames, before + 1);
        CHECK_NEAR(bench.status().state.position[0], bench.joint(0), 0.01);
      }
    }
    QVERIFY(bench.oldest_state_ns <= kFreshNs);
    QVERIFY(!bench.status().controller_fault);
  }

  void aSlowUsbAdapterStillGivesFreshStates() {
    Bench bench(armProfile(arm_));
    bench.tell("late 16");
    bench.connect();
    bench.run(2);
    bench.run(1, kPanning);
    CHECK_NEAR(bench.status().state.position[0], 0.2, 0.03);
    QVERIFY2(bench.oldest_state_ns <= kFreshNs, std::to_string(bench.oldest_state_ns).c_str());
  }

  void aLateReplyNeverPassesAsFresh() {
    for (int late_ms = 18; late_ms < 200; late_ms += 9) {
      Bench bench(armProfile(arm_));
      bench.connect();
      bench.tell("late " + std::to_string(late_ms));
      const Nanos since_ns = bench.now_ns;
      for (int tick = 0; tick < 50; ++tick) {
        bench.run(0.01);
        const RobotState& state = bench.status().state;
        QVERIFY(*state.stamp_ns < since_ns || *state.received_ns - *state.stamp_ns >= late_ms * kMillisecond);
      }
      bench.tell("clear");
      bench.run(0.6);
      QVERIFY(bench.now_ns - *bench.status().state.stamp_ns <= 20 * kMillisecond);
    }
  }

  void aBaudRateThatIsTooSlowIsRefused() {
    CHECK_REFUSED(checkBaudRate(armProfile(arm_), 57'600), "57600 baud");
  }

  void aMissingServoIsNamedAndGivesNoState() {
    Bench bench(armProfile(arm_));
    bench.connect();
    bench.tell("missing 3");
    const auto last = bench.status().state.number;
    bench.run(0.5);
    QCOMPARE(bench.status().state.number, last);
    CHECK_CONTAINS(bench.status().problem, "no answer from servo 3 (elbow_flex). ");
    bench.tell("clear");
    bench.run(0.3);
    QVERIFY(bench.status().state.number > last);
    CHECK_TEXT(bench.status().problem, "");
  }

  void repluggingNeitherMovesNorLowersTheArm() {
    Bench bench(armProfile(arm_, "[bus.emulator]\nsag_deg_per_nm = 4\n"));
    bench.connect();
    bench.run(0.5, kPanning);
    bench.plugged = false;
    bench.run(0.5, kPanning);
    const std::vector<double> unplugged = bench.simulator->sample().position;
    for (int round = 0; round < 5; ++round) {
      bench.plugged = true;
      bench.run(0.3);
      bench.connect();
      for (std::size_t i = 0; i < 6; ++i) CHECK_NEAR(bench.joint(i), unplugged[i], 2 * kRadPerStep);
      bench.plugged = false;
      bench.run(0.3);
    }
  }

  void anOldGoalIsReplacedBeforeTheTorqueComesOn() {
    Bench bench(armProfile(arm_));
    bench.tell("hand 1 1.0");
    bench.pass(kSecond);
    bench.connect();
    CHECK_NEAR(bench.joint(0), 1.0, 2 * kRadPerStep);
    QVERIFY(bench.status().servos[0].torque_on);
    bool goal_written = false;
    for (const ServoPacket& packet : bench.requests) {
      goal_written |= writes(bench, packet, bench.table().goal);
      QVERIFY(goal_written || !writes(bench, packet, bench.table().torque));
    }
  }

  void aLostGoalDoesNotLetTheTorquePullAJointToWhereItBooted() {
    constexpr double kCoastedRad = 20 * kRadPerStep;
    Bench bench(armProfile(arm_));
    bench.tell("hand 1 " + std::to_string(kCoastedRad));
    bench.pass(kSecond);
    int lost = 0;
    bench.loses = [&](const ServoPacket& packet) {
      const std::size_t id_at = 2 * fieldSize(dialectOf(bench.profile.link.protocol));
      return writes(bench, packet, bench.table().goal) && packet.parameters.view()[id_at] == 1 && lost++ < 3;
    };
    bench.connect();
    QVERIFY(lost > 3 && bench.status().servos[0].torque_on);
    CHECK_NEAR(bench.sent.joint_goal[0], kCoastedRad, 1.5 * kRadPerStep);
  }

  void aJointThatNeverRestsStillGetsItsTorque() {
    const ServoArm arm(armProfile(arm_));
    RegisterImage registers;
    registers.set(arm.table.mode, feetech_ ? 0 : kDynamixelMultiTurnMode);
    registers.set(arm.table.position, 2048);
    registers.set(arm.table.goal, 2040);
    registers.set(arm.table.effort_limit, arm.table.full_effort);
    const ServoPacket torque_on = quietWrite(arm.dialect, 1, arm.table.torque, 1);
    QVERIFY(startupWrites(arm, 0, registers, {}, 0).back() != torque_on);
    QVERIFY(startupWrites(arm, 0, registers, {}, 10).back() == torque_on);
  }

  void aServosErrorIsAFaultThatNamesIt() {
    Bench bench(armProfile(arm_));
    bench.connect();
    CHECK_NEAR(bench.status().servos[3].volts, feetech_ ? 12 : 5, 1e-9);
    CHECK_NEAR(bench.status().servos[3].celsius, 30, 0);
    bench.tell("heat 4");
    bench.run(0.2);
    QVERIFY(bench.status().controller_fault);
    CHECK_CONTAINS(bench.status().problem, "servo 4 (wrist_flex) reports an error: heat");
    bench.tell("clear");
    bench.reset = true;
    bench.run(0.4);
    QVERIFY(!bench.status().controller_fault && bench.status().servos[3].torque_on);
  }

  void aPassingDipOfTheSupplyIsCountedAndNoFault() {
    Bench bench(armProfile(arm_));
    bench.connect();
    bench.tell("dip 3");
    for (int tick = 0; tick < 100; ++tick) {
      bench.run(0.01, kPanning);
      QVERIFY(!bench.status().controller_fault);
    }
    QCOMPARE(bench.status().servos[2].voltage_dips, 1);
    CHECK_CONTAINS(bench.status().news, "servo 3 (elbow_flex) reports a dip");
    bench.tell("voltage 3");
    bench.run(0.7);
    CHECK_CONTAINS(bench.status().problem, "reports an error: voltage");
  }

  void aRealArmNeedsItsOwnCalibration() {
    Bench bench(armProfile(arm_));
    bench.poses_as_hardware = true;
    bench.connect();
    CHECK_CONTAINS(bench.status().refusal, "reins calibrate");
    bench.profile.calibration = calibrationOf(bench.profile);
    bench.profile.calibration[1].homing_offset = 7;
    bench.connect();
    CHECK_CONTAINS(bench.status().refusal, "servo 2 (shoulder_lift) has the homing offset 0");
    for (const ServoPacket& packet : bench.requests) QCOMPARE(packet.code, kRead);

    bench.profile.calibration[1].homing_offset = 0;
    bench.connect();
    CHECK_TEXT(bench.status().refusal, "");
    QCOMPARE(bench.status().plant, Plant::Hardware);
  }

 private:
  std::string arm_;
  bool feetech_ = false;
};

QTEST_APPLESS_MAIN(ServoFaultsTest)
#include "servo_faults_test.moc"
