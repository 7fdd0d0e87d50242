// Pedals for enable and for the next attempt. The number in a comment is another project's report.

#include <unistd.h>

#include "core/profile/profile_file.h"
#include "tests/devices/desk.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace reins;
using namespace reins::test;

class PedalTest : public QObject {
  Q_OBJECT

 private slots:
  void pedalsAreTakenAndGiveEnableAndNextAttempt() {
    MockPedal pedal;
    Desk desk(kPedals);
    QVERIFY(desk.awaitPedal());
    QVERIFY(pedal.grabbed);
    desk.press({Key::XPlus});
    for (const int value : {1, 2, 2}) pedal.setKey(KEY_B, value);
    QVERIFY(desk.awaitReason(Reason::Ok));
    QVERIFY(desk.tick().devices.state.enabled_by == EnumSet{InputDevice::Pedal});
    CHECK_REFUSED(desk.backend().applyProfile(formatProfile(desk.backend().profile())), "enable is held");

    // A pedal that nothing is bound to does nothing. A quick release and press is not missed.
    for (const auto& [code, value] : {std::pair{KEY_A, 1}, {KEY_A, 0}, {KEY_B, 0}, {KEY_B, 1}})
      pedal.setKey(code, value);
    QVERIFY(desk.passUntil([&](const Tick&) { return desk.entries(Reason::Ok) == 2; }));
    for (const auto& [code, value] : {std::pair{KEY_B, 0}, {KEY_C, 1}, {KEY_C, 2}}) pedal.setKey(code, value);
    QVERIFY(desk.passUntil([](const Tick& tick) { return tick.devices.raw.pedals.down.has(Pedal::Next); }));
    desk.pass(0.05);
    QCOMPARE(desk.entries(Reason::PedalLost), 0);
    QCOMPARE(desk.presses(Press::NextAttempt), 1);
    CHECK_TEXT(desk.findings(), "");
  }

  // footswitch #61. The address has the letters of both pedals.
  void aPedalThatTypesAnAddressActsAsNoKey() {
    MockPedal pedal;
    Desk desk(kPedals);
    QVERIFY(desk.awaitPedal());
    desk.press({Key::XPlus});
    pedal.setKey(KEY_B, 1);
    QVERIFY(desk.awaitReason(Reason::Ok));
    pedal.setKey(KEY_B, 0);
    for (const int code : {KEY_W, KEY_W, KEY_W, KEY_DOT, KEY_P, KEY_C, KEY_S, KEY_DOT, KEY_C, KEY_O, KEY_M,
                           KEY_SLASH, KEY_B, KEY_SPACE, KEY_ENTER}) {
      pedal.setKey(code, 1);
      pedal.setKey(code, 0);
    }
    QVERIFY(desk.awaitReason(Reason::PedalLost));
    CHECK_CONTAINS(desk.pedalProblem(), "typing");
    QVERIFY(desk.awaitPedal());
    QVERIFY(pedal.grabbed);
    QCOMPARE(desk.entries(Reason::Ok), 1);
    QCOMPARE(desk.presses(Press::NextAttempt), 0);
  }

  void aPedalThatIsLostResumesNothing_data() {
    QTest::addColumn<bool>("unplugged");
    QTest::newRow("unplugged") << true;
    QTest::newRow("events dropped") << false;
  }
  void aPedalThatIsLostResumesNothing() {
    QFETCH(bool, unplugged);
    MockPedal pedal;
    Desk desk(kPedals);
    QVERIFY(desk.awaitPedal());
    desk.press({Key::XPlus});
    pedal.setKey(KEY_B, 1);
    QVERIFY(desk.awaitReason(Reason::Ok));
    unplugged ? pedal.unplug() : pedal.dropEvents();
    QVERIFY(desk.awaitReason(Reason::PedalLost));
    if (unplugged) {
      pedal.plugIn();
      QVERIFY(desk.passUntil([&](const Tick&) { return desk.pedalProblem().starts_with("let go"); }));
      QVERIFY(!pedal.grabbed);  // The desktop must see the release.
    } else {
      QVERIFY(desk.awaitPedal());
    }
    desk.release({Key::XPlus});
    desk.press({Key::XPlus});
    desk.pass(0.05);
    QCOMPARE(desk.entries(Reason::Ok), 1);

    desk.release({Key::XPlus});
    pedal.setKey(KEY_B, 0);
    QVERIFY(desk.passUntil(
        [](const Tick& tick) { return !tick.rearm_latched && tick.devices.raw.pedals.down.empty(); }));
    desk.press({Key::XPlus});
    pedal.setKey(KEY_B, 1);
    QVERIFY(desk.awaitReason(Reason::Ok));
    QVERIFY(pedal.grabbed);
    CHECK_TEXT(desk.findings(), "");
  }

  void aPedalThatIsDownWhenFocusArrivesIsBarred() {
    MockPedal pedal;
    Desk desk(kPedals);
    QVERIFY(desk.awaitPedal());
    desk.act(ScriptAction::Blur);
    pedal.setKey(KEY_B, 1);
    QVERIFY(desk.passUntil([](const Tick& tick) { return !tick.devices.raw.pedals.down.empty(); }));
    desk.act(ScriptAction::Focus);
    desk.press({Key::XPlus});
    desk.pass(0.05);
    QCOMPARE(desk.tick().reason, Reason::InputReleased);
  }

  void aPedalThatCannotBeTakenDoesNotCountAndAKeyboardIsGivenBack() {
    MockPedal pedal;
    pedal.busy = true;
    Desk desk(kPedals);
    desk.pass(0.02);
    CHECK_CONTAINS(desk.pedalProblem(), "another program");
    pedal.busy = false;
    QVERIFY(desk.awaitPedal());
    pedal.setKey(KEY_ESC, 1);
    QVERIFY(desk.awaitReason(Reason::PedalLost));
    CHECK_CONTAINS(desk.pedalProblem(), "keyboard");
  }

  void theDoctorExplainsAPedal() {
    MockPedal pedal;
    CHECK_CONTAINS(runReins({"doctor"}).out, MockPedal::kPath);
    CHECK_CONTAINS(runReins({"doctor", "--pedal", MockPedal::kPath}).out, "FootSwitch Keyboard can be read");
    CHECK_CONTAINS(runReins({"doctor", "--pedal", "/dev/input/by-id/none"}).out, "not plugged in");
    pedal.forbid();
    // Root may read anything, unless it gives up that right.
    std::vector<std::string> command{programPath(), "doctor", "--pedal", MockPedal::kPath};
    if (geteuid() == 0)
      command.insert(command.begin(), {"setpriv", "--bounding-set", "-dac_override,-dac_read_search"});
    const Finished refused = runProgram(command[0], {command.begin() + 1, command.end()});
    QCOMPARE(refused.status, 1);
    CHECK_CONTAINS(refused.out, R"(ATTRS{idVendor}=="3553", ATTRS{idProduct}=="b001", TAG+="uaccess")");
  }
};

// NOLINTNEXTLINE(bugprone-exception-escape): as for QTEST_MAIN.
int main(int argc, char** argv) { return runWithMockDevices<PedalTest>(argc, argv); }

#include "pedal_test.moc"
