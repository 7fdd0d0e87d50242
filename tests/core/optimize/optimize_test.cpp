#include <set>

#include "core/optimize/genetic.h"
#include "core/optimize/hebo.h"
#include "core/optimize/power_transform.h"
#include "tests/core/optimize/test_functions.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

/// The root mean square error of a fit to 40 points of one axis, between them.
template <class Function>
double fitError(Function function, bool warp) {
  std::vector<Evaluation> seen;
  std::vector<UnitPoint> between;
  for (int i = 0; i < 40; ++i) {
    seen.push_back({{i / 39.0}, function(i / 39.0)});
    if (i < 39) between.push_back({(i + 0.5) / 39});
  }
  GaussianProcess model(1, warp);
  model.fit(seen);
  const std::vector<Prediction> predictions = model.predict(between);
  double sum = 0;
  for (std::size_t i = 0; i < between.size(); ++i)
    sum += std::pow(predictions[i].mean - function(between[i][0]), 2);
  return std::sqrt(sum / 39);
}

}  // namespace

class OptimizeTest : public QObject {
  Q_OBJECT
 private slots:
  void sobolFillsEveryAxisAndTheFirstSquareEvenly() {
    Random random(3);
    Sobol sobol(20, random);
    std::set<std::pair<std::size_t, int>> slots_filled;
    std::set<std::pair<int, int>> squares;
    for (int i = 0; i < 64; ++i) {
      const UnitPoint x = sobol.next();
      for (std::size_t axis = 0; axis < x.size(); ++axis)
        slots_filled.emplace(axis, static_cast<int>(x[axis] * 64));
      squares.emplace(static_cast<int>(x[0] * 8), static_cast<int>(x[1] * 8));
    }
    QCOMPARE(slots_filled.size(), 20U * 64);
    QCOMPARE(squares.size(), 64U);
  }

  void thePowerTransformKeepsOrderAndRemovesSkew() {
    for (const double shift : {0.0, -1.0}) {
      Random random(1);
      std::vector<double> values(500);
      for (double& value : values) value = std::exp(random.normal()) + shift;
      std::sort(values.begin(), values.end());
      values = powerTransformed(values);
      QVERIFY(std::is_sorted(values.begin(), values.end()));
      double variance = 0, skew = 0;
      for (const double value : values) variance += value * value / 500, skew += value * value * value / 500;
      CHECK_NEAR(variance, 1, 1e-9);
      CHECK_NEAR(skew, 0, shift == 0 ? 0.05 : 0.5);
    }
    QCOMPARE(powerTransformed({2, 2}), (std::vector<double>{0, 0}));
    for (const double value : powerTransformed({1e-300, 1, 1e300, -1e308})) QVERIFY(std::isfinite(value));
  }

  void ranksIgnoreHowFarAnOutlierLies() {
    const std::vector<double> ranks = rankTransformed({3, 1e9, -1, 3});
    QCOMPARE(ranks, rankTransformed({3, 4, -1, 3}));
    CHECK_NEAR(ranks[0], 0, 1e-12);
    CHECK_NEAR(ranks[1], std::sqrt(2), 1e-12);
    QCOMPARE(rankTransformed({2, 2}), (std::vector<double>{0, 0}));
  }

  void aTrustRegionShrinksWithoutGainAndOpensAgain() {
    TrustRegion region;
    const auto width_after = [&](double best) {
      region.follow(std::vector<Evaluation>{{{0.5, 1}, best}, {{0, 0}, 10}});
      const UnitBox box = region.box(std::array{1.0, 1.0});
      return box.high[1] == 1 ? box.high[0] - box.low[0] : -1;
    };
    CHECK_NEAR(width_after(5), 0.8, 1e-12);
    CHECK_NEAR(width_after(4), 0.8, 1e-12);
    for (int idle = 1; idle < 7; ++idle) CHECK_NEAR(width_after(4), 0.8 * std::pow(0.7, idle), 1e-12);
    CHECK_NEAR(width_after(4), 0.8, 1e-12);
  }

  void theModelInterpolatesAndWarpingHelpsAnUnevenFunction() {
    QVERIFY(fitError([](double x) { return std::sin(7 * x); }, false) < 0.005);
    const auto uneven = [](double x) { return std::sin(9 * std::sqrt(x)); };
    QVERIFY(fitError(uneven, true) < 0.5 * fitError(uneven, false));
  }

  void theModelIsUnsureFarFromItsData() {
    GaussianProcess model(1, false);
    model.fit(std::vector<Evaluation>{{{0}, -1}, {{0.1}, 0}, {{0.2}, 1}});
    const auto predictions = model.predict(std::vector<UnitPoint>{{0.1}, {1}});
    QVERIFY(predictions[1].deviation > 5 * predictions[0].deviation);
  }

  void theAcquisitionsTailJoinsItsBody() {
    const Costs body = maceCosts({5.9999, 1}, 0, 2), tail = maceCosts({6.0001, 1}, 0, 2);
    for (std::size_t k = 0; k < 3; ++k) CHECK_NEAR(tail[k], body[k], 0.01);
    QVERIFY(std::isfinite(maceCosts({1e3, 1e-6}, 0, 2)[1]));
  }

  void nsga2SpreadsAlongTheKnownFront() {
    Random random(2);
    const auto costs_of = [](std::span<const UnitPoint> points) {
      std::vector<Costs> costs;
      for (const UnitPoint& x : points) costs.push_back({x[0] + x[1], 1 - x[0] + x[1], x[1]});
      return costs;
    };
    const auto front = paretoSet(std::vector<UnitPoint>(30, {0.5, 0.9}), 80, costs_of, random);
    std::set<int> fifths;
    for (const UnitPoint& x : front) {
      QVERIFY(x[1] < 0.02);
      fifths.insert(static_cast<int>(x[0] * 4.999));
    }
    QCOMPARE(fifths.size(), 5U);
  }

  void heboSolvesBraninAndBeatsTheBaseline() {
    Hebo hebo(2, 0);
    GeneticAlgorithm genetic(2, 0);
    const double least = test::leastFound(hebo, test::branin, 48, 4);
    CHECK_NEAR(least, 0.3979, 0.01);
    QVERIFY(least < test::leastFound(genetic, test::branin, 48, 4));
    CHECK_NEAR(test::leastFound(genetic, test::branin, 2000, 20), 0.3979, 0.01);
  }

  void suggestionsDependOnTheSeedAndNotOnThreads() {
    const auto run = [](std::uint64_t seed, std::size_t threads) {
      Hebo hebo(6, seed, {.most_training_points = 20, .generations = 10, .threads = threads});
      test::leastFound(hebo, test::hartmann6, 32, 8);
      return hebo.suggest(8);
    };
    QVERIFY(run(1, 1) == run(1, 3));
    QVERIFY(run(1, 1) != run(2, 1));
  }

  void flatAndFailedValuesStillGiveFullBatchesOfNewPoints() {
    Hebo hebo(3, 0, {.generations = 10});
    std::set<UnitPoint> seen;
    for (int round = 0; round < 6; ++round) {
      for (const UnitPoint& x : hebo.suggest(5)) {
        for (const double value : x) QVERIFY(value >= 0 && value <= 1);
        seen.insert(x);
        hebo.observe(x, x[0] < 0.2 ? std::nan("") : round < 2 ? 1 : x[1]);
      }
    }
    QCOMPARE(seen.size(), 30U);
  }
};

QTEST_APPLESS_MAIN(OptimizeTest)
#include "optimize_test.moc"
