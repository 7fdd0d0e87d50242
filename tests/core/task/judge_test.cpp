#include "core/task/judge.h"

#include "tests/support/checks.h"

using namespace reins;

namespace {

GoalObservation at(Nanos stamp_ms, double q_m = 0.25, double velocity_mps = 0, double force_n = 2) {
  return {stamp_ms * kMillisecond, stamp_ms * kMillisecond, q_m, velocity_mps, force_n};
}

Judge after(std::initializer_list<GoalObservation> observations,
            Judge::Start start = Judge::Start::Anywhere) {
  Judge judge({}, start);
  for (const GoalObservation& observation : observations) judge.observe(observation);
  return judge;
}

void hold(Judge& judge, Nanos from_ms) {
  for (Nanos ms = from_ms; ms <= from_ms + 200; ms += 50) judge.observe(at(ms));
}

}  // namespace

class JudgeTest : public QObject {
  Q_OBJECT
 private slots:
  void nothingSeenIsUnconfirmed() {
    QCOMPARE(Judge().outcome(), Outcome::Unconfirmed);
    QVERIFY(!Judge().isFinal());
  }

  void everyBoundIsInclusive() {
    for (const double side : {-1.0, 1.0}) {
      const GoalProgress on = after({at(0, side < 0 ? 0.245 : 0.255, side * 0.01, side * 5)}).progress();
      QVERIFY(on.position == Condition::Met && on.speed == Condition::Met && on.force == Condition::Met);
      QCOMPARE(after({at(0, 0.25 + side * 0.005000001)}).outcome(), Outcome::Incomplete);
      QCOMPARE(after({at(0, 0.25, side * 0.010000001)}).outcome(), Outcome::Incomplete);
      QCOMPARE(after({at(0, 0.25, 0, side * 5.000001)}).outcome(), Outcome::Aborted);
    }
  }

  void anythingDoubtfulRestartsTheWindow() {
    constexpr Nanos kNs = 1150 * kMillisecond;
    const GoalObservation doubtful[] = {at(1150, kUnknown),
                                        at(1150, 0.25, kUnknown),
                                        at(1150, 0.25, 0, kUnknown),
                                        at(1150, 0.2),
                                        at(1150, 0.25, 0.02),
                                        {kNs, std::nullopt, 0.25, 0, 2},
                                        {kNs, kNs + 1, 0.25, 0, 2},
                                        {kNs, kNs - 1, 0.25, 0, 2},
                                        {kNs + 50 * kMillisecond + 1, kNs, 0.25, 0, 9}};
    for (const GoalObservation& observation : doubtful) {
      Judge judge = after({at(1000), at(1050), at(1100), at(1150), observation});
      QCOMPARE(judge.progress().held_ns, 0);
      hold(judge, 1200);
      QCOMPARE(judge.confirmedAtNs(), 1400 * kMillisecond);
    }
  }

  void theHoldIsAcquisitionTimeWithNoGap() {
    constexpr Nanos kMs = kMillisecond;
    QCOMPARE(after({at(0), at(50), at(50), {150 * kMs, 100 * kMs, 0.25, 0, 2}}).progress().held_ns,
             100 * kMs);
    QCOMPARE(after({at(0), {51 * kMs, 50 * kMs + 1, 0.25, 0, 2}}).progress().held_ns, 0);
    QVERIFY(!after({at(0), at(50), at(100), at(150), {200 * kMs, 200 * kMs - 1, 0.25, 0, 2}}).isFinal());
  }

  void successAndAbortAreFinal() {
    Judge won;
    hold(won, 0);
    won.observe(at(250));
    won.observe(at(300, 0.1, 0, 9));
    won.abort();
    QVERIFY(won.isFinal());
    QCOMPARE(won.outcome(), Outcome::Success);
    QCOMPARE(won.confirmedAtNs(), 200 * kMillisecond);

    Judge lost;
    lost.abort();
    hold(lost, 0);
    QVERIFY(lost.isFinal() && !lost.confirmedAtNs());
    QCOMPARE(lost.outcome(), Outcome::Aborted);
  }

  void liveItMustBeSeenToBeginOutsideTheGoal() {
    for (const double first_m : {0.0, 0.25, kUnknown}) {
      Judge judge = after({at(0, first_m), at(10, 0.1)}, Judge::Start::OutsideGoal);
      hold(judge, 20);
      QCOMPARE(judge.outcome(), first_m == 0 ? Outcome::Success : Outcome::Unconfirmed);
    }
  }

  void oneFailingConditionIsEvidenceEvenIfAnotherIsMissing() {
    QCOMPARE(after({at(0, 0.1, kUnknown, kUnknown)}).outcome(), Outcome::Incomplete);
    QCOMPARE(after({at(0, 0.1), {kSecond, 0, 0.1, 0, 2}}).outcome(), Outcome::Unconfirmed);
  }
};

QTEST_APPLESS_MAIN(JudgeTest)
#include "judge_test.moc"
