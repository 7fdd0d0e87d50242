// What users have stored opens whole for ever. Each folder here holds files as one version wrote them. Never
// change them: when a format grows, add a folder.

#include <QJsonDocument>
#include <algorithm>
#include <filesystem>

#include "core/analysis/profile_copy.h"
#include "core/analysis/trials.h"
#include "core/analysis/verify.h"
#include "core/export/export.h"
#include "core/leader/leader_table.h"
#include "core/profile/calibration.h"
#include "core/profile/profile_file.h"
#include "core/script/script.h"
#include "core/serve/serve_file.h"
#include "tests/support/checks.h"

using namespace reins;
using namespace reins::test;

namespace {

namespace fs = std::filesystem;

std::string storedPath(const std::string& name) { return sourceFolder() + "/tests/" + name; }

void addRows(const std::string& ending) {
  QTest::addColumn<QString>("path");
  for (const auto& entry : fs::recursive_directory_iterator(storedPath("core/stored"))) {
    if (entry.path().string().ends_with(ending))
      QTest::newRow(entry.path().lexically_relative(storedPath("core/stored")).c_str())
          << entry.path().c_str();
  }
}

/// With a TOML file's sections in the order of their names, since theirs means nothing.
QStringList linesOf(const std::string& text) {
  QStringList sections = QString::fromStdString(text).split("\n\n");
  std::stable_sort(sections.begin(), sections.end(), [](const QString& a, const QString& b) {
    return a.section('\n', 0, 0) < b.section('\n', 0, 0);
  });
  return sections.join('\n').split('\n', Qt::SkipEmptyParts);
}

/// The first line of the old text that the new one lacks. The new one may have more lines between them.
std::string firstLostLine(const std::string& old_text, const std::string& new_text) {
  const QStringList new_lines = linesOf(new_text);
  qsizetype at = -1;
  for (const QString& line : linesOf(old_text)) {
    at = new_lines.indexOf(line, at + 1);
    if (at < 0) return line.toStdString();
  }
  return {};
}

}  // namespace

class StoredFilesTest : public QObject {
  Q_OBJECT

 private slots:
  void aProfileKeepsEverySetting_data() { addRows(".profile.toml"); }
  void aProfileKeepsEverySetting() {
    QFETCH(const QString, path);
    const auto profile = loadProfile(path.toStdString());
    CHECK_OK(profile);
    CHECK_TEXT(firstLostLine(readFile(path.toStdString(), kMebibyte).value(), formatProfile(*profile)), "");
  }

  void aCalibrationKeepsEveryValue_data() { addRows(".calibration.toml"); }
  void aCalibrationKeepsEveryValue() {
    QFETCH(const QString, path);
    const auto calibration = loadCalibration(path.toStdString(), loadProfile("so101").value());
    CHECK_OK(calibration);
    CHECK_TEXT(
        firstLostLine(readFile(path.toStdString(), kMebibyte).value(), formatCalibration(*calibration)), "");
  }

  // A tare is stored only inside a session, beside the profile.
  void aTareKeepsEveryValue() {
    const ScratchFolder folder;
    fs::copy_file(storedPath("core/stored/leader_and_trials/leader.reins"), folder.path("copy"));
    Configuration stored = Session::open(folder.path("copy")).value().configuration(1).value();
    stored.tare = readFile(storedPath("core/stored/first_release/so101.tare.toml"), kMebibyte).value();
    const auto profile = profileOf(stored);
    CHECK_OK(profile);
    QCOMPARE(profile->tare, (std::vector{0.0, -0.03125, 0.012345678901234567, 0.004, -1e-05}));
    CHECK_TEXT(firstLostLine(stored.tare, formatTare(profile->tare)), "");
  }

  void aServeLibraryKeepsItsServesAndResults_data() { addRows("serves.json"); }
  void aServeLibraryKeepsItsServesAndResults() {
    QFETCH(const QString, path);
    const auto library = readLibrary(path.toStdString());
    CHECK_OK(library);
    QCOMPARE(library->serves.at(0).played(), 3);
    const auto inOneLayout = [](const std::string& json) {
      return QJsonDocument::fromJson(QByteArray::fromStdString(json))
          .toJson()
          .replace(",\n", "\n")
          .toStdString();
    };
    CHECK_TEXT(firstLostLine(inOneLayout(readFile(path.toStdString(), kMebibyte).value()),
                             inOneLayout(formatLibrary(*library))),
               "");
  }

  void aSessionVerifiesAndExports_data() {
    addRows(".reins");
    QTest::newRow("first release") << storedPath("cases/faults/wrong_back_off_gate1.reins").c_str();
  }
  void aSessionVerifiesAndExports() {
    QFETCH(const QString, path);
    const ScratchFolder folder;
    fs::copy_file(path.toStdString(), folder.path("copy"));
    const auto session = Session::open(folder.path("copy"));
    CHECK_OK(session);
    QVERIFY(!session->attempts().empty() && verify(*session).value().clean());
    QCOMPARE(exportSessions({{session->path()}, ExportFormat::Csv, folder.path("out")}).value().rows,
             session->rows().size());
  }

  void aStoredTrimStillCuts() {
    const ScratchFolder folder;
    fs::copy_file(storedPath("core/stored/tasks_and_trims/trimmed.reins"), folder.path("copy"));
    const ExportSummary summary = previewExport({{folder.path("copy")}, ExportFormat::LeRobot}).value();
    QCOMPARE(summary.entries.at(0).attempt.trim.from_ns, 200 * kMillisecond);
    QCOMPARE(summary.episodes, 1);
  }

  void aStoredComparisonKeepsItsPlanAndTrials() {
    const ScratchFolder folder;
    fs::copy_file(storedPath("core/stored/leader_and_trials/comparison.reins"), folder.path("copy"));
    const Series series = seriesOf(Session::open(folder.path("copy")).value()).value().at(0);
    QCOMPARE(series.plan.time_limit_ns, 100 * kMillisecond);
    QCOMPARE(series.policies.at(1), (PolicyIdentity{"python3 nudge.py second", "second", "c0ffee"}));
    QCOMPARE(series.trials.size(), 2U);
    QCOMPARE(series.trials[0].policy + series.trials[1].policy, 1U);
    for (const Trial& trial : series.trials)
      QVERIFY(trial.scene == 1'000'000 && trial.attempt && trial.end == TrialEnd::TimeLimit);
  }

  void aLeadersSessionKeepsItsCalibrationReadingsAndHistory() {
    const ScratchFolder folder;
    fs::copy_file(storedPath("core/stored/leader_and_trials/leader.reins"), folder.path("copy"));
    const Session session = Session::open(folder.path("copy")).value();
    const Profile profile = profileOf(session.configuration(1).value()).value();
    QCOMPARE(
        profile.leader.calibration,
        loadCalibration(storedPath("core/stored/first_release/so101.calibration.toml"), profile).value());
    const Attempt& attempt = session.attempts().at(0);
    const Tick first = session.tick(attempt.rows.first).value();
    QVERIFY(first.motion == Motion::Leader && std::isfinite(first.leader.sample.position[0]));
    CHECK_TEXT(attempt.task + ", " + attempt.notes.at(0) + ", " + attempt.exclusion.value(),
               "Wave, smooth, only a test");
    QCOMPARE(session.cameras().at(0).stored, 11);
  }

  void aLeadersTableAndAScriptMeanTheSame() {
    Profile profile = loadProfile("so101").value();
    profile.leader.port = storedPath("core/stored/leader_and_trials/wave.leader.csv");
    const LeaderTable table = LeaderTable::of(profile).value();
    CHECK_NEAR(table.at(kSecond / 2)[0], 0.2, 1e-12);
    CHECK_NEAR(table.at(kSecond / 2)[5], 0.8, 1e-12);
    QVERIFY(std::isnan(table.at(2 * kSecond)[1]));

    const auto steps = readScript(storedPath("core/stored/leader_and_trials/keys.script.csv")).value();
    QCOMPARE(steps.size(), 6U);
    QVERIFY(steps[1].time_ns == 100 * kMillisecond && std::get<Key>(steps[1].value) == Key::Enable);
  }
};

QTEST_GUILESS_MAIN(StoredFilesTest)
#include "stored_files_test.moc"
