// The record says what happened, also to a later Reins.

#include <filesystem>

#include "core/analysis/report.h"
#include "core/analysis/verify.h"
#include "core/profile/profile_file.h"
#include "tests/scenarios/set_up.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace reins;
using test::faultCase;
using test::Rig;

class RecordTest : public QObject {
  Q_OBJECT

 private slots:
  // The stored session is of the same script, from the last Reins in which a reset did not free a back-off.
  void aSessionIsVerifiedByTheRulesThatItWasRecordedUnder() {
    const std::string stem = faultCase("wrong_back_off_gate1");
    const test::ScratchFolder folder;
    std::filesystem::copy_file(stem + ".reins", folder.path("old.reins"));
    Rig rig;
    rig.play(stem + ".csv");
    CHECK_OK(rig.backend().finish());

    for (const auto& [path, back_offs] : {std::pair{folder.path("old.reins"), 1}, {rig.sessionPath(), 2}}) {
      const Session session = Session::open(path).value();
      QCOMPARE(session.count(Reason::BackingOff).entries, back_offs);
      const Verification verified = verify(session).value();
      QVERIFY(verified.clean() && verified.ticks_replayed > 100);
    }
  }

  void aRefusedCommandIsRecordedAndNeedsARearm() {
    Rig rig;
    rig.press({Key::Enable, Key::XPlus});
    rig.wait(0.3);
    rig.backend().injectFault(Fault::Reboot);
    rig.wait(2);
    QCOMPARE(rig.tick().reason, Reason::RearmRequired);
    CHECK_OK(rig.backend().finish());

    const Session session = Session::open(rig.sessionPath()).value();
    const std::vector<Tick> ticks = session.ticks(session.rows()).value();
    const auto refused =
        std::ranges::find_if(ticks, [](const Tick& tick) { return tick.refusal.has_value(); });
    QVERIFY(refused != ticks.end() && refused->refusal == CommandRefusal::NotGreeted && !refused->ack_ns);
    QVERIFY(std::any_of(refused, refused + 5,
                        [](const Tick& tick) { return tick.reasons.has(Reason::CommandRefused); }));
    QVERIFY(verify(session).value().clean());
  }

  void corruptFramesAreInTheInfoAndTheReport() {
    Rig rig;
    rig.backend().injectFault(Fault::Noise);
    rig.wait(3);
    CHECK_OK(rig.backend().finish());
    const std::string count = std::to_string(rig.tick().corrupt_frames.value());
    QVERIFY(rig.tick().corrupt_frames > 5);
    CHECK_CONTAINS(test::runReins({"info", rig.sessionPath()}).out, count + " corrupt frames");
    CHECK_CONTAINS(test::runReins({"info", rig.sessionPath(), "--json"}).out, "\"corrupt_frames\": " + count);
    CHECK_CONTAINS(reportOf(Session::open(rig.sessionPath()).value()).value(),
                   ">" + count + "</td><td>clean");
  }

  void aChangeOfGoalOrSceneClosesTheOpenAttempt() {
    for (const auto& [change, closes] : {std::pair{"[goal]\nq_m = 0.1", true},
                                         {"[drawer]\nfriction_n = 0.7", true},
                                         {"[motion]\nlinear_mps = 0.01", false}}) {
      Rig rig;
      rig.hold({Key::XPlus}, 0.5);
      rig.wait(0.3);
      CHECK_OK(rig.backend().applyProfile(std::string("extends = 'drawer'\n") + change));
      rig.wait(0.5);
      QCOMPARE(rig.tick().latest_attempt.outcome, closes ? Outcome::Incomplete : Outcome::Open);
      QCOMPARE(rig.tick().attempt.has_value(), !closes);
      CHECK_OK(rig.backend().finish());
      QVERIFY(verify(Session::open(rig.sessionPath()).value()).value().clean());
    }
  }
};

QTEST_GUILESS_MAIN(RecordTest)
#include "record_test.moc"
