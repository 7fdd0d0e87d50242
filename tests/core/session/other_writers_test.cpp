// Rows whose checksums are right and that this Reins did not write: an older or newer one's, or another
// program's.

#include <filesystem>
#include <limits>

#include "core/analysis/report.h"
#include "core/analysis/verify.h"
#include "core/text/sha256.h"
#include "core/text/text.h"
#include "tests/core/session/rig.h"
#include "tests/support/checks.h"

using namespace reins;
using namespace reins::test;
using namespace std::string_view_literals;

namespace {

constexpr std::int64_t kHuge = std::numeric_limits<std::int64_t>::max();

}  // namespace

class OtherWritersTest : public QObject {
  Q_OBJECT
 private slots:
  void init() {
    std::filesystem::copy_file(sourceFolder() + "/tests/core/session/format1/format1.reins", path_,
                               std::filesystem::copy_options::overwrite_existing);
  }

  void theFixtureOfFormatOneOpensAndContinues() {
    const Session session = read();
    QCOMPARE(session.attempts().size(), 2U);
    const Attempt& first = session.attempts()[0];
    QCOMPARE(first.outcome, Outcome::Success);
    CHECK_TEXT(first.task, "서랍을 \"끝까지\"\n열어라");
    CHECK_TEXT(first.notes.at(0), "smooth");
    CHECK_NEAR(must(session.tick(first.rows.last)).observation.scene.slide.q_m, 0.25, 0.005);
    QCOMPARE(session.attempts()[1].outcome, Outcome::Aborted);
    CHECK_TEXT(*session.attempts()[1].exclusion, "stopped on purpose");
    const Verification verified = must(verify(session));
    QVERIFY2(verified.clean(), verified.clean() ? "" : verified.findings[0].text.c_str());
    QCOMPARE(verified.attempts_judged, 2);

    Rig rig(path_, {.may_continue = true});
    rig.succeed();
    CHECK_OK(rig.close());
    QCOMPARE(tallyOf(read()).trainable, 2);
    QVERIFY(must(verify(read())).clean());
  }

  void newerSettingsAreNoDamage_data() {
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::newRow("key") << "[gate]\n" << "[gate]\nlater = 1\n";
    QTest::newRow("section") << "[gate]\n" << "[later]\n[gate]\n";
    QTest::newRow("choice") << "protocol = \"reins\"" << "protocol = \"later\"";
    QTest::newRow("format") << "format = 1" << "format = 2";
  }
  void newerSettingsAreNoDamage() {
    QFETCH(const QString, from);
    QFETCH(const QString, to);
    const std::string text =
        replaceAll(must(read().configuration(1)).profile, from.toStdString(), to.toStdString());
    runSql(path_,
           "INSERT INTO files VALUES ('" + sha256Hex(text) + "', '" + replaceAll(text, "'", "''") + "')");
    setCell(path_, "configurations", 1, "profile", std::string_view(sha256Hex(text)));

    QCOMPARE(read().attempts().size(), 2U);
    const auto verified = verify(read());
    CHECK_REFUSED(verified, "Use a newer Reins (the session's profile:");
    QCOMPARE(verified.error().kind, ErrorKind::Failed);  // So no export skips it as damaged.
    CHECK_REFUSED(reportOf(read()), "Use a newer Reins");
  }

  void aSpoiltCopyOfTheSettingsIsStillDamage() {
    runSql(path_, "UPDATE files SET content = replace(content, '[gate]', '[gaze]')");
    const Verification verified = must(verify(read()));
    QCOMPARE(verified.findings.at(0).kind, FindingKind::Damage);
    CHECK_CONTAINS(verified.findings.at(0).text, "its copy of the profile is damaged");
  }

  void newerWordsAreNoDamage() {
    setCell(path_, "ticks", 5, "reason", "LATER"sv);
    CHECK_REFUSED(verify(read()), "row 5 has the reason \"LATER\", which this Reins does not know");
    setCell(path_, "attempts", 2, "outcome", "later"sv);
    CHECK_REFUSED(Session::open(path_), "row 2 of the table attempts has the outcome \"later\"");
  }

  void anImpossibleTickIsDamage() {
    setCell(path_, "ticks", 3, "now_ns", kHuge);
    setCell(path_, "ticks", 4, "seq", -kHuge);
    setCell(path_, "ticks", 5, "force_n", std::numeric_limits<double>::infinity());
    setCell(path_, "ticks", 6, "force_n", "much"sv);
    setCell(path_, "ticks", 7, "controller_stamp_ns", kHuge);
    const Session session = read();
    for (const int row : {3, 4, 5, 6}) CHECK_REFUSED(session.tick(row), "is damaged or missing");
    QCOMPARE(must(session.tick(7)).observation.state.controller_stamp_ns, kHuge);
  }

  void anAttemptOutsideItsRunIsDamage() {
    setCell(path_, "attempts", 1, "run", std::int64_t{9});
    setCell(path_, "attempts", 2, "last_row", std::int64_t{1'000'000});
    QVERIFY(read().attempts().empty());
    QCOMPARE(read().damage().size(), 2U);
  }

  void aDamagedRowLeavesNothingInTheNext() {
    setCell(path_, "attempts", 1, "after_abort_stamp_ns", kHuge);
    const Session session = read();
    CHECK_TEXT(session.damage().at(0), "row 1 of the table attempts is damaged");
    QCOMPARE(session.attempts().at(0).outcome, Outcome::Aborted);
    QVERIFY(!session.attempts().at(0).confirmed_at_ns);
  }

  void impossibleRunsAreRefused() {
    setCell(path_, "runs", 1, "last_row", std::int64_t{1'000'000'000});
    CHECK_REFUSED(Session::open(path_), "lists 1000000000 ticks, and has no room for them");
    setCell(path_, "runs", 1, "first_row", std::int64_t{-5});
    CHECK_REFUSED(Session::open(path_), "the table runs is damaged");
  }

 private:
  Session read() const { return must(Session::open(path_)); }

  ScratchFolder folder_;
  std::string path_ = folder_.path("s.reins");
};

QTEST_GUILESS_MAIN(OtherWritersTest)
#include "other_writers_test.moc"
