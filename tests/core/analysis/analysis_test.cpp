#include <QTextDocument>
#include <numbers>
#include <random>

#include "core/analysis/report.h"
#include "core/analysis/resample.h"
#include "core/analysis/residual.h"
#include "core/analysis/statistics.h"
#include "core/analysis/verify.h"
#include "core/session/amend.h"
#include "core/text/text.h"
#include "tests/core/session/rig.h"
#include "tests/support/checks.h"

using namespace reins;
using namespace reins::test;

namespace {

const JobControl kUnwatched;

Features drawerFeatures(ActionSpace space = ActionSpace::Twist) {
  return Features::of(drawerConfiguration().joints, space, true);
}

Segmentation segmentsOf(const Session& session, const TrimRule& rule = {}) {
  Progress progress(kUnwatched, 1);
  return must(segment(session, session.attempts().at(0), drawerFeatures(), rule, progress));
}

Residual residualOf(const std::vector<Tick>& ticks) {
  ResidualMeter meter;
  for (const Tick& tick : ticks) meter.add(tick);
  return meter.residual();
}

struct Kept {
  Nanos now_ns = 0;
  std::vector<double> observation;
  std::vector<double> action;
};

std::vector<Kept> samplesOf(const Session& session, int rate_hz, ActionSpace space = ActionSpace::Twist) {
  const Features features = drawerFeatures(space);
  Progress progress(kUnwatched, 1);
  std::vector<Kept> samples;
  must(resample(session, segmentsOf(session).segments.at(0), features, rate_hz, progress,
                [&](const Sample& sample) {
                  Kept kept{sample.now_ns, {}, {sample.action.begin(), sample.action.end()}};
                  for (const FeatureVector* vector : {&features.environment, &features.state}) {
                    for (std::size_t i = 0; i < vector->size(); ++i)
                      kept.observation.push_back(vector->value(sample.known, i));
                  }
                  samples.push_back(kept);
                  return Result<>();
                }));
  return samples;
}

/// Taps and reversals on uneven ticks, and then the rest of the way.
void fumble(Rig& rig, unsigned seed) {
  std::mt19937 random(seed);
  rig.keys = kPull;
  for (int i = 0; i < 100; ++i) {
    rig.step(static_cast<Nanos>(random() % (20 * kMillisecond)));
    if (random() % 5 == 0)
      rig.keys = std::array{kPull, KeySet{Key::Enable, Key::XMinus}, KeySet{}}[random() % 3];
  }
  rig.succeed();
}

}  // namespace

class AnalysisTest : public QObject {
  Q_OBJECT

  ScratchFolder folder_;
  int sessions_ = 0;

  Session recorded(const std::function<void(Rig&)>& drive, JudgeKind judge = JudgeKind::Measured) {
    const std::string path = folder_.path(std::to_string(++sessions_));
    Rig rig(path, {.judge = judge});
    drive(rig);
    must(rig.close());
    return must(Session::open(path));
  }

  Verification verifiedWith(const std::function<void(Tick&)>& tamper) {
    return must(verify(recorded([&](Rig& rig) {
      rig.before_recording = tamper;
      rig.succeed();
      rig.jam();
    })));
  }

 private slots:
  void theResidualOfFiftyMilliseconds() {
    const Quat R_WT = fromRpy({0, 0, std::numbers::pi / 2});
    std::vector<Tick> ticks(2);
    for (Tick& tick : ticks) tick.observation = {.fresh = true, .X_WT = {{}, R_WT}};
    ticks[0].action = {.jog = {{{0.02, 0, 0}, {}}}, .sent_ns = 0};
    ticks[1].seq = 1;
    ticks[1].action.sent_ns = 50 * kMillisecond;
    ticks[1].observation.X_WT.position.y = 0.0008;
    const Residual travel = residualOf(ticks);
    CHECK_NEAR(travel.predicted_m.x, 0.001, 1e-15);
    CHECK_NEAR(travel.observed_m.x, 0.0008, 1e-15);
    CHECK_NEAR(travel.residual_m.x, 0.0002, 1e-15);

    ticks[1].observation.fresh = false;
    CHECK_NEAR(residualOf(ticks).predicted_m.x, 0.001, 1e-15);
    QVERIFY(std::isnan(residualOf(ticks).residual_m.x));
    ticks[1].seq = 2;
    QVERIFY(std::isnan(residualOf(ticks).predicted_m.x));
  }

  void resamplingKeepsTravelAndTime() {
    for (unsigned seed = 0; seed < 5; ++seed) {
      const Session session = recorded([&](Rig& rig) { fumble(rig, seed); });
      const Attempt& attempt = session.attempts().at(0);
      for (const int rate_hz : {1, 7, 30, 100, 1000}) {
        const std::vector<Kept> samples = samplesOf(session, rate_hz);
        double travel_m = 0;
        for (const Kept& sample : samples) travel_m += sample.action[0] / rate_hz;
        CHECK_NEAR(travel_m, attempt.last_q_m - 0.23, 1e-8);
        CHECK_NEAR(static_cast<double>(samples.size() - 1),
                   toSeconds(attempt.end_ns - attempt.start_ns) * rate_hz, 10);
        QVERIFY(samples.back().now_ns >= attempt.end_ns);
        QCOMPARE(samples.back().observation[0], attempt.last_q_m);
      }
    }
  }

  void laterObservationsChangeNoEarlierSample() {
    const Session plain = recorded([](Rig& rig) { fumble(rig, 9); });
    for (const std::int64_t row : {2, 17, 60, 140}) {
      const Nanos cut_ns = must(plain.tick(row)).now_ns;
      const Session changed = recorded([&](Rig& rig) {
        rig.before_recording = [&](Tick& tick) {
          if (tick.now_ns < cut_ns) return;
          Observation& seen = tick.observation;
          seen.state.position.fill(9);
          seen.scene.slide.q_m = seen.scene.slide.v_mps = seen.force_n = 9;
          seen.X_WT = {{9, 9, 9}, {1, 0, 0, 0}};
          seen.v_WT_W = {{9, 9, 9}, {9, 9, 9}};
        };
        fumble(rig, 9);
      });
      for (const int rate_hz : {10, 30, 100, 250}) {
        const std::vector<Kept> before = samplesOf(plain, rate_hz);
        const std::vector<Kept> after = samplesOf(changed, rate_hz);
        QCOMPARE(after.size(), before.size());
        for (std::size_t i = 0; i < before.size(); ++i) {
          QVERIFY(after[i].action == before[i].action);
          QCOMPARE(after[i].observation == before[i].observation, before[i].now_ns < cut_ns);
        }
      }
    }
  }

  void theActionIsWhatWasSent() {
    const Session session = recorded([](Rig& rig) {
      rig.limit_factor = 0.75;
      rig.before_recording = [](Tick& tick) { tick.action.joint_goal.fill(static_cast<double>(tick.seq)); };
      rig.succeed();
    });
    QCOMPARE(samplesOf(session, 100)[5].action[0], 0.015);
    QCOMPARE(samplesOf(session, 100, ActionSpace::JointVelocity)[5].action[1], 0.0165);
    // The attempt opens at seq 2, so its first tenth of a second ends with the goal of seq 11.
    QCOMPARE(samplesOf(session, 10, ActionSpace::JointGoal)[0].action[0], 11.0);
  }

  void goalsStayInForceOverATickThatSentNothing() {
    const auto withUnsentTicks = [&](bool position_servos) {
      return recorded([&](Rig& rig) {
        rig.before_recording = [&](Tick& tick) {
          if (position_servos) tick.action.joint_goal.fill(static_cast<double>(tick.seq));
          if (tick.seq == 2 || tick.seq == 20 || tick.seq == 21) tick.action = {};
        };
        rig.succeed();
      });
    };
    const Session session = withUnsentTicks(true);
    QVERIFY(segmentsOf(session).gaps.empty());
    // The first motion that left is that of seq 3.
    QCOMPARE(samplesOf(session, 100, ActionSpace::JointGoal).at(18).action[0], 19.0);
    QCOMPARE(samplesOf(session, 100).at(18).action[0], 0.0);
    QCOMPARE(segmentsOf(withUnsentTicks(false)).gaps.size(), 2U);
  }

  void stallsAndMissingValuesSplit() {
    const Session session = recorded([](Rig& rig) {
      rig.before_recording = [](Tick& tick) {
        if (tick.seq == 40) tick.observation.force_n = kUnknown;
        if (tick.seq == 60) tick.recorded = false;
      };
      rig.hold(kPull, 200 * kMillisecond);
      rig.keys = {};
      rig.step();
      rig.step(500 * kMillisecond);
      rig.succeed();
    });
    const Segmentation parts = segmentsOf(session);
    CHECK_TEXT(joined(parts.gaps, "; "),
               "a stall of 500 ms at seq 21; no force_n at seq 40; lost ticks at seq 61");
    QCOMPARE(parts.segments.size(), 4U);
    QCOMPARE(parts.segments[0].rows, (RowRange{1, 21}));
    QCOMPARE(parts.segments[1].rows, (RowRange{25, 40}));
    QCOMPARE(parts.segments[2].rows, (RowRange{42, 60}));
    QVERIFY(!parts.segments[2].completes && parts.segments[3].completes);
  }

  void idleTimeIsTrimmed() {
    const Session session = recorded(
        [](Rig& rig) {
          rig.limit_factor = 0;
          rig.hold(kPull, kSecond);
          rig.limit_factor = 1;
          rig.hold(kPull, 200 * kMillisecond);
          rig.hold({}, 3 * kSecond);
          rig.hold(kPull, 200 * kMillisecond);
          rig.hold({}, 3 * kSecond);
          rig.press(Press::VerdictYes);
        },
        JudgeKind::Operator);
    QCOMPARE(segmentsOf(session).segments.at(0).rows, (RowRange{101, 490}));
    QCOMPARE(segmentsOf(session).trimmed_ticks, 351);
    QCOMPARE(segmentsOf(session, {.trim_idle = false}).segments.at(0).rows, session.attempts()[0].rows);
    const Segmentation paused = segmentsOf(session, {.max_pause_ns = 2 * kSecond});
    QCOMPARE(paused.segments.at(0).rows, (RowRange{101, 170}));
    QCOMPARE(paused.segments.at(1).rows, (RowRange{421, 490}));
  }

  void trimmingNeverCutsTheHold() {
    const Session session = recorded([](Rig& rig) {
      rig.hold(kPull, 100 * kMillisecond);
      rig.hold({}, 3 * kSecond);
      rig.q_m = 0.25;  // It coasts in, long after the last command.
      rig.hold({}, kSecond);
    });
    QCOMPARE(session.attempts().at(0).outcome, Outcome::Success);
    QCOMPARE(segmentsOf(session, {.max_pause_ns = kSecond}).segments.at(0).rows, session.attempts()[0].rows);
  }

  void statisticsOfALongStream() {
    Statistics statistics;
    for (int i = 0; i <= 1'000'000; ++i) statistics.add(i);
    CHECK_NEAR(statistics.mean(), 500'000, 1e-6);
    CHECK_NEAR(statistics.deviation(), 288'675.4, 0.1);
    CHECK_NEAR(statistics.quantiles(std::array{0.1, 0.9})[1], 900'000, 7000);
  }

  void anHonestSessionVerifies() {
    const Verification verified = verifiedWith({});
    QVERIFY(verified.clean());
    QCOMPARE(verified.attempts_judged, 2);
    QCOMPARE(verified.ticks_replayed, verified.ticks);
  }

  void verifyFindsEachKindOfLie() {
    const std::vector<std::pair<std::function<void(Tick&)>, std::string>> lies{
        {[](Tick& t) { t.intent.focus = false; },
         "recorded OK (all: OK; motion: jog), but the gate gives FOCUS_LOST"},
        {[](Tick& t) { t.observation.force_n = 6; }, "recorded success, but the judge gives aborted"},
        {[](Tick& t) { t.reason = Reason::Idle; }, "motion was sent under IDLE"},
        {[](Tick& t) { t.observation.state.stamp_ns = t.now_ns + 1; },
         "seq 50: its observation is from the future"},
        {[](Tick& t) { t.observation.state.received_ns = t.now_ns + 1; }, "arrived in the future"},
        {[](Tick& t) { t.next_state_stamp_ns = t.now_ns; }, "next observation is from before"},
        {[](Tick& t) { t.recorded = false; }, "seq 51: 1 ticks before it should have been recorded"},
        {[](Tick& t) { t.configuration = 5; }, "its configuration cannot be read"}};
    for (const auto& lie : lies) {
      std::string all;
      for (const Finding& found :
           verifiedWith([&](Tick& t) { t.seq == 50 ? lie.first(t) : void(); }).findings) {
        all += found.text + "\n";
      }
      CHECK_CONTAINS(all, lie.second);
    }
    const Verification flattered = verifiedWith([](Tick& tick) { tick.observation.scene.slide.q_m -= 0.01; });
    CHECK_TEXT(flattered.findings.at(0).text, "attempt 1: recorded success, but the judge gives incomplete");
  }

  void theReportKeepsTextAsText() {
    const std::string path = recorded([](Rig& rig) {
                               rig.event(EventKind::Task, kAwkwardText);
                               rig.succeed();
                               rig.jam();
                             }).path();
    CHECK_OK(amendAttempt(path, 1, AmendmentKind::Exclude, "<img src=x>"));
    const std::string page = must(reportOf(must(Session::open(path))));
    for (const char* markup : {"<script", "</script", "<img", "<b>", "http", "nan"}) {
      QVERIFY2(page.find(markup) == std::string::npos, markup);
    }
    CHECK_CONTAINS(page, "<td>Send to acknowledgement</td><td>1.95</td>");
    CHECK_CONTAINS(page, "<td>1</td><td>19.80</td><td>19.80</td><td>0.00</td>");
    CHECK_CONTAINS(page, "<td>CONTACT_LIMIT</td><td>1</td><td>10</td>");
    CHECK_CONTAINS(page, "<path class='commanded'");
    QTextDocument document;
    document.setHtml(QString::fromStdString(page));
    const std::string shown = document.toPlainText().toStdString();
    // Qt's viewer ignores the style that keeps line breaks, so the page itself is checked for that.
    CHECK_CONTAINS(shown, "Task: " + replaceAll(kAwkwardText, "\n", " "));
    CHECK_CONTAINS(page, "&amp;amp;\n&lt;/script&gt;");
    CHECK_CONTAINS(shown, "Successes: 1 of 2 attempts (50.0 %)");
  }
};

QTEST_MAIN(AnalysisTest)
#include "analysis_test.moc"
