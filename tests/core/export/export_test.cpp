// What every export promises. tests/readers checks the content of each format.

#include "core/export/export.h"

#include <QDateTime>
#include <filesystem>
#include <map>
#include <set>

#include "core/session/amend.h"
#include "core/text/table.h"
#include "tests/core/session/rig.h"
#include "tests/support/checks.h"
#include "tests/support/json.h"
#include "tests/support/program.h"

using namespace reins;
using namespace reins::test;
namespace fs = std::filesystem;

namespace {

std::string contentOf(const std::string& path) { return must(readFile(path, 64 * kMebibyte)); }

std::string causesIn(const ExportSummary& summary) {
  std::string causes;
  for (const auto& entry : summary.entries) causes += entry.left_out + "|";
  return causes;
}

/// The JSON types that were seen at each place, such as "$.attempts[].id".
using JsonTypes = std::map<std::string, std::set<std::string>>;

void noteTypes(const QJsonValue& value, const std::string& place, JsonTypes& types) {
  // In the order of QJsonValue::Type.
  constexpr std::array kNames{"null", "bool", "number", "string", "array", "object"};
  types[place].insert(kNames.at(value.type()));
  for (const auto& element : value.toArray()) noteTypes(element, place + "[]", types);
  for (const QString& key : value.toObject().keys())
    noteTypes(value[key], place + "." + key.toStdString(), types);
}

/// Each field of the first release's manifest that was not seen, or was seen with another type.
std::vector<std::string> changedFields(JsonTypes types) {
  std::vector<std::string> changed;
  const std::string list = contentOf(sourceFolder() + "/tests/core/export/manifest_format1.txt");
  for (const QString& line : QString::fromStdString(list).split('\n', Qt::SkipEmptyParts)) {
    if (line.startsWith('#')) continue;
    const QStringList parts = line.split(' ');
    for (QString field : parts.mid(2)) {
      const bool may_be_null = field.endsWith('?');
      const std::string place = (parts[0] + "." + field.remove('?')).toStdString();
      if (may_be_null) types[place].erase("null");
      if (types[place] != std::set{parts[1].toStdString()}) changed.push_back(place);
    }
  }
  return changed;
}

}  // namespace

class ExportTest : public QObject {
  Q_OBJECT

  ScratchFolder sessions_;
  std::string mixed_;  // A success, an abort, a success through a silence, and one that is excluded.
  std::string by_hand_;
  std::unique_ptr<ScratchFolder> output_;

  ExportRequest request(ExportFormat format) { return {{mixed_}, format, output_->path("out")}; }
  bool nothingWritten() { return fs::is_empty(output_->path("")); }

 private slots:
  void initTestCase() {
    Rig rig(mixed_ = sessions_.path("mixed"));
    rig.event(EventKind::Task, kAwkwardText);
    rig.succeed();
    rig.jam();
    rig.hold(kPull, 200 * kMillisecond);
    rig.silent = true;
    rig.hold(kPull, 100 * kMillisecond);
    rig.silent = false;
    rig.succeed();
    rig.succeed();
    CHECK_OK(rig.close());
    CHECK_OK(amendAttempt(mixed_, 4, AmendmentKind::Exclude, "clumsy"));

    Rig real(by_hand_ = sessions_.path("by hand"));
    real.plant = Plant::Hardware;
    real.driver = Driver::Human;
    real.succeed();
    CHECK_OK(real.close());
  }

  void init() { output_ = std::make_unique<ScratchFolder>(); }

  void theDefaultSelectionSaysWhatItLeavesOut() {
    const ExportSummary summary = must(exportSessions(request(ExportFormat::LeRobot)));
    CHECK_TEXT(causesIn(summary), "|outcome is aborted|invalid ticks: STATE_STALE|excluded: clumsy|");
    const QJsonObject manifest = jsonIn(contentOf(output_->path("out/meta/reins_manifest.json")));
    QCOMPARE(manifest["success_rate"].toDouble(), 0.75);
    QCOMPARE(manifest["left_out"][2]["reason"].toString(), "excluded: clumsy");
    QCOMPARE(manifest["attempts"][1]["faults"][0].toString(), "jam");
    QCOMPARE(manifest["sessions"][0]["configurations"][0]["profile_sha256"].toString().size(), 64);
    QCOMPARE(jsonIn(contentOf(output_->path("out/meta/info.json")))["total_frames"].toInteger(),
             summary.rows);
  }

  void aGapSplitsOrExcludes() {
    ExportRequest wider = request(ExportFormat::LeRobot);
    wider.rule = SelectionRule{.keep_invalid = true, .keep_excluded = true};
    QCOMPARE(must(previewExport(wider)).entries.at(2).episodes, 2);
    wider.gaps = GapChoice::Exclude;
    CHECK_CONTAINS(causesIn(must(previewExport(wider))),
                   "|outcome is aborted|gap: no fresh observation at seq");
    QVERIFY(nothingWritten());
  }

  void anEmptySelectionIsExplained() {
    ExportRequest none = request(ExportFormat::Robomimic);
    none.rule = SelectionRule{.attempts = {2}};
    CHECK_REFUSED(exportSessions(none), "attempt 2: outcome is aborted");
    none.rule->attempts = {9};
    CHECK_REFUSED(exportSessions(none), "has no attempt 9");
    QVERIFY(nothingWritten());
  }

  void mixingKindsTakesAnOption() {
    for (const ExportFormat format : allValues<ExportFormat>()) {
      ExportRequest both{{mixed_, by_hand_}, format, output_->path(std::string(nameOf(format)))};
      CHECK_REFUSED(exportSessions(both), "mixes human on hardware with script on simulator");
      both.rule = SelectionRule{.plants = {Plant::Hardware}};
      QCOMPARE(must(previewExport(both)).selected, 1);
      both.rule = SelectionRule{};
      both.mix_kinds = true;
      QCOMPARE(must(exportSessions(both)).selected, 2);
    }
    const Table table = must(Table::read(output_->path("csv"), {"session", "plant"}));
    CHECK_TEXT(table.text(table.rows().back(), "session"), "2");
    CHECK_TEXT(table.text(table.rows().back(), "plant"), "hardware");
  }

  void unlikeSessionsAreNotMerged() {
    Configuration other = drawerConfiguration();
    other.joints[0].prismatic = true;
    const auto recorder = must(Recorder::open({sessions_.path("other")}, other));
    ExportRequest both = request(ExportFormat::Csv);
    both.sessions.push_back(recorder->path());
    CHECK_REFUSED(exportSessions(both), "cannot be merged");
    both.sessions[1] = sessions_.path("./mixed");
    CHECK_REFUSED(exportSessions(both), "given twice");
  }

  void aCopyBesideItsOriginalIsWarnedOf() {
    ExportRequest both = request(ExportFormat::Csv);
    const auto recorder = must(Recorder::open({sessions_.path("another")}, drawerConfiguration()));
    both.sessions.push_back(recorder->path());
    QVERIFY(must(previewExport(both)).warnings.empty());
    fs::copy_file(mixed_, both.sessions[1] = sessions_.path("backup"));
    CHECK_CONTAINS(joined(must(previewExport(both)).warnings, "|"), "backup: is a copy of " + mixed_);
  }

  void csvHasEveryTickAndNoFormula() {
    CHECK_OK(exportSessions(request(ExportFormat::Csv)));
    const Table table = must(Table::read(output_->path("out"), {"attempt",        "seq",
                                                                "now_ns",         "dt_ns",
                                                                "enable",         "keys",
                                                                "reason",         "input_stamp_ns",
                                                                "state_stamp_ns", "proposed_vx",
                                                                "sent_vx",        "sent_ns",
                                                                "ack_ns",         "tool_x",
                                                                "tool_y",         "tool_z",
                                                                "tool_vx",        "object_q",
                                                                "object_v",       "force_n",
                                                                "force_source",   "next_state_stamp_ns"}));
    QCOMPARE(std::ssize(table.rows()), must(Session::open(mixed_)).rows().size());
    CHECK_TEXT(table.text(table.rows()[0], "attempt"), "");
    CHECK_TEXT(table.text(table.rows()[2], "task"), "'" + kAwkwardText);
    CHECK_TEXT(table.text(table.rows()[2], "goal_joint1"), "");
    QCOMPARE(jsonIn(contentOf(output_->path("out.json")))["columns"][3]["clock"].toString(), "ClockA");
  }

  void theShortTableCountsFromEachAttemptsStart() {
    CHECK_OK(exportSessions(request(ExportFormat::ShortCsv)));
    const Table table =
        must(Table::read(output_->path("out"), {"attempt", "time_s", "utc", "sent_vx_mps", "kind"}));
    const Session session = must(Session::open(mixed_));
    const Attempt& first = session.attempts().at(0);
    const auto& second = table.rows().at(static_cast<std::size_t>(first.rows.size()));
    CHECK_TEXT(table.text(table.rows().at(1), "time_s"), "0.010000");
    CHECK_TEXT(table.text(second, "attempt"), "2");
    CHECK_TEXT(table.text(second, "time_s"), "0.000000");
    CHECK_TEXT(table.text(second, "sent_vx_mps"), "0.020000");
    CHECK_TEXT(table.text(second, "kind"), "script on simulator");
    const QString utc = QString::fromStdString(std::string(table.text(second, "utc")));
    QCOMPARE(QDateTime::fromString(utc, Qt::ISODateWithMs).toMSecsSinceEpoch(),
             session.runs()[0].utcOf(session.attempts().at(1).start_ns) / kMillisecond);
    const QJsonArray columns = jsonIn(contentOf(output_->path("out.json")))["columns"].toArray();
    QCOMPARE(columns.size(), 16);
    QCOMPARE(columns[6]["frame"].toString(), "tool");
  }

  void nothingIsReplacedUnasked() {
    for (const ExportFormat format : allValues<ExportFormat>()) {
      init();
      ExportRequest again = request(format);
      CHECK_OK(exportSessions(again));
      CHECK_REFUSED(exportSessions(again), "--overwrite");
      again.overwrite = true;
      CHECK_OK(exportSessions(again));
      QVERIFY(!exportSessions(again, {.cancelled = [] { return true; }}));
      QVERIFY(fs::exists(again.out));

      again.out = by_hand_;
      CHECK_REFUSED(exportSessions(again), "is a session");
      again.out = sessions_.path(".");
      QVERIFY(!exportSessions(again));
      again.out = fs::path(mixed_).parent_path();
      CHECK_REFUSED(exportSessions(again), "never replaced");
      again.out = output_->path("absent/out");
      CHECK_REFUSED(exportSessions(again), "Choose a folder that exists");
    }
    init();
    output_->write("out.json", "mine");
    CHECK_REFUSED(exportSessions(request(ExportFormat::Csv)), "out.json: exists");
  }

  void overwritingADatasetLosesNothingElse() {
    ExportRequest again = request(ExportFormat::LeRobot);
    again.overwrite = true;
    CHECK_OK(exportSessions(again));
    for (const std::string name : {"README.md", "notes.json", "meta/notes.txt", "data/policy.ckpt"}) {
      const std::string mine = output_->write("out/" + name, "mine");
      CHECK_REFUSED(exportSessions(again), "holds " + name);
      QVERIFY(fs::remove(mine));
    }
    // Without its manifest, it is like a dataset that LeRobot recorded.
    QVERIFY(fs::remove(again.out + "/meta/reins_manifest.json"));
    CHECK_REFUSED(exportSessions(again), "not a dataset that Reins exported");
  }

  void theFilesBesideASessionAreNeverReplaced() {
    ExportRequest onto = request(ExportFormat::Mcap);
    onto.overwrite = true;
    for (const char* suffix : {"-wal", "-shm", "-lock"}) {
      onto.out = mixed_ + suffix;
      CHECK_REFUSED(exportSessions(onto), "is part of a session");
    }
    onto.out = output_->path("door-lock");
    CHECK_OK(exportSessions(onto));
  }

  void cancellingOrAFullDiskLeavesNothing() {
    for (const ExportFormat format : allValues<ExportFormat>()) {
      ExportRequest all = request(format);
      all.rule = SelectionRule::everything();
      std::vector<double> shares;
      const auto note = [&](double share) { shares.push_back(share); };
      const auto late = [&] { return shares.size() == (isForTraining(format) ? 3U : 1U); };
      CHECK_REFUSED(exportSessions(all, {note, late}), "cancelled");
      QVERIFY(nothingWritten());
      {
        const FullDisk full(40'000);
        CHECK_REFUSED(exportSessions(all), all.out);
      }
      QVERIFY(nothingWritten());

      shares.clear();
      CHECK_OK(exportSessions(all, {note}));
      QVERIFY(std::is_sorted(shares.begin(), shares.end()) && shares.size() > 2 && shares.back() == 1);
      init();
    }
  }

  void damageStopsAnExportUnlessSkipped() {
    const std::string damaged = sessions_.path("damaged");
    fs::copy_file(mixed_, damaged);
    runSql(damaged, "UPDATE ticks SET sent_vx = 1 WHERE id = 50");
    for (const ExportFormat format : allValues<ExportFormat>()) {
      init();
      ExportRequest salvage{{damaged}, format, output_->path("out")};
      CHECK_REFUSED(exportSessions(salvage), "row 50 is damaged or missing. --skip-damaged");
      QVERIFY(nothingWritten());
      salvage.rule = SelectionRule::everything();
      salvage.skip_damaged = true;
      const ExportSummary summary = must(exportSessions(salvage));
      CHECK_CONTAINS(summary.entries.at(0).left_out, "damaged");
      QCOMPARE(summary.selected, 3);
    }
  }

  void aSessionIsExportedWhileWritten() {
    const std::string path = sessions_.path("live");
    Rig rig(path);
    rig.succeed();
    rig.hold(kPull, 100 * kMillisecond);
    QVERIFY(waitUntil([&] { return must(Session::open(path)).attempts().size() == 2; }));
    for (const ExportFormat format : allValues<ExportFormat>()) {
      const ExportRequest live{{path}, format, output_->path(std::string(nameOf(format)))};
      const ExportSummary summary = must(exportSessions(live, {[&](double) { rig.hold({}, kSecond); }}));
      QCOMPARE(summary.entries.at(1).attempt.outcome, Outcome::Open);
    }
    CHECK_OK(rig.close());
  }

  void theFixtureOfFormatOneExports() {
    const std::string path = sessions_.path("format1");
    fs::copy_file(sourceFolder() + "/tests/core/session/format1/format1.reins", path);
    for (const ExportFormat format : allValues<ExportFormat>()) {
      const ExportSummary summary =
          must(exportSessions({{path}, format, output_->path(std::string(nameOf(format)))}));
      QCOMPARE(summary.selected, isForTraining(format) ? 1 : 2);
    }
  }

  // Reins never reads a manifest back, so this takes the place of a fixture. Together, the exports fill every
  // list.
  void theManifestKeepsEveryFieldOfFormatOne() {
    const std::string flawed = output_->path("flawed");
    Rig rig(flawed, {.judge = JudgeKind::Operator});
    rig.hold(kPull, 100 * kMillisecond);
    rig.step(60 * kMillisecond);
    rig.hold(kPull, 100 * kMillisecond);
    rig.event(EventKind::Note, "a stall");
    rig.press(Press::VerdictYes);
    rig.press(Press::NextAttempt);
    {
      const FullDisk full(0);
      rig.hold({}, 220 * kSecond);
    }
    QVERIFY(waitUntil([&] { return !rig.recorder().faulted(); }));
    CHECK_OK(rig.close());
    const std::string damaged = output_->path("damaged");
    fs::copy_file(mixed_, damaged);
    runSql(damaged, "UPDATE attempts SET outcome = 'aborted' WHERE id = 3");
    const std::string filmed = output_->path("filmed");
    fs::copy_file(sourceFolder() + "/tests/core/stored/leader_and_trials/leader.reins", filmed);

    const SelectionRule narrow{.attempts = {1}, .plants = {Plant::Simulator}, .drivers = {Driver::Script}};
    JsonTypes types;
    for (ExportRequest each :
         {ExportRequest{.sessions = {mixed_}, .rule = narrow, .trim = {.max_pause_ns = kSecond}},
          ExportRequest{.sessions = {flawed}, .gaps = GapChoice::Split},
          ExportRequest{.sessions = {damaged}, .skip_damaged = true},
          ExportRequest{.sessions = {filmed}, .rule = SelectionRule::everything()}}) {
      const ScratchFolder folder;
      each.format = ExportFormat::LeRobot;
      each.out = folder.path("set");
      CHECK_OK(exportSessions(each));
      const QJsonObject manifest = jsonIn(contentOf(each.out + "/meta/reins_manifest.json"));
      QCOMPARE(manifest["manifest_format"].toInt(), 1);
      noteTypes(manifest, "$", types);
    }
    CHECK_TEXT(joined(changedFields(types), " "), "");
  }

  void sessionsMergeByColumnName() {
    const std::string old = output_->path("old");
    fs::copy_file(sourceFolder() + "/tests/core/session/format1/format1.reins", old);
    runSql(old, "DELETE FROM columns WHERE name = 'camera_lost'");
    for (const auto& sessions : {std::vector{old, mixed_}, std::vector{mixed_, old}}) {
      for (const ExportFormat format : allValues<ExportFormat>()) {
        const ExportRequest both{sessions, format, output_->path(std::string(nameOf(format))), true};
        QCOMPARE(must(exportSessions(both)).selected, isForTraining(format) ? 2 : 6);
      }
      // The old session lacks columns at the end, and now one in the middle too.
      const Table table = must(Table::read(output_->path("csv"), {"session", "camera_lost", "force_source"}));
      for (const auto& row : {table.rows().front(), table.rows().back()}) {
        const bool is_old = sessions[table.text(row, "session") == "1" ? 0 : 1] == old;
        CHECK_TEXT(table.text(row, "camera_lost"), is_old ? "" : "0");
      }
      CHECK_TEXT(table.text(table.rows().back(), "force_source"), "simulated");
    }
  }

  void oneNameWithTwoMeaningsIsRefused() {
    const std::string other = output_->path("other");
    fs::copy_file(by_hand_, other);
    setCell(other, "columns", 4, "unit", std::string_view("ms"));
    CHECK_REFUSED(previewExport({{mixed_, other}}), "they declare the column now_ns differently");
  }

  void theCommandsSayWhatTheyDid() {
    const std::string path = output_->path("copy.reins");
    fs::copy_file(mixed_, path);
    CHECK_TEXT(runReins({"amend", path, "4", "--include"}).out, "Attempt 4: success, fit for training\n");
    CHECK_CONTAINS(runReins({"amend", path, "2", "--verdict", "yes"}).err, "cannot change this outcome");
    QCOMPARE(runReins({"amend", path, "1", "--note", "\x1b[2Jtwo\nlines"}).status, 0);
    CHECK_CONTAINS(runReins({"info", path}).out, "Note on attempt 1:  [2Jtwo\\nlines\n");

    const QJsonObject info = jsonIn(runReins({"info", path, "--json"}).out);
    QCOMPARE(info["attempts"][0]["ticks"].toInt(), 121);
    QCOMPARE(info["attempts"][1]["outcome"].toString(), "aborted");
    QCOMPARE(info["attempts"][1]["after_abort"]["object"].toString(), "held");
    QCOMPARE(info["reasons"]["CONTACT_LIMIT"]["entries"].toInt(), 1);
    CHECK_CONTAINS(runReins({"export", path, "--format", "csv", "--trainable", "--dry-run"}).out,
                   "selected: 2, ticks: 242");
    QCOMPARE(runReins({"report", path}).status, 0);
    CHECK_CONTAINS(contentOf(output_->path("copy.html")), "Successes: 3 of 4");
    QCOMPARE(runReins({"verify", path}).status, 0);
    runSql(path, "DELETE FROM ticks WHERE id = 7");
    QCOMPARE(runReins({"verify", path}).status, 1);

    const std::vector<std::vector<std::string>> mistakes{
        {"info", output_->path("absent")},
        {"info", output_->write("empty", "")},
        {"verify", output_->path("copy.html")},
        {"report", path},
        {"amend", path, "1"},
        {"export", mixed_, "--format", "xlsx", "--dry-run"},
        {"export", mixed_, "--format", "csv"},
        {"export", mixed_, "--format", "csv", "--fps", "30", "--dry-run"},
        {"export", mixed_, "--format", "lerobot", "--fps", "0", "--dry-run"},
        {"export", mixed_, "--format", "lerobot", "--outcome", "good", "--dry-run"}};
    for (const auto& arguments : mistakes) {
      const Finished run = runReins(arguments);
      QVERIFY2(run.status == 2 && run.out.empty() && !run.err.empty(), joined(arguments, " ").c_str());
    }
  }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
