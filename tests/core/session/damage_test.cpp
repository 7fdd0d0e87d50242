// A session that was changed after it was written: what is damage is named, and the rest is still read.

#include <algorithm>
#include <random>
#include <set>

#include "core/analysis/verify.h"
#include "core/session/amend.h"
#include "core/text/files.h"
#include "tests/core/session/rig.h"
#include "tests/support/checks.h"

using namespace reins;
using namespace reins::test;

namespace {

/// All that can be read of a session, line by line. Damage leaves lines out.
struct Reading {
  bool damaged = false;
  std::set<std::string> lines;

  explicit Reading(const std::string& path) {
    const auto session = Session::open(path);
    damaged = !session || !session->damage().empty();
    if (!session) return;
    for (const Attempt& attempt : session->attempts()) {
      lines.insert(formatDouble(attempt.last_q_m) + std::string(nameOf(attempt.recorded_outcome)) +
                   std::to_string(attempt.id) + " " + std::to_string(attempt.rows.last));
    }
    for (const Amendment& amendment : session->amendments()) lines.insert(amendment.text);
    for (const StoredEvent& stored : session->events()) lines.insert(stored.event.text);
    const auto copy = session->configuration(1);
    if (copy) lines.insert(copy->urdf + copy->profile);
    const auto read = session->forEachRow(session->rows(), [&](std::span<const Cell> cells, std::int64_t) {
      std::size_t hash = 0;
      for (const Cell& cell : cells) hash = hash * 31 + std::hash<Cell>()(cell);
      lines.insert(std::to_string(hash));
      return Result<>();
    });
    damaged = damaged || !copy || !read;
  }
};

}  // namespace

class DamageTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ScratchFolder> folder_;
  std::string path_;

  Session read() { return must(Session::open(path_)); }

  std::string recordSample(int successes) {
    Rig rig(path_);
    rig.event(EventKind::Task, kAwkwardText);
    for (int i = 0; i < successes; ++i) rig.succeed();
    must(rig.close());
    must(amendAttempt(path_, 1, AmendmentKind::Exclude, "dropped the handle"));
    return must(readFile(path_, 64 * kMebibyte));
  }

 private slots:
  void init() {
    folder_ = std::make_unique<ScratchFolder>();
    path_ = folder_->path("session.reins");
  }

  void damageIsNamedAndNeverReadAsData() {
    const std::string whole = recordSample(2);
    const Reading truth(path_);
    QVERIFY(!truth.damaged);
    std::mt19937 random(7);
    int named = 0;
    for (int trial = 0; trial < 400; ++trial) {
      // Pages begin with their structure and end with their rows. Between those, most of a small table is
      // empty.
      constexpr std::size_t kPage = 16'384;
      const std::size_t page = random() % (whole.size() / kPage) * kPage;
      const std::size_t at =
          page + std::array{random() % 16, kPage - 1 - random() % 200, random() % kPage}[trial % 3];
      std::string bytes = whole;
      if (trial % 10 == 0) {
        bytes.resize(at);
      } else if (trial % 10 == 1) {
        bytes.replace(at, 4096, 4096, '\0');
      } else {
        bytes[at] = static_cast<char>(bytes[at] ^ 1 << random() % 8);
      }
      const Reading reading(folder_->write("damaged", bytes));
      const std::string where = "trial " + std::to_string(trial) + ", byte " + std::to_string(at);
      QVERIFY2(
          std::includes(truth.lines.begin(), truth.lines.end(), reading.lines.begin(), reading.lines.end()),
          where.c_str());
      QVERIFY2(reading.damaged || reading.lines == truth.lines, where.c_str());
      named += reading.damaged ? 1 : 0;
    }
    QVERIFY(named > 200);
  }

  void aFileCutShortKeepsItsEarlierAttempts() {
    const std::string whole = recordSample(4);
    const std::string cut = folder_->write("cut", whole.substr(0, whole.size() - 50'000));
    const Session session = must(Session::open(cut));
    CHECK_CONTAINS(session.damage().at(0), "cut short");
    CHECK_OK(session.ticks(session.attempts().at(2).rows));
    CHECK_REFUSED(session.ticks(session.attempts().at(3).rows), "is damaged or missing");
    const Verification verified = must(verify(session));
    CHECK_CONTAINS(verified.findings.back().text, "in attempt 4");
    QCOMPARE(verified.attempts_judged, 3);
    CHECK_REFUSED(Recorder::open({cut, true}, drawerConfiguration()), "not added to");
    CHECK_REFUSED(amendAttempt(cut, 1, AmendmentKind::Include), "not added to");
    QVERIFY(must(readFile(cut, 64 * kMebibyte)) == whole.substr(0, whole.size() - 50'000));
  }

  void anEditByAnotherProgramShows() {
    recordSample(1);
    runSql(path_,
           "UPDATE ticks SET force_n = 0 WHERE id = 9; DELETE FROM ticks WHERE id = 20;"
           "UPDATE attempts SET outcome = 'aborted'");
    CHECK_CONTAINS(read().damage().at(0), "row 1 of the table attempts");
    CHECK_REFUSED(read().ticks({1, 15}), "row 9 ");
    CHECK_REFUSED(read().ticks({10, 30}), "row 20 ");
  }

  void whatALaterVersionAddsDoesNoHarm() {
    recordSample(1);
    runSql(path_,
           "ALTER TABLE ticks ADD COLUMN later real; ALTER TABLE attempts ADD COLUMN later text;"
           "CREATE TABLE later (id integer PRIMARY KEY)");
    Rig rig(path_, {.may_continue = true});
    rig.succeed();
    CHECK_OK(rig.close());
    QVERIFY(must(verify(read())).clean());
  }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "damage_test.moc"
