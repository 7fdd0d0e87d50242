#include "ui/plots/history.h"

#include <random>

#include "core/profile/profile_file.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

constexpr Nanos kPeriod = 10 * kMillisecond;
constexpr Signal kForce = signalOf(Quantity::Force);

Tick tickAt(Nanos now_ns, double force_n = 0) {
  Tick tick{.now_ns = now_ns, .attempt = 1, .reason = Reason::Ok};
  tick.observation = {.fresh = true, .X_WT = {}, .v_WT_W = {}, .force_n = force_n};
  tick.action.jog = {};
  return tick;
}

}  // namespace

class HistoryTest : public QObject {
  Q_OBJECT

  const Profile profile_ = *loadProfile("drawer");

 private slots:
  void decimationKeepsEverySpikeAndStaysInOrder() {
    std::mt19937 random(7);
    for (int round = 0; round < 20; ++round) {
      History history(profile_, 5000);
      const auto high = static_cast<Nanos>(random() % 2500),
                 low = high + 1 + static_cast<Nanos>(random() % 3);
      for (Nanos i = 0; i < 5000; ++i)
        history.append(tickAt(i * kPeriod, i == high ? 9 : i == low ? -3 : std::sin(i)));
      const auto points = history.decimate(kForce, 0, 50 * kSecond, 40);
      QVERIFY(points.size() <= 82);
      QVERIFY(std::ranges::is_sorted(points, {}, &PlotPoint::ns));
      QCOMPARE(std::ranges::max(points, {}, &PlotPoint::value).ns, high * kPeriod);
      QCOMPARE(std::ranges::min(points, {}, &PlotPoint::value).ns, low * kPeriod);
    }
  }

  void whatIsStaleOrMissingIsAGapAndNeverZero() {
    History history(profile_, 1000);
    for (Nanos i = 0; i < 900; ++i) {
      Tick tick = tickAt(i * kPeriod, 2);
      tick.observation.fresh = i != 150;
      if (i < 500 || i > 700) history.append(tick);
    }
    QVERIFY(std::isnan(history.valueAt(kForce, 150 * kPeriod)));
    QVERIFY(std::isnan(history.valueAt(kForce, 600 * kPeriod)));
    QCOMPARE(history.valueAt(kForce, 151 * kPeriod), 2.0);
    QCOMPARE(history.reasons().size(), 2U);
    for (const int columns : {9, 900}) {
      const auto points = history.decimate(kForce, 0, 9 * kSecond, columns);
      QCOMPARE(std::ranges::count_if(points, [](const PlotPoint& point) { return std::isnan(point.value); }),
               2);
      QVERIFY(std::ranges::none_of(points, [](const PlotPoint& point) { return point.value < 2; }));
    }
  }

  void theResidualIsPredictedMinusObservedAlongTheToolsAxis() {
    History history(profile_, 100);
    for (Nanos i = 0; i <= 5; ++i) {
      Tick tick = tickAt(i * kPeriod);
      tick.action.jog.v_WT_T.linear.x = 0.02;
      tick.observation.X_WT = {{0, 0.00016 * static_cast<double>(i), 0}, fromRpy({0, 0, M_PI / 2})};
      history.append(tick);
    }
    CHECK_NEAR(history.valueAt(signalOf(Quantity::Predicted), 5 * kPeriod), 0.001, 1e-9);
    CHECK_NEAR(history.valueAt(signalOf(Quantity::Travelled), 5 * kPeriod), 0.0008, 1e-9);
    CHECK_NEAR(history.valueAt(signalOf(Quantity::Residual), 5 * kPeriod), 0.0002, 1e-9);

    Tick next = tickAt(6 * kPeriod);
    next.attempt = 2;
    history.append(next);
    QCOMPARE(history.valueAt(signalOf(Quantity::Travelled), 6 * kPeriod), 0.0);
  }

  void itForgetsTheOldest() {
    History history(profile_, 10);
    for (Nanos i = 0; i < 1000; ++i) {
      Tick tick = tickAt(i * kPeriod, static_cast<double>(i));
      tick.reason = i % 2 == 0 ? Reason::Ok : Reason::Idle;
      history.append(tick);
    }
    QCOMPARE(history.firstNs(), 990 * kPeriod);
    QCOMPARE(history.valueAt(kForce, 995 * kPeriod), 995.0);
    QVERIFY(history.reasons().size() <= 11);
  }
};

QTEST_APPLESS_MAIN(HistoryTest)
#include "history_test.moc"
