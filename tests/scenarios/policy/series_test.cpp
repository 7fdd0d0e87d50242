// Series of trials, and what becomes of a takeover. The numbers in comments are other projects' reports.

#include <set>

#include "core/analysis/json.h"
#include "core/analysis/selection.h"
#include "core/analysis/success_rates.h"
#include "core/analysis/trials.h"
#include "core/export/export.h"
#include "core/text/files.h"
#include "core/text/log.h"
#include "tests/scenarios/policy/policy_rig.h"
#include "tests/support/checks.h"
#include "tests/support/json.h"
#include "tests/support/program.h"

using namespace reins;
using namespace reins::test;

namespace {

void startTrial(Rig& rig) {
  rig.act(ScriptAction::Next);
  rig.wait(0.3);
  rig.press({Key::Enable, Key::Policy});
}

}  // namespace

class SeriesTest : public QObject {
  Q_OBJECT
 private slots:
  void initTestCase() { isolateUserFolders(); }

  void theStatisticsAreThePublishedOnes() {
    for (const auto& [successes, trials, lower, upper] :
         {std::tuple{8, 10, 49.0, 94.3}, {20, 20, 83.9, 100.0}, {45, 50, 78.6, 95.7}, {0, 20, 0.0, 16.1}}) {
      CHECK_NEAR(100 * wilsonInterval(successes, trials).lower, lower, 0.05);
      CHECK_NEAR(100 * wilsonInterval(successes, trials).upper, upper, 0.05);
    }
    QCOMPARE(mcNemarP(5, 0), 0.0625);
    QCOMPARE(mcNemarP(0, 6), 0.03125);
    CHECK_NEAR(mcNemarP(9, 2), 0.0654, 5e-5);
    QCOMPARE(mcNemarP(0, 0), 1.0);
    QCOMPARE(mcNemarP(500, 500), 1.0);
  }

  // LeRobot #3429 and Isaac-GR00T #137: a policy that stands still times out.
  void twoPoliciesAreComparedOnTheSameScenes() {
    const ScratchFolder folder;
    const std::string session = folder.path("s.reins");
    const std::string profile =
        folder.write("p.toml", "format = 1\nextends = \"drawer\"\n[goal]\nq_m = 0.06\n");
    const Finished run =
        runReins({"evaluate", "--robot", profile, "--policy", examplePolicy(), "--against",
                  standIn(R"(--step [0] --hello '{"name": "<idle>", "sha256": "c0ffee"}')"), "--trials", "6",
                  "--seed", "7", "--time-limit", "4", "--session", session});
    QVERIFY2(run.status == 0, run.err.c_str());
    const QJsonObject json = jsonIn(run.out);
    QCOMPARE(json["trials"].toInt(), 6);
    QCOMPARE(json["successes"].toInt(), 6);
    CHECK_NEAR(json["interval"][0].toDouble(), 0.6097, 1e-4);
    QCOMPARE(json["against"]["successes"].toInt(), 0);
    QCOMPARE(json["comparison"]["p"].toDouble(), 0.03125);

    const Session stored = Session::open(session).value();
    const Series series = seriesOf(stored).value().at(0);
    QCOMPARE(resultsJson(series)["results"], json["results"]);
    std::set<std::size_t> firsts;
    for (std::size_t i = 0; i < 12; i += 2) {
      firsts.insert(series.trials[i].policy);
      QCOMPARE(series.trials[i].policy + series.trials[i + 1].policy, 1U);
      QCOMPARE(series.trials[i + 1 - series.trials[i].policy].end, TrialEnd::TimeLimit);
      CHECK_CONTAINS(stored.attempts()[i].scene, "seed=" + std::to_string(7 + i / 2));
      QCOMPARE(stored.attempts()[i].scene, stored.attempts()[i + 1].scene);
    }
    QCOMPARE(firsts.size(), 2U);
    QCOMPARE(runReins({"verify", session}).status, 0);
    CHECK_OK(exportReport(session, folder.path("r.html"), false));
    const std::string report = readFile(folder.path("r.html"), 10 * kMebibyte).value();
    for (const char* part : {"c0ffee", "&lt;idle&gt;", "61.0 to 100.0 %", "p is 0.0312"})
      CHECK_CONTAINS(report, part);
  }

  void aPolicyThatDiesStillHasEveryTrialCounted() {
    const ScratchFolder folder;
    const Finished run = runReins({"evaluate", "--policy", standIn("--fault die"), "--trials", "3",
                                   "--session", folder.path("s.reins")});
    QCOMPARE(jsonIn(run.out)["trials"].toInt(), 3);
    QCOMPARE(jsonIn(run.out)["successes"].toInt(), 0);
    CHECK_CONTAINS(run.err,
                   "trial 3 of 3, scene 1000002: policy_failed: it ended with status 1: out of memory");
    CHECK_CONTAINS(readFile(userStateFolder() + "/reins.log", 10 * kMebibyte).value(),
                   "the stand-in has started");
  }

  void neitherTheLogNorInfoTellsWhichOfTwoPoliciesRuns() {
    const ScratchFolder folder;
    const ScopedLog log(folder.path(""));
    Rig rig;
    CHECK_OK(rig.backend().loadPolicies({standIn("--fault die"), standIn("--fault die")}));
    startedPolicies(rig.backend());
    rig.wait(0.02);
    const auto logUpToNote = [&](const std::string& note) {
      rig.backend().addNote(note);
      std::string text;
      (void)QTest::qWaitFor([&] {
        text = readFile(folder.path("reins.log"), kMebibyte).value();
        return text.find(note) != std::string::npos;
      });
      return text;
    };
    const std::size_t start = logUpToNote("before the series").size();
    CHECK_OK(rig.backend().startSeries({.trials = 2}));
    startTrial(rig);
    rig.wait(0.3);
    letGo(rig);
    QCOMPARE(rig.backend().policies().series->trials.at(0).end, TrialEnd::PolicyFailed);
    const std::string logged = logUpToNote("after a trial").substr(start);
    CHECK_CONTAINS(logged, "after a trial");
    QVERIFY2(logged.find("policy") == std::string::npos, logged.c_str());
    const auto infoHas = [&](const char* text) {
      return runReins({"info", rig.sessionPath(), "--json"}).out.find(text) != std::string::npos;
    };
    QTRY_VERIFY_WITH_TIMEOUT(infoHas("after a trial"), 30'000);
    QVERIFY(!infoHas("stand_in") && !infoHas("out of memory"));

    rig.backend().endSeries();
    rig.wait(0.02);
    CHECK_CONTAINS(logUpToNote("after the series"), "policy says: out of memory");
  }

  void anOperatorJudgesAndATakeoverIsAssisted() {
    Rig rig("so101");
    CHECK_TEXT(load(rig, standIn("--step [0.005]")), "");
    const auto series = [&] { return *rig.backend().policies().series; };
    CHECK_OK(rig.backend().startSeries({.trials = 4, .time_limit_ns = kSecond}));
    CHECK_REFUSED(rig.backend().loadPolicies({}), "during a series");
    runPolicy(rig, 0.2);
    QCOMPARE(rig.tick().policy.waits, PolicyWait::NoTrial);
    letGo(rig);
    for (const bool takes_over : {false, true}) {
      startTrial(rig);
      rig.wait(0.3);
      if (takes_over) rig.hold({Key::XMinus}, 0.1);
      rig.wait(1);
      QCOMPARE(series().phase, SeriesPhase::Verdict);
      QVERIFY(!commandsMotion(rig.tick()));
      letGo(rig);
      rig.tap(Press::VerdictYes);
    }
    startTrial(rig);
    rig.wait(0.3);
    rig.backend().endSeries();
    rig.wait(0.1);
    QCOMPARE(series().phase, SeriesPhase::Over);
    QVERIFY(!commandsMotion(rig.tick()));
    CHECK_OK(rig.backend().finish());
    for (const Series& each : {series(), seriesOf(Session::open(rig.sessionPath()).value()).value().at(0)}) {
      const PolicyScore score = scoreOf(each, 0);
      QCOMPARE(std::tuple(score.trials, score.successes, score.assisted), std::tuple(3, 1, 1));
    }
  }

  void exportsMarkOrCutOutTheCorrections() {
    Rig rig("format = 1\nextends = \"drawer\"\n[goal]\nq_m = 0.08\n");
    CHECK_TEXT(load(rig, examplePolicy()), "");
    for (const int takeovers : {2, 0}) {
      for (int i = 0; i < takeovers; ++i) {
        runPolicy(rig, 0.5);
        rig.hold({Key::XPlus}, 0.6);
        rig.release({Key::Policy});
      }
      runPolicy(rig, 6);
      letGo(rig);
      rig.act(ScriptAction::Next);
      rig.wait(0.3);
    }
    CHECK_OK(rig.backend().finish());
    const Session session = Session::open(rig.sessionPath()).value();
    CHECK_TEXT(outcomeName(session.attempts().at(0)) + " " + outcomeName(session.attempts().at(1)),
               "assisted success");
    const QJsonObject info = jsonIn(runReins({"info", rig.sessionPath(), "--json"}).out);
    QCOMPARE(info["attempts"][0]["outcome"].toString(), "assisted");
    QCOMPARE(info["attempts"][1]["outcome"].toString(), "success");

    const ScratchFolder folder;
    for (const ExportFormat format : {ExportFormat::Csv, ExportFormat::ShortCsv}) {
      CHECK_OK(exportSessions({{rig.sessionPath()}, format, folder.path("table"), true}));
      CHECK_CONTAINS(readFile(folder.path("table"), 10 * kMebibyte).value(), ",assisted,");
    }
    ExportRequest request{
        .sessions = {rig.sessionPath()}, .format = ExportFormat::LeRobot, .out = folder.path("set")};
    request.layout = Layout::Lean;
    CHECK_REFUSED(previewExport(request), "mixes");
    request.takeovers = TakeoverChoice::Corrections;
    const ExportSummary corrections = previewExport(request).value();
    QCOMPARE(corrections.episodes, 2);
    CHECK_NEAR(static_cast<double>(corrections.rows), 2 * 0.6 * 30, 2);
    CHECK_CONTAINS(corrections.entries[1].left_out, "nobody took over");

    request.takeovers = TakeoverChoice::Marked;
    QCOMPARE(exportSessions(request).value().episodes, 2);
    const auto meta = [&](const char* name) {
      return QJsonValue(jsonIn(readFile(folder.path("set/meta/") + name, kMebibyte).value()));
    };
    QCOMPARE(meta("info.json")["features"]["intervention"]["dtype"].toString(), "bool");
    const QJsonValue marked = meta("stats.json")["intervention"];
    CHECK_NEAR(marked["mean"][0].toDouble() * marked["count"][0].toDouble(), 2 * 0.6 * 30, 2);
    // openpi #814: a joint that never moves must not be scaled up.
    QCOMPARE(meta("stats.json")["observation.state"]["std"][7].toDouble(), 0.01);
  }
};

QTEST_GUILESS_MAIN(SeriesTest)
#include "series_test.moc"
