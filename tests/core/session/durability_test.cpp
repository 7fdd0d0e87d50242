// A recording survives kills, moves, full disks and a recorder that falls behind.

#include <algorithm>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <random>

#include <sqlite3.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/analysis/verify.h"
#include "core/session/amend.h"
#include "core/session/rename.h"
#include "tests/core/session/rig.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace reins;
using namespace reins::test;

namespace {

/// Records successes until it is killed, and tells how many rows a reader has seen.
[[noreturn]] void recordForEver(const std::string& path, std::atomic<std::int64_t>& rows_seen) {
  alarm(60);
  Rig rig(path);
  rig.before_recording = [&](Tick& tick) {
    if (tick.seq % 4 == 0) usleep(1000);
    if (tick.seq % 100 == 0) rows_seen = must(Session::open(path)).rows().last;
  };
  while (true) rig.succeed();
}

/// For a check that gives up its rights, or that ends without closing its files.
bool holdsInAnotherProcess(const std::function<bool()>& check) {
  const pid_t child = fork();
  if (child == 0) _exit(check() ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  return status == 0;
}

}  // namespace

class DurabilityTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ScratchFolder> folder_;
  std::string path_;

  Session read() { return must(Session::open(path_)); }

  static void checkKilled(const std::string& path, std::int64_t rows_seen, int& interrupted) {
    const auto session = Session::open(path);
    QVERIFY2(session || rows_seen < 0, path.c_str());  // It may have died while creating the file.
    if (session) {
      QVERIFY(session->rows().last >= rows_seen && !session->beingWritten());
      QVERIFY(must(verify(*session)).clean());
      for (const Attempt& attempt : session->attempts()) {
        const bool last = &attempt == &session->attempts().back();
        const bool whole = attempt.rows.size() == 121;
        QVERIFY(whole || last);
        QCOMPARE(attempt.outcome, whole ? Outcome::Success : Outcome::Interrupted);
        interrupted += whole ? 0 : 1;
      }
    }
    Rig again(path, {.may_continue = true});
    again.succeed();
    const Session live = must(Session::open(path));
    for (const Attempt& attempt : session ? session->attempts() : std::vector<Attempt>()) {
      QCOMPARE(live.findAttempt(attempt.id)->outcome, attempt.outcome);
    }
    CHECK_OK(again.close());
    QCOMPARE(tallyOf(must(Session::open(path))).successes, (session ? tallyOf(*session).successes : 0) + 1);
  }

 private slots:
  void init() {
    folder_ = std::make_unique<ScratchFolder>();
    path_ = folder_->path("session.reins");
    drawerConfiguration();
  }

  void aHundredKillsLoseNothingFinished() {
    constexpr int kAtOnce = 10;
    using Seen = std::array<std::atomic<std::int64_t>, kAtOnce>;
    Seen& seen =
        *new (mmap(nullptr, sizeof(Seen), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) Seen;
    std::mt19937 random(4);
    int interrupted = 0;
    const int kills = std::max(100, qEnvironmentVariableIntValue("REINS_KILLS"));
    for (int round = 0; round < kills / kAtOnce; ++round) {
      folder_ = std::make_unique<ScratchFolder>();
      const auto pathOf = [&](int i) { return folder_->path(std::to_string(round * kAtOnce + i)); };
      std::array<pid_t, kAtOnce> children{};
      for (int i = 0; i < kAtOnce; ++i) {
        seen[i] = -1;
        children[i] = fork();
        QVERIFY(children[i] >= 0);
        if (children[i] == 0) recordForEver(pathOf(i), seen[i]);
      }
      for (int i = 0; i < kAtOnce; ++i) {
        // The first few die during start-up, and the others once they have written something.
        if (i >= 3) waitUntil([&] { return seen[i] > 0; });
        usleep(random() % (i < 3 ? 10'000 : 60'000));
        kill(children[i], SIGKILL);
      }
      for (const pid_t child : children) waitpid(child, nullptr, 0);
      for (int i = 0; i < kAtOnce && !QTest::currentTestFailed(); ++i)
        checkKilled(pathOf(i), seen[i], interrupted);
    }
    QVERIFY(interrupted > 30);
  }

  void aSessionThatIsMovedOrDeletedClosesTheGateAndLosesNothing_data() {
    QTest::addColumn<QString>("command");
    QTest::addColumn<QString>("survivor");
    QTest::newRow("renamed") << "mv day/s.reins day/t.reins" << "day/t.reins";
    QTest::newRow("moved") << "mv day/s.reins ." << "s.reins";
    QTest::newRow("folder renamed") << "mv day monday" << "monday/s.reins";
    QTest::newRow("deleted") << "rm day/s.reins" << "day/s-rescued.reins";
    QTest::newRow("deleted with its log") << "rm day/*" << "day/s-rescued.reins";
    QTest::newRow("log deleted") << "rm day/s.reins-wal" << "day/s.reins";
    QTest::newRow("replaced") << "echo > new && mv new day/s.reins" << "day/s-rescued.reins";
  }
  void aSessionThatIsMovedOrDeletedClosesTheGateAndLosesNothing() {
    QFETCH(const QString, command);
    QFETCH(const QString, survivor);
    std::filesystem::create_directory(folder_->path("day"));
    Rig rig(folder_->path("day/s.reins"));
    path_ = folder_->path(survivor.toStdString());
    rig.succeed();
    rig.hold(kPull, 100 * kMillisecond);
    QVERIFY(waitUntil([&] { return must(Session::open(rig.recorder().path())).attempts().size() == 2; }));
    QCOMPARE(runProgram("/bin/sh", {"-c", "cd \"$0\" && " + command.toStdString(), folder_->path("")}).status,
             0);
    QVERIFY(waitUntil([&] { return rig.recorder().faulted(); }));
    QCOMPARE(rig.step().reason, Reason::RecorderFault);
    QVERIFY(waitUntil([&] { return !rig.recorder().faulted(); }));
    QVERIFY(std::filesystem::equivalent(rig.recorder().path(), path_));

    QCOMPARE(runReins({"amend", path_, "1", "--note", "kept"}).status, 0);
    CHECK_CONTAINS(runReins({"info", path_}).out, "being written");
    rig.hold({}, 100 * kMillisecond);
    rig.press(Press::Reset);
    rig.press(Press::NextAttempt);
    rig.succeed();
    const std::int64_t ticks = rig.step().seq + 1;
    CHECK_OK(rig.close());
    QVERIFY(!std::filesystem::exists(path_ + "-wal"));
    QCOMPARE(read().rows().size(), ticks);
    QCOMPARE(tallyOf(read()).successes, 2);
    CHECK_TEXT(read().attempts().at(0).notes.at(0), "kept");
    QVERIFY(must(verify(read())).clean());
  }

  void anAmendmentRightAfterAMoveWaitsForTheRecorder() {
    Rig rig(path_);
    rig.succeed();
    QVERIFY(waitUntil([&] { return tallyOf(read()).successes == 1; }));
    const Session old_reader = read();
    rig.succeed();
    const std::string before = std::exchange(path_, folder_->path("moved.reins"));
    std::filesystem::rename(before, path_);
    CHECK_OK(amendAttempt(path_, 1, AmendmentKind::Note, "kept"));
    CHECK_OK(old_reader.ticks(old_reader.rows()));
    CHECK_OK(rig.close());
    QCOMPARE(read().attempts().size(), 2U);
    QCOMPARE(read().amendments().size(), 1U);
    QVERIFY(must(verify(read())).clean());
  }

  void aWantedRenameIsNoFaultAndReplacesNothing() {
    Rig rig(path_);
    rig.succeed();
    CHECK_REFUSED(renameSession(path_, folder_->write("taken", "mine")), "never replaced");
    const std::string before = std::exchange(path_, folder_->path("named.reins"));
    CHECK_OK(renameSession(before, path_));
    QVERIFY(waitUntil([&] { return std::filesystem::exists(rig.recorder().path()); }));
    QVERIFY(!rig.recorder().faulted());
    rig.succeed();
    CHECK_OK(rig.close());
    QCOMPARE(tallyOf(read()).trainable, 2);
  }

  void aCrashedSessionOnAReadOnlyDiskIsRead_data() {
    QTest::addColumn<bool>("with_index");
    QTest::newRow("as it was left") << true;
    QTest::newRow("copied with its log alone") << false;
  }
  void aCrashedSessionOnAReadOnlyDiskIsRead() {
    namespace fs = std::filesystem;
    QFETCH(const bool, with_index);
    QVERIFY(holdsInAnotherProcess([&]() -> bool {
      Rig rig(path_);
      rig.succeed();
      // What follows is then only in the log.
      waitUntil([&] { return tallyOf(read()).successes == 1; });
      rig.hold(kPull, 100 * kMillisecond);
      _exit(waitUntil([&] { return read().attempts().size() == 2; }) ? 0 : 1);
    }));
    if (!with_index) fs::remove(path_ + "-shm");
    for (const auto& entry : fs::directory_iterator(folder_->path("")))
      fs::permissions(entry, fs::perms{0444});
    fs::permissions(folder_->path(""), fs::perms{0555});
    const bool whole = holdsInAnotherProcess([&] {
      constexpr uid_t kNobody = 65534;
      if (getuid() == 0 && setuid(kNobody) != 0) return false;
      const auto session = Session::open(path_);
      if (!session) qInfo() << session.error().message.c_str();
      return session && session->attempts().size() == 2 &&
             session->attempts()[1].outcome == Outcome::Interrupted && must(verify(*session)).clean();
    });
    fs::permissions(folder_->path(""), fs::perms{0700});
    QVERIFY(whole);
  }

  void aSessionThatTheConsoleNamedGoesIfNothingMoved() {
    for (const Motion motion : {Motion::None, Motion::Retrace}) {
      const auto recorder =
          must(Recorder::open({.path = path_, .remove_if_nothing_moved = true}, drawerConfiguration()));
      recorder->record({.motion = motion, .recorded = true});
      CHECK_OK(recorder->close());
      QCOMPARE(std::filesystem::is_empty(folder_->path("")), motion == Motion::None);
    }
  }

  void aFullDiskClosesTheGateAndLosesNothingOnceThereIsRoom() {
    Rig rig(path_);
    rig.succeed();
    {
      const FullDisk full(0);
      rig.hold(kPull, 100 * kMillisecond);
      QVERIFY(waitUntil([&] { return rig.recorder().faulted(); }));
      QCOMPARE(rig.step().reason, Reason::RecorderFault);
      CHECK_CONTAINS(rig.recorder().problem(), "has room");
      QVERIFY2(!rig.recorder().problem().starts_with(path_), "the cause comes first");
      QVERIFY(rig.recorder().problem().find("Success") == std::string::npos);
    }
    QVERIFY(waitUntil([&] { return !rig.recorder().faulted(); }));
    CHECK_TEXT(rig.recorder().problem(), "");
    QCOMPARE(rig.step().reason, Reason::ResetRequired);
    const std::int64_t ticks = rig.step().seq + 1;
    CHECK_OK(rig.close());
    QCOMPARE(read().rows().size(), ticks);
    QCOMPARE(read().attempts().at(1).outcome, Outcome::Aborted);
    QVERIFY(must(verify(read())).clean());
  }

  void ticksThatCannotWaitAreAGap() {
    Rig rig(path_);
    {
      const FullDisk full(0);
      rig.hold({}, 220 * kSecond);
    }
    QVERIFY(waitUntil([&] { return !rig.recorder().faulted(); }));
    const std::int64_t ticks = rig.step().seq + 1;
    CHECK_OK(rig.close());
    const Session session = read();
    QCOMPARE(session.gaps().size(), 1U);
    const Gap gap = session.gaps()[0];
    QCOMPARE(session.rows().size() + gap.ticks, ticks);
    QCOMPARE(must(session.tick(gap.after_row)).seq + 1, gap.first_seq);
    QCOMPARE(must(session.tick(gap.after_row + 1)).seq - 1, gap.last_seq);
  }

  void aDiskThatStaysFullKeepsWhatCameBefore() {
    Rig rig(path_);
    rig.succeed();
    rig.hold(kPull, 100 * kMillisecond);
    const std::int64_t rows = rig.step().seq + 1;
    QVERIFY(waitUntil([&] { return read().rows().last == rows; }));
    {
      const FullDisk full(0);
      rig.step();
      CHECK_REFUSED(rig.close(), "The last 2 ticks could not be saved");
      QVERIFY(!Recorder::open({folder_->path("new")}, drawerConfiguration()));
      QVERIFY(!std::filesystem::exists(folder_->path("new")));
    }
    QCOMPARE(read().attempts().at(0).outcome, Outcome::Success);
    QCOMPARE(read().attempts().at(1).outcome, Outcome::Interrupted);
    QVERIFY(must(verify(read())).clean());
  }

  void aRecorderThatFallsBehindClosesTheGate() {
    Rig rig(path_, {.virtual_time = false});
    sqlite3* other = nullptr;
    sqlite3_open(path_.c_str(), &other);
    sqlite3_busy_timeout(other, 30'000);
    QCOMPARE(sqlite3_exec(other, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr), SQLITE_OK);
    rig.hold(kPull, Recorder::kMaxBacklogNs);
    QCOMPARE(rig.step().reason, Reason::Ok);
    QCOMPARE(rig.step().reason, Reason::RecorderFault);
    QVERIFY(!rig.recorder().problem().empty());
    rig.hold(kPull, 220 * kSecond);
    sqlite3_close(other);

    QVERIFY(waitUntil([&] { return rig.step().reason != Reason::RecorderFault; }));
    const std::int64_t ticks = rig.step().seq + 1;
    CHECK_OK(rig.close());
    const Session session = read();
    std::int64_t lost = 0;
    for (const Gap& gap : session.gaps()) lost += gap.ticks;
    QVERIFY(lost > 0);
    QCOMPARE(session.rows().size() + lost, ticks);
    QCOMPARE(session.attempts().at(0).outcome, Outcome::Aborted);
    const Verification verified = must(verify(session));
    QCOMPARE(verified.findings.size(), session.gaps().size());
    QCOMPARE(verified.findings.at(0).kind, FindingKind::Gap);
  }
};

QTEST_GUILESS_MAIN(DurabilityTest)
#include "durability_test.moc"
