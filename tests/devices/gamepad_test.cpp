// Driving with a gamepad. The numbers in comments are other projects' reports.

#include "core/devices/gamepad.h"

#include "core/analysis/verify_devices.h"
#include "tests/devices/desk.h"
#include "tests/support/checks.h"

using namespace reins;
using namespace reins::test;

class GamepadTest : public QObject {
  Q_OBJECT

 private slots:
  void aStickIsProportionalFromTheEdgeOfItsDeadZone() {
    VirtualGamepad gamepad;
    Desk desk(kWired);
    QVERIFY(desk.awaitGamepad());
    gamepad.setRaw(GamepadAxis::LeftY, -kFull);
    desk.pass(0.1);
    QCOMPARE(desk.tick().reason, Reason::InputReleased);
    gamepad.set(kShoulder, true);
    for (const auto& [push, mps] : {std::pair{1.0, 0.02}, {0.55, 0.01}, {0.09, 0.0}, {-0.19, -0.002}}) {
      gamepad.setRaw(GamepadAxis::LeftY, qRound(-push * kFull));
      desk.pass(0.1);
      CHECK_NEAR(desk.sentMps(), mps, 1e-6);
      QCOMPARE(desk.tick().motion, mps == 0 ? Motion::None : Motion::Gamepad);
    }
    QVERIFY(desk.tick().devices.state.enabled_by == EnumSet{InputDevice::Gamepad});
    CHECK_NEAR(desk.tick().devices.raw.gamepad.axes[1], 0.19, 1e-4);

    desk.press({Key::XPlus});
    desk.pass(0.1);
    QCOMPARE(desk.tick().motion, Motion::Jog);
    desk.release({Key::XPlus});

    // Both sticks in a corner are no faster than one axis.
    for (const GamepadAxis axis : {GamepadAxis::LeftX, GamepadAxis::LeftY, GamepadAxis::RightY})
      gamepad.setRaw(axis, SDL_JOYSTICK_AXIS_MIN);
    desk.pass(0.01);
    CHECK_NEAR(norm(desk.tick().proposed.v_WT_T.linear), 0.02, 1e-9);
    CHECK_TEXT(desk.findings(), "");
  }

  void buttonsGiveVerdictNextAttemptStopAndReset() {
    VirtualGamepad gamepad;
    Desk desk("goal = false\n" + kWired);
    QVERIFY(desk.awaitGamepad());
    desk.hold({Key::XPlus}, 0.05);
    desk.click(gamepad, SDL_CONTROLLER_BUTTON_A);
    QCOMPARE(desk.tick().latest_attempt.outcome, Outcome::Success);
    desk.click(gamepad, SDL_CONTROLLER_BUTTON_X);
    QVERIFY(desk.tick().latest_attempt.outcome != Outcome::Success);
    desk.click(gamepad, SDL_CONTROLLER_BUTTON_START);
    QVERIFY(!desk.tick().awaiting_next);
    desk.click(gamepad, SDL_CONTROLLER_BUTTON_B);
    QCOMPARE(desk.tick().reason, Reason::ResetRequired);
    desk.click(gamepad, SDL_CONTROLLER_BUTTON_BACK);
    QCOMPARE(desk.tick().reason, Reason::InputReleased);

    // A tap between two polls counts, and a hold counts once.
    gamepad.set(SDL_CONTROLLER_BUTTON_START, true);
    SDL_GameControllerUpdate();
    gamepad.set(SDL_CONTROLLER_BUTTON_START, false);
    desk.pass(0.01);
    QCOMPARE(desk.presses(Press::NextAttempt), 2);
    CHECK_TEXT(desk.findings(), "");
  }

  void focusTheHeartbeatAndEscApplyToAGamepad() {
    VirtualGamepad gamepad;
    Desk desk(kWired);
    QVERIFY(desk.awaitGamepad());
    const auto hold = [&](bool button, bool stick) {
      gamepad.set(kShoulder, button);
      gamepad.setRaw(GamepadAxis::LeftY, stick ? -kFull : 0);
      desk.pass(0.03);
      return desk.tick().reason;
    };
    QCOMPARE(hold(true, true), Reason::Ok);
    desk.act(ScriptAction::Blur);
    QCOMPARE(desk.tick().reason, Reason::FocusLost);
    desk.click(gamepad, SDL_CONTROLLER_BUTTON_START);
    desk.act(ScriptAction::Focus);
    QCOMPARE(hold(true, true), Reason::InputReleased);  // The button is barred.
    hold(false, true);
    QCOMPARE(hold(true, true), Reason::RearmRequired);  // The stick has not been centred.
    hold(false, false);
    QCOMPARE(hold(true, true), Reason::Ok);

    desk.act(ScriptAction::Freeze);
    desk.pass(0.12);
    QCOMPARE(desk.tick().reason, Reason::InputStale);
    desk.act(ScriptAction::Thaw);
    QCOMPARE(hold(true, true), Reason::RearmRequired);
    hold(false, false);
    QCOMPARE(hold(true, true), Reason::Ok);
    desk.backend().stop();
    QCOMPARE(hold(true, true), Reason::ResetRequired);
    QCOMPARE(desk.presses(Press::NextAttempt), 0);
    CHECK_TEXT(desk.findings(), "");
  }

  void hotPluggingNeverResumesMotion() {
    std::optional<VirtualGamepad> gamepad(std::in_place);
    Desk desk(kWired);
    QVERIFY(desk.awaitGamepad());
    const auto hold = [&](VirtualGamepad& which, bool down) {
      which.set(kShoulder, down);
      which.setRaw(GamepadAxis::LeftY, down ? -kFull : 0);
    };
    hold(*gamepad, true);
    VirtualGamepad twin;
    desk.pass(0.05);
    QCOMPARE(desk.tick().reason, Reason::Ok);
    gamepad.reset();
    desk.pass(0.01);
    QCOMPARE(desk.tick().reason, Reason::GamepadLost);

    const VirtualGamepad stranger(0x02ea);
    desk.pass(0.01);
    QThread::msleep(300);
    desk.pass(0.05);
    QCOMPARE(desk.tick().reason, Reason::GamepadLost);  // Neither takes over.

    hold(gamepad.emplace(), true);
    QVERIFY(desk.awaitGamepad());
    desk.pass(0.2);
    QCOMPARE(desk.entries(Reason::Ok), 1);
    hold(*gamepad, false);
    desk.pass(0.02);
    hold(*gamepad, true);
    desk.pass(0.02);
    QCOMPARE(desk.tick().reason, Reason::Ok);

    gamepad.reset();
    desk.pass(0.02);
    desk.tap(Press::Reset);
    desk.press({Key::Enable, Key::XPlus});
    QCOMPARE(desk.tick().reason, Reason::Ok);
    CHECK_TEXT(desk.findings(), "");
  }

  void aGamepadThatArrivesDeflectedMovesNothingUnderAHeldKey() {
    Desk desk(kWired);
    desk.press({Key::Enable});
    VirtualGamepad gamepad;
    gamepad.setRaw(GamepadAxis::LeftY, -kFull);
    QVERIFY(desk.awaitGamepad());
    gamepad.setRaw(GamepadAxis::LeftX, 3000);
    desk.pass(0.1);
    QCOMPARE(desk.tick().reason, Reason::Idle);
    QCOMPARE(desk.entries(Reason::Ok), 0);
  }

  // joystick_drivers #92. A dead radio looks exactly like hands that hold still.
  void aRadioCannotBeTheDeadmanAndThePedalStopsIt() {
    VirtualGamepad gamepad;
    MockPedal pedal;
    Desk desk(kMaybeRadio + kPedals);
    QVERIFY(desk.awaitGamepad() && desk.awaitPedal());
    gamepad.set(kShoulder, true);
    gamepad.setRaw(GamepadAxis::LeftY, -kFull);
    desk.pass(0.1);
    QCOMPARE(desk.entries(Reason::Ok), 0);
    pedal.setKey(KEY_B, 1);
    QVERIFY(desk.awaitReason(Reason::Ok));
    pedal.setKey(KEY_B, 0);
    QVERIFY(desk.passUntil([](const Tick& tick) { return tick.devices.raw.pedals.down.empty(); }));
    QCOMPARE(desk.tick().reason, Reason::InputReleased);
    QCOMPARE(desk.sentMps(), 0.0);
    CHECK_TEXT(desk.findings(), "");

    QVERIFY(!mayHoldEnable({.wired = true}, {.transport = GamepadTransport::Radio}));
  }

  // The same report, for a gamepad that has a heartbeat.
  void aLostHeartbeatStopsWithin100Ms() {
    VirtualGamepad gamepad;
    Desk desk(kMaybeRadio);
    QVERIFY(desk.awaitGamepad());
    const auto beat = [&] { gamepad.beat(); };
    desk.pass(0.02, beat);
    gamepad.set(kShoulder, true);
    gamepad.setRaw(GamepadAxis::LeftY, -kFull);
    desk.pass(0.3, beat);
    QCOMPARE(desk.tick().reason, Reason::Ok);
    desk.pass(0.3);
    const auto stopped = std::ranges::find(desk.ticks(), Reason::GamepadStale, &Tick::reason);
    QVERIFY(stopped != desk.ticks().end());
    QVERIFY(*stopped->action.sent_ns - *stopped->devices.raw.gamepad.heartbeat_ns <= 100 * kMillisecond);
    QCOMPARE(stopped->action.kind, CommandKind::ZeroVelocity);
    desk.pass(0.3, beat);
    QCOMPARE(desk.entries(Reason::Ok), 1);
    CHECK_TEXT(desk.findings(), "");
  }

  // joystick_drivers #137.
  void anUntouchedTriggerThatReadsHalfIsIgnoredUntilSeenAtRest() {
    VirtualGamepad gamepad;
    gamepad.setRaw(GamepadAxis::RightTrigger, 0);
    Desk desk(kWired);
    QVERIFY(desk.awaitGamepad());
    gamepad.set(kShoulder, true);
    desk.pass(0.1);
    CHECK_NEAR(desk.tick().devices.raw.gamepad.axes[5], 0.5, 0.01);
    QCOMPARE(desk.tick().reason, Reason::Idle);
    QVERIFY(desk.tick().source.at_rest);
    for (const int raw : {SDL_JOYSTICK_AXIS_MIN, 0}) {
      gamepad.setRaw(GamepadAxis::RightTrigger, raw);
      desk.pass(0.02);
    }
    QCOMPARE(desk.tick().motion, Motion::Gamepad);
  }

  // PySpaceMouse #57.
  void twoHundredQueuedMotionsDoNotDelayTheZero() {
    VirtualGamepad gamepad;
    Desk desk(kWired);
    QVERIFY(desk.awaitGamepad());
    gamepad.set(kShoulder, true);
    gamepad.setRaw(GamepadAxis::LeftY, -kFull);
    desk.pass(0.1);
    QVERIFY(desk.sentMps() > 0.019);
    for (int i = 1; i <= 200; ++i) {
      gamepad.setRaw(GamepadAxis::LeftY, -kFull + 50 * i);
      SDL_GameControllerUpdate();
    }
    QCOMPARE(SDL_PeepEvents(nullptr, 0, SDL_PEEKEVENT, SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERAXISMOTION),
             200);
    gamepad.setRaw(GamepadAxis::LeftY, 0);
    const std::int64_t seq = desk.tick().seq;
    desk.pass(0.01);
    QCOMPARE(desk.tick().seq, seq + 1);
    QCOMPARE(desk.tick().action.kind, CommandKind::ZeroVelocity);
  }

  void verifyFindsWhatTheRawInputDoesNotGive() {
    VirtualGamepad gamepad;
    Desk desk(kWired);
    QVERIFY(desk.awaitGamepad());
    gamepad.set(kShoulder, true);
    gamepad.setRaw(GamepadAxis::LeftY, -kFull);
    desk.pass(0.1);
    CHECK_TEXT(desk.findings(), "");
    const Session session = Session::open(desk.sessionPath()).value();
    std::vector<Tick> driven;
    CHECK_OK(session.forEachTick(session.rows(), [&](const Tick& tick, std::int64_t) -> Result<> {
      if (tick.motion == Motion::Gamepad) driven.push_back(tick);
      return {};
    }));
    QVERIFY(!deviceMismatch(&driven.at(3), driven.at(4), desk.backend().profile()));
    for (const auto forge : std::initializer_list<void (*)(DeviceRecord&)>{
             [](DeviceRecord& record) { record.raw.gamepad.buttons = {}; },
             [](DeviceRecord& record) { record.raw.gamepad.axes[1] = -0.5; },
             [](DeviceRecord& record) { *record.raw.gamepad.stamp_ns -= kSecond; },
             [](DeviceRecord& record) { record.raw.gamepad.transport = GamepadTransport::Radio; },
             [](DeviceRecord& record) { record.state.enabled_by = {}; }}) {
      Tick forged = driven[4];
      forge(forged.devices);
      QVERIFY(deviceMismatch(&driven[3], forged, desk.backend().profile()));
      QVERIFY(deviceMismatch(nullptr, forged, desk.backend().profile()));
    }
  }
};

// NOLINTNEXTLINE(bugprone-exception-escape): as for QTEST_MAIN.
int main(int argc, char** argv) { return runWithMockDevices<GamepadTest>(argc, argv); }

#include "gamepad_test.moc"
