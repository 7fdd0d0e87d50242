#include <filesystem>

#include "core/analysis/profile_copy.h"
#include "core/session/amend.h"
#include "core/text/files.h"
#include "core/text/sha256.h"
#include "tests/core/session/rig.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/checks.h"

using namespace reins;
using namespace reins::test;

class RecorderTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ScratchFolder> folder_;
  std::string path_;

  Session read() { return must(Session::open(path_)); }

 private slots:
  void init() {
    folder_ = std::make_unique<ScratchFolder>();
    path_ = folder_->path("a b%20?#세션.reins");
  }

  void everyColumnComesBack() {
    Rig rig(path_);
    std::vector<Tick> written;
    rig.before_recording = [&](Tick& tick) { written.push_back(tick); };
    rig.succeed();
    rig.silent = true;
    rig.hold(kPull, 100 * kMillisecond);
    CHECK_OK(rig.close());

    const Session session = read();
    const std::vector<Tick> ticks = must(session.ticks(session.rows()));
    QCOMPARE(ticks.size(), written.size());
    for (const Column& column : tickColumns(session.joints())) {
      std::string a, b;
      for (std::size_t i = 0; i < ticks.size(); ++i) {
        QVERIFY2(column.read(ticks[i], a) == column.read(written[i], b), column.declaration().name.c_str());
      }
    }
    QVERIFY(!ticks.back().ack_ns);
    QVERIFY(std::isnan(ticks.back().action.joint_goal[0]));
  }

  void attemptsSayWhatHappened() {
    Rig rig(path_);
    rig.jam();
    rig.succeed();
    rig.hold(kPull, 100 * kMillisecond);
    CHECK_OK(rig.close());

    const Session session = read();
    QCOMPARE(session.attempts().size(), 3U);
    const Attempt& jammed = session.attempts()[0];
    QCOMPARE(jammed.outcome, Outcome::Aborted);
    QCOMPARE(jammed.rows, (RowRange{3, 23}));
    QVERIFY(jammed.faults == FaultSet{Fault::Jam});
    QVERIFY(jammed.plants == EnumSet<Plant>{Plant::Simulator});
    QVERIFY(jammed.drivers == EnumSet<Driver>{Driver::Script});
    CHECK_NEAR(jammed.last_q_m, 0.234, 1e-9);
    CHECK_NEAR(jammed.after_abort.force_n, 8, 1e-5);
    CHECK_NEAR(jammed.after_abort.speed_mps, 0, 1e-5);
    QVERIFY(jammed.after_abort.contact == Contact::Held);

    const Attempt& retry = session.attempts()[1];
    QCOMPARE(retry.outcome, Outcome::Success);
    QCOMPARE(retry.episode, 1);
    QCOMPARE(retry.retry, 1);
    QCOMPARE(session.attempts()[2].outcome, Outcome::Incomplete);
    QCOMPARE(session.attempts()[2].episode, 2);
    QCOMPARE(session.count(Reason::Ok).entries, 3);
    QCOMPARE(session.count(Reason::ContactLimit).ticks, 10);
  }

  void onlyAFlawInTheWorkSpoilsAnAttempt() {
    Rig rig(path_, {.judge = JudgeKind::Operator});
    for (const bool stall : {true, false}) {
      for (const bool moves_again : {true, false}) {
        rig.hold(kPull, 100 * kMillisecond);
        rig.hold({}, 20 * kMillisecond);
        if (stall) rig.step(kMaxTickStepNs + 1);
        rig.silent = !stall;
        rig.hold({}, 100 * kMillisecond);
        rig.silent = false;
        rig.hold({}, 20 * kMillisecond);
        if (moves_again) rig.hold(kPull, 100 * kMillisecond);
        rig.press(Press::VerdictYes);
        rig.press(Press::NextAttempt);
      }
    }
    CHECK_OK(rig.close());

    // The second time as in a session that does not store the work, which is then found in the ticks.
    for (const bool stored : {true, false}) {
      for (int id = 1; id <= 4 && !stored; ++id) setCell(path_, "attempts", id, "work_end_ns", {});
      const Session session = read();
      const auto flawsOf = [&](std::size_t i) {
        return must(workOf(session, session.attempts().at(i))).flaws;
      };
      QVERIFY(flawsOf(0) == Flaws{.stall = true});
      QVERIFY(flawsOf(2) == Flaws{.invalid = {Reason::StateStale}});
      QVERIFY(!flawsOf(1).any() && !flawsOf(3).any());
      const AttemptTally tally = tallyOf(session);
      QVERIFY(tally.successes == 4 && tally.trainable == 2 && tally.stalls);
    }
  }

  void whatFollowsAnAbortInSilenceIsUnknown() {
    Rig rig(path_);
    rig.hold(kPull, 100 * kMillisecond);
    rig.silent = true;
    rig.press(Press::Stop);
    rig.hold({}, kSecond);
    CHECK_OK(rig.close());
    const Aftermath after = read().attempts().at(0).after_abort;
    QVERIFY(!after.stamp_ns && !after.contact && std::isnan(after.speed_mps) && std::isnan(after.force_n));
  }

  void ticksThatAreNotKeptAreCounted() {
    Rig rig(path_);
    rig.before_recording = [](Tick& tick) { tick.recorded = tick.seq < 5; };
    rig.hold({}, kSecond);
    CHECK_OK(rig.close());
    QCOMPARE(read().rows().size(), 5);
    QCOMPARE(read().count(Reason::InputReleased).ticks, 100);
    QVERIFY(read().gaps().empty());
  }

  void recordingAllocatesNothing() {
    Rig rig(path_, {.virtual_time = false});
    const Tick tick = rig.step();
    const std::size_t before = allocationCount();
    for (int i = 0; i < 10'000; ++i) {
      rig.recorder().record(tick);
      (void)rig.recorder().faulted();
    }
    QCOMPARE(allocationCount(), before);
  }

  void refusesWhatItWouldHarm() {
    const Configuration& drawer = drawerConfiguration();
    const std::string notes = folder_->write("notes.txt", "precious, and longer than nothing at all");
    CHECK_REFUSED(Recorder::open({notes}, drawer), "--continue");
    CHECK_REFUSED(Recorder::open({notes, true}, drawer), "not a Reins session");
    CHECK_TEXT(must(readFile(notes, 100)), "precious, and longer than nothing at all");
    runSql(folder_->path("other.db"), "CREATE TABLE t (x)");
    CHECK_REFUSED(Recorder::open({folder_->path("other.db"), true}, drawer), "not a Reins session");
    CHECK_REFUSED(Recorder::open({folder_->path("absent/s.reins")}, drawer), "cannot be written");
    CHECK_REFUSED(Recorder::open({folder_->path("")}, drawer), "is not a file");

    Rig rig(path_);
    rig.step();
    std::filesystem::create_symlink(path_, folder_->path("link"));
    CHECK_REFUSED(Recorder::open({folder_->path("link"), true}, drawer), "another Reins is recording");
    Configuration other = drawer;
    other.joints.pop_back();
    CHECK_REFUSED(rig.recorder().configure(other), "one set of joints");
    CHECK_OK(rig.close());
    CHECK_REFUSED(Recorder::open({path_, true}, other), "was recorded with the joints");
    QCOMPARE(read().rows().size(), 1);
  }

  void aRunWithNoTickLeavesNothing() {
    CHECK_OK(Recorder::open({path_}, drawerConfiguration()));
    QVERIFY(std::filesystem::is_empty(folder_->path("")));
  }

  void continuesWhereItLeftOff() {
    Rig first(path_);
    first.succeed();
    first.jam();
    CHECK_OK(first.close());
    const std::int64_t rows = read().rows().last;

    Rig second(path_, {.may_continue = true});
    const Continuation from = second.recorder().continuation();
    QCOMPARE(from.next_seq, rows);
    QCOMPARE(from.configuration, 1);
    QCOMPARE(from.latest_attempt.id, 2);
    QCOMPARE(from.latest_attempt.outcome, Outcome::Aborted);
    QCOMPARE(from.tally.attempts, 2);
    QCOMPARE(from.tally.trainable, 1);
    second.succeed();
    CHECK_OK(second.close());

    const Session session = read();
    QCOMPARE(session.runs().size(), 2U);
    QCOMPARE(session.attempts().at(2).run, 2);
    QCOMPARE(session.attempts().at(2).retry, 1);
    QCOMPARE(session.count(Reason::Ok).entries, 3);
    QCOMPARE(must(session.tick(rows + 1)).seq, rows);
  }

  void keepsACopyOfEachConfiguration() {
    Rig rig(path_);
    rig.step();
    Configuration tared = drawerConfiguration();
    tared.tare = "efforts = [0, 0, 1, 0, 0, 0, 0, 0]";
    tared.meshes = {{"package://arm/base.stl", std::string("\0\1\2\xff", 4)}};
    QCOMPARE(must(rig.recorder().configure(tared)), 2);
    QCOMPARE(must(rig.recorder().configure(drawerConfiguration())), 1);
    CHECK_OK(rig.close());

    const Session session = read();
    CHECK_TEXT(session.configurations().at(1).tare, sha256Hex(tared.tare));
    CHECK_TEXT(session.configurations().at(1).urdf, sha256Hex(tared.urdf));
    QVERIFY(session.configurations()[0].meshes != session.configurations()[1].meshes);
    const Configuration copy = must(session.configuration(2));
    QVERIFY(copy.meshes.at(0).bytes == tared.meshes[0].bytes);
    QCOMPARE(must(profileOf(copy)).goal->q_m, 0.25);
    CHECK_TEXT(must(configurationOf(must(profileOf(copy)))).profile, tared.profile);
  }

  void eventsFindTheirAttempts() {
    Rig rig(path_);
    rig.succeed();
    rig.event(EventKind::Note, kAwkwardText);
    rig.event(EventKind::Scene, "seed 4");
    rig.hold(kPull, 50 * kMillisecond);
    rig.event(EventKind::Task, kAwkwardText);
    rig.succeed();
    rig.event(EventKind::Task, std::string("bad \xff\0 bytes", 12));
    rig.succeed();
    CHECK_OK(rig.close());

    const std::vector<Attempt> attempts = read().attempts();
    CHECK_TEXT(attempts.at(0).task, drawerConfiguration().task);
    CHECK_TEXT(attempts.at(0).notes.at(0), kAwkwardText);
    CHECK_TEXT(attempts.at(0).scene, "");
    CHECK_TEXT(attempts.at(1).task, kAwkwardText);
    CHECK_TEXT(attempts.at(1).scene, "seed 4");
    CHECK_TEXT(attempts.at(2).task, "bad \ufffd\ufffd bytes");
  }

  void aCorrectedVerdictKeepsTheFirst() {
    Rig rig(path_, {.judge = JudgeKind::Operator});
    rig.hold(kPull, 50 * kMillisecond);
    rig.press(Press::VerdictYes);
    rig.press(Press::VerdictNo);
    rig.press(Press::NextAttempt);
    rig.jam();
    rig.hold(kPull, 50 * kMillisecond);
    CHECK_OK(rig.close());
    QCOMPARE(read().attempts().at(0).outcome, Outcome::Incomplete);
    QCOMPARE(read().attempts().at(2).outcome, Outcome::Unconfirmed);

    for (const int id : {1, 2, 3}) CHECK_OK(amendAttempt(path_, id, AmendmentKind::VerdictYes));
    const std::vector<Attempt> attempts = read().attempts();
    QVERIFY(attempts[0].verdicts == (std::vector{true, false, true}));
    QCOMPARE(attempts[0].outcome, Outcome::Success);
    QCOMPARE(attempts[1].outcome, Outcome::Aborted);
    QCOMPARE(attempts[2].outcome, Outcome::Success);
  }

  void isReadAndAmendedWhileWritten() {
    Rig rig(path_);
    rig.succeed();
    rig.hold(kPull, 50 * kMillisecond);
    const std::int64_t rows = rig.step().seq + 1;
    QVERIFY(waitUntil([&] { return read().rows().last == rows; }));
    const Session live = read();
    QVERIFY(live.beingWritten());
    QCOMPARE(live.attempts().at(1).outcome, Outcome::Open);

    CHECK_OK(amendAttempt(path_, 1, AmendmentKind::VerdictNo));
    CHECK_OK(amendAttempt(path_, 1, AmendmentKind::Exclude, kAwkwardText));
    CHECK_REFUSED(amendAttempt(path_, 1, AmendmentKind::Exclude, " "), "needs a reason");
    CHECK_REFUSED(amendAttempt(path_, 2, AmendmentKind::VerdictYes), "still open");
    CHECK_REFUSED(amendAttempt(path_, 3, AmendmentKind::Note, "x"), "has no attempt 3");
    CHECK_REFUSED(amendAttempt(path_, 1, AmendmentKind::Note, std::string(70'000, 'x')), "limit");
    rig.succeed();
    CHECK_OK(rig.close());

    QCOMPARE(std::ssize(must(live.ticks({1, 1'000'000}))), live.rows().size());
    QCOMPARE(read().attempts().at(0).outcome, Outcome::Success);
    CHECK_TEXT(*read().attempts().at(0).exclusion, kAwkwardText);
    QCOMPARE(tallyOf(read()).trainable, 1);
    CHECK_OK(amendAttempt(path_, 1, AmendmentKind::Include));
    QCOMPARE(tallyOf(read()).trainable, 2);
    QCOMPARE(read().amendments().size(), 3U);
  }

  void findsTheTickAtATime() {
    Rig rig(path_);
    rig.hold({}, kSecond);
    CHECK_OK(rig.close());
    const Session session = read();
    const Nanos now_ns = must(session.tick(37)).now_ns;
    QCOMPARE(must(session.rowAt(now_ns, session.rows())), 37);
    QCOMPARE(must(session.rowAt(now_ns - 1, session.rows())), 36);
    QCOMPARE(must(session.rowAt(0, session.rows())), 1);
    QCOMPARE(must(session.rowAt(2 * now_ns, session.rows())), 100);
    session.closeFile();
    QCOMPARE(must(session.ticks({1, 100}, 10)).back().seq, 90);
  }

  void refusesANewerFormatByName() {
    Rig rig(path_);
    rig.step();
    CHECK_OK(rig.close());
    runSql(path_, "PRAGMA user_version = 2");
    CHECK_REFUSED(Session::open(path_), "format 2");
    CHECK_REFUSED(Recorder::open({path_, true}, drawerConfiguration()), "format 2");
  }
};

QTEST_GUILESS_MAIN(RecorderTest)
#include "recorder_test.moc"
