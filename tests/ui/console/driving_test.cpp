// The control pad, and what the Drive page says.

#include <QDialog>
#include <QMenu>
#include <QToolTip>
#include <QTreeView>

#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/ui/console/virtual_console.h"
#include "ui/plots/plot_panel.h"
#include "ui/scene/scene_view.h"
#include "ui/setup/first_jog_hint.h"

using namespace reins;
using test::nearlyOpen;
using test::VirtualConsole;

namespace {

const ScanCode kW = keyNamed("W").value();

class PaintCounter : public QObject {
 public:
  explicit PaintCounter(QWidget& widget) { widget.installEventFilter(this); }
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    paints += event->type() == QEvent::Paint ? 1 : 0;
    return false;
  }
  int paints = 0;
};

}  // namespace

class DrivingTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { test::isolateUserFolders(); }

  void theConsoleDemonstratesAPickAndTicksItsConditions() {
    VirtualConsole console(parseProfile("extends = 'so101-pick'\ncameras = []", "pick.toml").value());
    console.pass(1);
    CHECK_CONTAINS(console.shown("Task"), "3/4 conditions met. Not yet: cube inside bowl");
    QVERIFY(console.choose("Demonstrate the task"));
    console.drive("G", 2);
    QCOMPARE(console.tick().stillness, Stillness::Standstill);
    QCOMPARE(console.tick().driver, Driver::Script);
    console.drive("G", 16);
    QCOMPARE(console.tick().latest_attempt.outcome, Outcome::Success);
    CHECK_CONTAINS(console.shown("Task"), "4/4");
  }

  void aKeyCountsOnlyFromAFreshPress() {
    KeyState keys;
    QVERIFY(!keys.press(kW));
    keys.gainFocus(ScanCodes().set(kW));
    QVERIFY(!keys.press(kW));
    QVERIFY(keys.keys().empty());
    keys.release(kW);
    QVERIFY(keys.press(kW));
    QVERIFY(!keys.press(kW));
    QVERIFY(keys.keys() == KeySet{Key::XPlus});
    keys.keepOnly({});
    QVERIFY(keys.keys().empty());
    QVERIFY(!keys.press(100'000));
    keys.release(100'000);

    keys.press(50);  // Both Shift keys.
    keys.press(62);
    keys.release(50);
    QVERIFY(keys.keys() == KeySet{Key::Slow});
    keys.loseFocus();
    QVERIFY(keys.keys().empty());
  }

  void theHintAndTheGaugeLeadThroughAnAttempt() {
    VirtualConsole console(nearlyOpen());
    CHECK_CONTAINS(console.shown("First steps"), "Hold Space");
    CHECK_CONTAINS(console.shown("Task"), "30.0 mm to go");
    console.hold({"Space", "W"});
    console.pass(1.4);
    CHECK_CONTAINS(console.shown("Task"), "LET GO");
    CHECK_CONTAINS(console.shown("Pressed, sent, acknowledged, observed"),
                   "Space+W \nSent: +20.0 mm/s X\nAcknowledged: accepted");
    console.release({"W", "Space"});
    console.pass(0.6);
    CHECK_CONTAINS(console.strip(), "Attempt 1: success");
    CHECK_CONTAINS(console.strip(), "press Enter");
    CHECK_CONTAINS(console.strip(), "standstill observed");
    CHECK_CONTAINS(console.shown("This session"), "trainable: 1");
    console.tap("Enter");
    QVERIFY(!console.tick().awaiting_next);
    QVERIFY(!console.find("First steps"));
    QVERIFY(!VirtualConsole().find("First steps"));
  }

  void theFirstJogIsPracticeAndKeepsItsStepWhenSettingsAreApplied() {
    FirstJogHint::request();
    VirtualConsole console(loadProfile("so101").value());
    console.pass(1);
    console.hold({"Space", "W"});
    console.pass(0.3);
    CHECK_CONTAINS(console.shown("First jog"), "Press Esc");
    QVERIFY(console.tick().practice);
    console.backend->stop();
    console.release({"W", "Space"});
    console.pass(0.5);
    console.tap("R");
    QCOMPARE(console.backend->snapshot().tally.attempts, 0);
    CHECK_CONTAINS(console.shown("First jog"), "to park");
    Profile changed = console.window.profile();
    changed.target_attempts = 10;
    QVERIFY(console.window.adopt(changed, {}));
    EVENTUALLY((console.pass(0.02), console.strip().find("in force") != std::string::npos));
    CHECK_CONTAINS(console.shown("First jog"), "to park");
    console.drive("S", 0.3);
    QCOMPARE(console.backend->snapshot().tally.attempts, 1);

    CHECK_OK(console.backend->finish());
    const Session session = console.session();
    const std::vector<Tick> ticks = session.ticks(session.rows()).value();
    for (const Reason reason : {Reason::Ok, Reason::OperatorStop})
      QVERIFY(std::ranges::any_of(ticks,
                                  [&](const Tick& tick) { return tick.reason == reason && !tick.attempt; }));

    // The hint is still wanted, and another window knows nothing of this one's step.
    VirtualConsole next(loadProfile("so101").value());
    next.pass(1);
    CHECK_CONTAINS(next.shown("First jog"), "slow jog");
    QVERIFY(next.click("Close the hint"));
    next.pass(0.05);
    QVERIFY(!next.tick().practice);
  }

  void theFirstJogSparesAnOpenAttemptAndYieldsToWork() {
    VirtualConsole console(loadProfile("so101").value());
    console.pass(1);
    console.drive("W", 0.2);
    FirstJogHint::request();
    QVERIFY(console.window.adopt(console.window.profile(), {}));
    EVENTUALLY((console.pass(0.02), console.tick().practice && !console.tick().attempt));
    QCOMPARE(console.tick().latest_attempt.outcome, Outcome::Unconfirmed);
    console.pass(1);
    console.drive("W", 0.2);
    QCOMPARE(console.backend->snapshot().tally.attempts, 1);
    console.tap("Enter");
    console.pass(1);
    console.drive("W", 0.2);
    QCOMPARE(console.backend->snapshot().tally.attempts, 2);
    QVERIFY(console.click("Close the hint"));
  }

  void noVerdictChangesAnAbortedAttempt() {
    VirtualConsole console(loadProfile("so101").value());
    console.pass(1);
    console.drive("W", 0.3);
    console.backend->stop();
    console.pass(0.5);
    console.tap("R");
    CHECK_TEXT(console.shown("Task"), "aborted No verdict can change that.");
    console.tap("Y");
    CHECK_CONTAINS(console.strip(), "The attempt stays aborted");
  }

  void aRepeatingKeyDoesNotRepaintThePad() {
    VirtualConsole console;
    console.hold({"Space"});
    QCoreApplication::processEvents();
    PaintCounter pad(console.window.pad());
    for (int presses = 0; presses < 5; ++presses) {
      console.hold({"W"});
      QCoreApplication::processEvents();
      QCOMPARE(pad.paints, 1);
    }
  }

  void aLossOfFocusIsLoggedOnlyIfEnableWasHeld() {
    VirtualConsole console;
    console.turnTo("Events");
    const QAbstractItemModel* log = console.find<QTreeView>("Events")->model();
    const auto logged_after_a_loss = [&] {
      console.find("Note")->setFocus();
      console.pass(0.3);
      console.window.pad().setFocus();
      console.pass(0.1);
      return log->match(log->index(0, 1), Qt::DisplayRole, "FOCUS_LOST", -1).size();
    };
    QCOMPARE(logged_after_a_loss(), 0);
    console.hold({"Space", "W"});
    QCOMPARE(logged_after_a_loss(), 1);
  }

  void repeatsChordsAndLostReleasesMoveNothing() {
    VirtualConsole console;
    console.hold({"Space"});
    console.send(QEvent::KeyPress, kW, {}, true);
    console.send(QEvent::KeyPress, kW, Qt::ControlModifier);
    console.send(QEvent::KeyPress, kW);
    QCOMPARE(console.tick().reason, Reason::Idle);
    console.release({"W"});
    console.hold({"W"});
    console.send(QEvent::KeyRelease, kW, {}, true);
    QCOMPARE(console.tick().reason, Reason::Ok);

    console.find("Note")->setFocus();
    console.pass(0.02);
    QCOMPARE(console.tick().reason, Reason::FocusLost);
    console.window.pad().setFocus();
    console.send(QEvent::KeyPress, kW, {}, true);
    QVERIFY(console.tick().intent.keys.empty());
  }

  void aPressThatWaitedOutAStallIsDropped() {
    VirtualConsole console;
    console.backend->waitUntil(console.backend->nowNs() + 600 * kMillisecond);
    console.pass(0.02);
    console.hold({"Space", "W"});
    QVERIFY(console.tick().intent.keys.empty());
  }

  void whileEnableIsHeldNothingOpensAndNothingChanges() {
    VirtualConsole console;
    console.tap("-");
    console.hold({"Space", "W"});
    console.tap("=");
    console.pass(0.3);
    CHECK_NEAR(console.tick().action.jog.v_WT_T.linear.x, 0.015, 1e-9);
    console.window.menu(ConsoleWindow::Menu::Robot).actions().first()->trigger();
    QVERIFY(!QApplication::activeModalWidget());
    Profile faster = console.window.profile();
    faster.motion.linear_mps = 0.1;
    console.window.adopt(faster, {});
    QCOMPARE(console.backend->profile().motion.linear_mps, 0.02);

    // Nor does the mouse take the keys, wherever it clicks on the page.
    for (const char* name : {"3D view", "Top", "Frames", "Zoom in", "Task", "Panels"}) {
      QTest::mouseClick(console.window.windowHandle(), Qt::LeftButton, {},
                        console.find(name)->mapTo(&console.window, QPoint(10, 10)));
      console.pass(0.02);
      QVERIFY2(console.tick().reason == Reason::Ok, name);
    }
  }

  void theToolTipOfTheStripGoesWithItsState() {
    VirtualConsole console;
    QHelpEvent pointing(QEvent::ToolTip, {}, {});
    QApplication::sendEvent(console.find("State of the gate"), &pointing);
    QVERIFY(QToolTip::isVisible() && QToolTip::text().contains("Ready"));
    console.hold({"Space", "W"});
    QTRY_VERIFY_WITH_TIMEOUT(!QToolTip::isVisible(), 5000);  // By itself it stays for 10 s.
  }

  void aStopKeepsItsCauseOnTheScreen() {
    VirtualConsole console;
    console.hold({"Space", "W"});
    console.backend->waitUntil(console.backend->nowNs() + 300 * kMillisecond);
    console.pass(0.3);
    CHECK_CONTAINS(console.strip(), "Stopped by INPUT_STALE");
    CHECK_CONTAINS(console.strip(), "the limit is 100 ms");
    QTest::mousePress(console.find("Stop"), Qt::LeftButton);
    console.pass(0.1);
    CHECK_CONTAINS(console.strip(), "Stopped by OPERATOR_STOP");
    console.tap("R");
    CHECK_CONTAINS(console.strip(), "Reset refused: keys are held");
    CHECK_CONTAINS(console.shown("Reasons"), "OPERATOR_STOP: 1 / 1");
  }

  void aJamSaysHowToBackOffAndSilenceSaysUnknown() {
    VirtualConsole console;
    console.backend->injectFault(Fault::Jam);
    console.drive("W", 1);
    CHECK_CONTAINS(console.strip(), "the limit is 5.00 N");
    CHECK_CONTAINS(console.strip(), "hold Space and B to back off");
    console.backend->injectFault(Fault::Silence);
    console.pass(0.3);
    CHECK_CONTAINS(console.strip(), "STATE_STALE");
    CHECK_CONTAINS(console.strip(), "motion unknown");
    CHECK_CONTAINS(console.shown("Limits"), "Force: unknown");
    CHECK_CONTAINS(console.shown("Task"), "unknown");
    CHECK_CONTAINS(console.shown("Pressed, sent, acknowledged, observed"), "no answer \nObserved: unknown");
  }

  void aForceThatHasPassedIsInThePastTense() {
    VirtualConsole console;
    console.backend->injectFault(Fault::Jam);
    console.drive("W", 1);
    const double held_n = console.tick().observation.force_n;
    console.drive("B", 1);
    QVERIFY(console.window.moment().causes.abort->observation.force_n >= held_n);
    QCOMPARE(console.tick().reason, Reason::ResetRequired);
    CHECK_CONTAINS(console.strip(), "Stopped by CONTACT_LIMIT. The force reached");
  }

  void aBlockedArmNamesTheCauseAndTheKeysThatGetOut() {
    VirtualConsole console(parseProfile("[robot]\nurdf = 'bundled:arm7.urdf'\ntip = 'tool'\n[motion]\n"
                                        "command_frame = 'world'\nlinear_mps = 0.1\n[workspace]\n"
                                        "lower_m = [-2, -0.05, -2]\nupper_m = [2, 0.05, 2]",
                                        "narrow")
                               .value());
    console.hold({"Space", "A"});
    console.pass(0.2);
    CHECK_CONTAINS(console.strip(), "OK: Driving");
    const PlotContent& plots = console.find<PlotPanel>("Plots")->content();
    QCOMPARE(plots.lanes[0].title, "Velocity Y, world frame");
    CHECK_NEAR(plots.source.history->valueAt(plots.lanes[0].traces[0].signal, plots.source.history->lastNs()),
               0.1, 1e-3);
    console.pass(3);
    CHECK_CONTAINS(console.strip(), "WORKSPACE: Blocked");
    CHECK_CONTAINS(console.strip(), "the edge of the workspace (upper y)");
    CHECK_CONTAINS(console.strip(), "Hold Space and D to move away");
    console.release({"A"});
    console.hold({"D"});
    console.pass(0.2);
    CHECK_CONTAINS(console.strip(), "OK: Driving");
  }

  void theFloorHasOneNameAndAMeasuredTaskTakesNoVerdict() {
    VirtualConsole console(parseProfile("[robot]\nurdf = 'bundled:arm7.urdf'\ntip = 'tool'\n[motion]\n"
                                        "command_frame = 'world'\nlinear_mps = 0.1\n[table]\nheight_m = 0",
                                        "floored")
                               .value());
    console.hold({"Space", "E"});
    console.pass(12);
    CHECK_CONTAINS(console.strip(), "held back by the floor.");

    VirtualConsole measured;
    measured.drive("W", 0.2);
    measured.tap("Y");
    measured.pass(0.2);
    CHECK_CONTAINS(measured.strip(), "no verdict decides it");
  }

  void theViewRestsWhileNothingMoves() {
    VirtualConsole console;
    SceneView& view = console.window.sceneView();
    console.pass(1);
    const auto settles = [&] {
      const auto before = view.pictures();
      console.pass(0.3);
      QTest::qWait(100);
      return before > 0 && view.pictures() == before;
    };
    QVERIFY(QTest::qWaitFor(settles, 60'000));
    const QImage before = view.image();
    console.drive("W", 1);
    QTRY_VERIFY_WITH_TIMEOUT(view.image() != before, 60'000);
  }

  void thePlotsPauseAndSave() {
    VirtualConsole console;
    auto* plots = console.find<PlotPanel>("Plots");
    QStringList all;
    for (const Lane& lane : Lanes::of(console.window.profile())) all << lane.id;
    plots->chooseLanes(all);
    plots->setPaused(true);
    const Nanos last_ns = plots->content().source.history->lastNs();
    console.drive("W", 0.2);
    QCOMPARE(plots->content().source.history->lastNs(), last_ns);
    plots->setPaused(false);
    QVERIFY(plots->content().source.history->lastNs() > last_ns);
    for (const auto& [name, magic] : {std::pair{"a.png", "PNG"}, {"a.PDF", "%PDF"}}) {
      CHECK_OK(plots->save(console.folder.path(name).c_str()));
      CHECK_CONTAINS(readFile(console.folder.path(name), 50 * kMebibyte)->substr(0, 4), magic);
      CHECK_REFUSED(plots->save(console.folder.path("none/").append(name).c_str()), "Cannot write");
    }
  }

  void bindingsComeFromTheProfile() {
    const auto withKeys = [](const std::string& keys) {
      return parseProfile("extends = 'drawer'\n[keys]\n" + keys, "k.toml");
    };
    CHECK_REFUSED(withKeys("x_plus = 's'"), "k.toml:3: \"S\" is bound to both x_plus and x_minus");
    CHECK_REFUSED(withKeys("enable = 'Esc'"), "no key that can be bound");
    const Profile profile = withKeys("x_plus = 'up'\nenable = 'W'").value();
    QVERIFY(parseProfile(formatProfile(profile), "k.toml")->keys == profile.keys);
    VirtualConsole console(profile);
    CHECK_CONTAINS(console.strip(), "Hold W and a motion key, such as Up");
    console.hold({"W", "Up"});
    QCOMPARE(console.tick().reason, Reason::Ok);
  }
};

QTEST_MAIN(DrivingTest)
#include "driving_test.moc"
