#include "core/ball/air.h"
#include "core/planning/plan_checker.h"
#include "core/serve/serve_file.h"
#include "core/serve/toss_average.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "tests/core/serve/bundled_robot.h"
#include "tests/support/checks.h"

using namespace reins;
using test::serveRobot;

namespace {

const Toss& usualToss() {
  static const Toss toss = test::tossOf(std::string(kDefaultDemonstration)).value();
  return toss;
}

SearchSettings smallSearch(ServeKind kind, int candidates = 160) {
  return {.goal = ServeGoal::of(kind), .seed = 1, .candidates = candidates, .tosses = 12, .keep = 2};
}

const Serve& bestOf(ServeKind kind) {
  static std::map<ServeKind, Serve> found;
  if (!found.contains(kind))
    found[kind] = searchServes(serveRobot(), usualToss(), smallSearch(kind)).value().serves.front();
  return found[kind];
}

/// The usual demonstration, changed, as a file would give it.
Result<Toss> tossChanged(double pace, double height) {
  Track track = loadDemonstration(std::string(kDefaultDemonstration)).value();
  for (auto& [time_s, position] : track.samples) {
    time_s = 100 + time_s / pace;
    position = Vec3{3, 2, 1} + height * position;
  }
  const test::ScratchFolder folder;
  return test::tossOf(folder.write("toss.csv", tracksAsCsv({track})));
}

}  // namespace

class ServeTest : public QObject {
  Q_OBJECT
 private slots:
  void everyBundledTossIsFollowedWithTheCupUpright() {
    for (const std::string_view name : kSyntheticDemonstrations) {
      const Result<Toss> toss = test::tossOf(std::string(name));
      CHECK_OK(toss);
      CHECK_NEAR(toss->following_m, 0, 0.01);
      QVERIFY(toss->motion.start().q == serveRobot().flat);
      for (const double v : toss->motion.end().v) CHECK_NEAR(v, 0, 1e-6);
      QVERIFY(
          (serveRobot().cup.toolPose(toss->motion.stateAt(toss->release_s).q).rotation * Vec3{0, 0, 1}).z >
          0.999);
    }
  }

  void aDemonstrationTooQuickForTheRobotStaysWithinItsLimits() {
    const Result<Toss> toss = tossChanged(2, 1);
    CHECK_OK(toss);
    CHECK_OK(checkLimits(toss->motion, serveRobot().limits));
    QVERIFY(toss->following_m > 2 * usualToss().following_m);
  }

  void badDemonstrationsAreRefusedWithTheCause() {
    CHECK_REFUSED(tossChanged(0.3, 1), "never leaves the cup");
    CHECK_REFUSED(tossChanged(1, 0.45), "toss_too_low");
    CHECK_REFUSED(tossChanged(0.001, 1), "is time_s in seconds");
    CHECK_REFUSED(tossChanged(1, 1000), "is it in metres");
    CHECK_REFUSED(tossChanged(1, -1), "is z up");
  }

  void sampledTossesHaveTheStatedSpreadOnEachAxis() {
    Random random(1);
    const Vec3 mean = flownFor(usualToss().release, kSpreadTimeS).position;
    Vec3 squares;
    for (const Ball& ball : sampleReleases(usualToss(), 2000, random)) {
      const Vec3 off = flownFor(ball, kSpreadTimeS).position - mean;
      for (int axis = 0; axis < 3; ++axis) squares[axis] += off[axis] * off[axis] / 2000;
    }
    for (int axis = 0; axis < 3; ++axis) CHECK_NEAR(std::sqrt(squares[axis]), 0.01, 0.0005);
  }

  void smoothingKeepsACubicThroughLostFrames() {
    Track track;
    for (int i = 0; i < 60; ++i) {
      if (i % 7 != 3) track.samples.push_back({0.005 * i, {std::pow(0.02 * i, 3), 0.002 * (i % 2), 0}});
    }
    const Track smooth = smoothed(track, 0.05);
    for (const auto& sample : track.samples) CHECK_NEAR(smooth.at(sample.time_s).x, sample.position.x, 1e-9);
    CHECK_NEAR(smooth.at(0.15).y, 0.001, 0.0003);
  }

  void noisyTracksAverageToTheTrueToss() {
    Random random(2);
    std::vector<Track> tracks = simulateTracks(serveRobot(), usualToss(), 15, random);
    const Result<TossAverage> average = averageTosses(tracks);
    CHECK_OK(average);
    for (std::size_t i = 0; i < tracks.size(); ++i) {
      CHECK_NEAR(norm(tracks[i].at(average->release_times_s[i]) - usualToss().release.position), 0, 0.025);
    }
    const Vec3 truth = flownFor(usualToss().release, kSpreadTimeS).position;
    CHECK_NEAR(norm(average->mean.at(kSpreadTimeS) - truth), 0, 0.025);
    CHECK_NEAR(norm(flownFor(average->release, kSpreadTimeS).position - average->mean.at(kSpreadTimeS)), 0,
               0.004);
    CHECK_NEAR(average->spread_m, 0.01, 0.003);

    for (auto& sample : tracks[3].samples) sample.position = {};
    CHECK_REFUSED(averageTosses(tracks), "shows no toss");
  }

  void aStrokeGivesTheBounceAndSpinThatItWasAimedFor() {
    const Ball falling{{-2, 0.2, 0.25}, {-0.4, 0, -3}, {}};
    Random random(3);
    for (int i = 0; i < 200; ++i) {
      const Aim aim{4 + 8 * random.uniform(), 0.1 * random.normal(), -1.3 + random.uniform(),
                    random.uniform(), 7 * random.uniform()};
      const Stroke stroke = strokeFor(aim, falling);
      const Ball out = bouncedOnRubber(falling, stroke.normal, stroke.velocity);
      CHECK_NEAR(out.velocity.x, aim.forward_mps, 0.01);
      CHECK_NEAR(flyServe(out).bounces.at(0).before.position.x, aim.first_bounce_x_m, 0.01);
    }
  }

  void penaltiesRiseTowardsALegalServe() {
    double last = kNoMotionScore;
    for (const Vec3& velocity : {Vec3{0.2, 0, -2}, {6, 0, 1.5}, {1.5, 0, -1}, {9, 0, -0.3}, {5, 0, -2}}) {
      Rally rally{.flight = flyServe({{-1.5, 0, 0.3}, velocity, {}})};
      rally.verdict = judgeServe(rally.flight);
      QVERIFY(std::exchange(last, scoreOf(rally, ServeGoal::of(ServeKind::Speed))) <
              scoreOf(rally, ServeGoal::of(ServeKind::Speed)));
      QCOMPARE(last > 0, rally.verdict.legal());
    }
  }

  void goalsGiveWhatTheyName() {
    const NamedSpin top = namedSpin(bestOf(ServeKind::Topspin).ball),
                    back = namedSpin(bestOf(ServeKind::Backspin).ball),
                    side = namedSpin(bestOf(ServeKind::Sidespin).ball);
    QVERIFY(top.top > 300 && top.top > 2 * std::abs(top.side));
    QVERIFY(-back.top > 250 && -back.top > 2 * std::abs(back.side));
    QVERIFY(side.side > 300 && side.side > 2 * std::abs(side.top));
    QVERIFY(namedSpin(afterSecondBounce(bestOf(ServeKind::Backspin)).value()).top < 0);
  }

  void aTargetIsHitInDoubles() {
    SearchSettings settings = smallSearch(ServeKind::Placement, 200);
    settings.goal.aimAt(0.9, 0.4);
    settings.rules.doubles = true;
    const auto result = searchServes(serveRobot(), usualToss(), settings);
    CHECK_OK(result);
    const ServeFlight flight = flyServe(result->serves.front().ball);
    QVERIFY(judgeServe(flight, settings.rules).legal());
    CHECK_NEAR(norm(flight.bounces[1].before.position - Vec3{0.9, 0.4, kBallRadiusM}), 0, 0.15);
  }

  void aStoredServeIsAMotionThatTheRobotCanMakeAndThatGivesItsBall() {
    const auto library = parseLibrary(formatLibrary({{{bestOf(ServeKind::Topspin)}}}), "serves.json");
    CHECK_OK(library);
    const Serve& serve = library->serves.at(0).serve;
    CHECK_TEXT(motionId(serve.motion), serve.id);
    QVERIFY(verdictOf(serve).legal());
    CHECK_OK(checkLimits(serve.motion, serveRobot().limits));
    CHECK_OK(
        PlanChecker::make(*serveRobot().robot, serveRobot().racket, serveRobot().scene)->check(serve.motion));
    for (std::size_t j = 0; j < serve.joints.size(); ++j)
      CHECK_NEAR(serve.motion.end().q[j], serve.motion.start().q[j], 1e-6);
    CHECK_NEAR(norm(serveRobot().cup.toolPose(serve.motion.stateAt(serve.release_s).q).position -
                    serve.release.position),
               0, 1e-6);

    auto rehearsal = Rehearsal::make(serveRobot(), usualToss(), {});
    rehearsal->setMotion(serve.motion, serve.release);
    CHECK_NEAR(norm(rehearsal->play(serve.release).flight.start.velocity - serve.ball.velocity), 0, 1e-3);
    QVERIFY(!rehearsal->play(movedBy({0, 0.2, 0}, serve.release)).verdict.legal());
  }

  void theFileDoesNotDependOnTheNumberOfThreads() {
    const auto file = [](std::size_t threads) {
      SearchSettings settings = smallSearch(ServeKind::Speed, 60);
      settings.threads = threads;
      return formatSearch(settings, searchServes(serveRobot(), usualToss(), settings).value());
    };
    QVERIFY(file(1) == file(3));
  }

  void theServesOfOneSearchDiffer() {
    SearchSettings settings = smallSearch(ServeKind::Topspin, 200);
    settings.keep = 5;
    const std::vector<Serve> serves = searchServes(serveRobot(), usualToss(), settings).value().serves;
    QVERIFY(serves.size() >= 3);
    for (std::size_t i = 0; i < serves.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const Ball &a = serves[i].ball, &b = serves[j].ball;
        QVERIFY(norm(a.position - b.position) >= 0.5 || norm(a.velocity - b.velocity) >= 1.5 ||
                norm(a.spin - b.spin) >= 100);
      }
    }
  }

  void aWeakServeDoesNotWinByBeingSlightlyMoreDependable() {
    const Serve weak{.score = 6, .legal_rate = 1};
    QCOMPARE_GT(rankingScore({.score = 10.5, .legal_rate = 0.95}), rankingScore(weak));
    QCOMPARE_LT(rankingScore({.score = 8, .legal_rate = 0.8}), rankingScore(weak));
    QCOMPARE_LT(rankingScore({.score = 6.1, .legal_rate = 0.95}), rankingScore(weak));
    QCOMPARE(rankingScore({.score = 6, .legal_rate = 0.97}), rankingScore(weak));
  }

  void aSearchEndsWhenAskedAndRefusesBadSettings() {
    SearchSettings settings = smallSearch(ServeKind::Speed, 1000);
    settings.method = SearchMethod::Genetic;
    const auto result = searchServes(serveRobot(), usualToss(), settings,
                                     [](const SearchProgress& p) { return p.legal == 0; });
    CHECK_OK(result);
    QVERIFY(result->progress.candidates < 200);
    settings.goal.aimAt(-1, 0);
    CHECK_REFUSED(searchServes(serveRobot(), usualToss(), settings), "receiver's half");
  }

  void theLibraryVariesTheSpinAndDropsLosers() {
    ServeLibrary library;
    CHECK_REFUSED(library.chooseNext(), "no serve");
    Serve twin = bestOf(ServeKind::Topspin);
    twin.id = "twin";
    for (const Serve& serve :
         {bestOf(ServeKind::Topspin), twin, twin, bestOf(ServeKind::Backspin), bestOf(ServeKind::Sidespin)})
      library.add(serve);
    QCOMPARE(library.serves.size(), 4U);
    std::optional<SpinGroup> last;
    for (int i = 0; i < 20; ++i) {
      const SpinGroup group = spinGroupOf(library.chooseNext().value());
      QVERIFY(std::exchange(last, group) != group);
    }
    for (const LibraryEntry& kept : library.serves) CHECK_NEAR(kept.uses, 5, 1);

    CHECK_REFUSED(library.record("nobody", ServeResult::Ace), "no serve");
    for (int i = 0; i < 5; ++i) {
      QVERIFY(library.prune({.least_legal = 0}).empty());
      CHECK_OK(library.record("twin", i == 0 ? ServeResult::Ace : ServeResult::Lost));
    }
    CHECK_TEXT(joined(library.prune({.least_legal = 0}), ","), "twin");
    for (int i = 0; i < 10; ++i) QVERIFY(library.chooseNext()->id != "twin");
  }

  void aLibraryReadsAsPeopleEditIt() {
    const std::string clean = formatLibrary({{{bestOf(ServeKind::Topspin)}}});
    std::string typed = replaceAll(clean, "\"format\": 1", "// Mine\n\"format\": \"1\"");
    typed = replaceAll(replaceAll(typed, "\"kind\": \"", "\"kind\": \" "), "true\n}", "true,\n}");
    CHECK_TEXT(formatLibrary(parseLibrary(typed, "f").value()),
               formatLibrary(parseLibrary(clean, "f").value()));
    CHECK_REFUSED(parseLibrary("{\"serves\": [],\n" + clean.substr(1), "f"), "\"serves\" is given twice");
  }

  void aDamagedLibraryIsNamedAndLeftAlone() {
    const test::ScratchFolder folder;
    const std::string path = folder.path("serves.json");
    const auto add = [](ServeLibrary& library) {
      library.add(bestOf(ServeKind::Topspin));
      return library.record(bestOf(ServeKind::Topspin).id, ServeResult::Won);
    };
    CHECK_OK(changeLibrary(path, add));
    QCOMPARE(changeLibrary(path, add)->serves.at(0).won(), 2);
    const std::string damaged = replaceAll(*readFile(path, kMebibyte), "legal_rate", "rate");
    folder.write("serves.json", damaged);
    CHECK_REFUSED(changeLibrary(path, add), "serves[0].legal_rate is missing");
    QVERIFY(*readFile(path, kMebibyte) == damaged);
    CHECK_REFUSED(parseLibrary("{\n\"format\": 1,\nx", "f"), "f:3:");
    CHECK_REFUSED(parseLibrary("{\"format\": 2}", "f"), "newer");
  }
};

QTEST_APPLESS_MAIN(ServeTest)
#include "serve_test.moc"
