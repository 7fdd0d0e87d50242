#pragma once

// Gamepads through SDL's virtual joystick and pedals through umockdev, read by the real readers. The core
// runs in virtual time.

#include <QDeadlineTimer>
#include <QTest>
#include <QThread>

#include "core/analysis/verify.h"
#include "core/peripherals/gamepad_reader.h"
#include "core/peripherals/pedal_reader.h"
#include "tests/devices/mock_pedal.h"
#include "tests/devices/virtual_gamepad.h"
#include "tests/support/rig.h"

namespace reins::test {

inline constexpr int kFull = SDL_JOYSTICK_AXIS_MAX;
inline constexpr auto kShoulder = SDL_CONTROLLER_BUTTON_LEFTSHOULDER;
inline const std::string kWired = "[gamepad]\nwired = true\n";
inline const std::string kMaybeRadio = "[gamepad]\n";
inline const std::string kPedals = "[enable_pedal]\ndevice = '" + std::string(MockPedal::kPath) +
                                   "'\n[next_pedal]\nkey_code = 46\ndevice = '" + MockPedal::kPath + "'\n";

/// The drawer profile with these devices. The readers are polled between the ticks, and their stamps are
/// moved to virtual time.
class Desk : public Rig {
 public:
  explicit Desk(const std::string& devices) : Rig("extends = 'drawer'\n" + devices) {}

  void pass(double seconds, const std::function<void()>& each_time = [] {}) {
    const DeviceSettings& settings = backend().profile().devices;
    for (int i = 0; i < qRound(100 * seconds); ++i) {
      each_time();
      if (settings.gamepad) gamepads_.poll(settings.gamepad);
      if (settings.hasPedal()) pedals_.poll(settings, {});
      wait(0.01);
    }
  }

  /// Opening and settling take real time.
  bool passUntil(const std::function<bool(const Tick&)>& condition) {
    for (const QDeadlineTimer deadline(20'000); !condition(tick()); QThread::msleep(10)) {
      if (deadline.hasExpired()) return false;
      pass(0.01);
    }
    return true;
  }
  bool awaitGamepad() {
    return passUntil([](const Tick& now) { return now.devices.state.gamepad_live; });
  }
  bool awaitPedal() {
    return passUntil([](const Tick& now) { return now.devices.state.pedals_live.has(Pedal::Enable); });
  }
  bool awaitReason(Reason reason) {
    return passUntil([reason](const Tick& now) { return now.reason == reason; });
  }

  void click(VirtualGamepad& gamepad, SDL_GameControllerButton button) {
    for (const bool down : {true, false}) {
      gamepad.set(button, down);
      pass(0.02);
    }
  }

  double sentMps() const { return tick().action.jog.v_WT_T.linear.x; }
  std::string pedalProblem() const { return pedals_.attached().at(0).problem; }
  std::int64_t presses(Press press) {
    wait(0.15);
    return std::ranges::count_if(ticks(),
                                 [press](const Tick& each) { return each.intent.presses.has(press); });
  }

  /// Ends the session, and gives what `verify` finds in it.
  std::string findings() {
    finished_ = true;
    if (const Result<> closed = backend().finish(); !closed) return closed.error().message;
    const Verification verified = verify(Session::open(sessionPath()).value()).value();
    return verified.clean() ? (verified.ticks_replayed > 0 ? "" : "nothing was replayed")
                            : verified.findings[0].text;
  }

 private:
  void take(const GamepadReading& reading) {
    const auto heartbeat_ns = readings_.gamepad.heartbeat_ns;
    const bool beat = std::exchange(real_heartbeat_ns_, reading.heartbeat_ns) != reading.heartbeat_ns;
    readings_.gamepad = reading;
    if (reading.stamp_ns) readings_.gamepad.stamp_ns = backend().nowNs();
    if (reading.heartbeat_ns) readings_.gamepad.heartbeat_ns = beat ? backend().nowNs() : heartbeat_ns;
    if (!finished_) backend().submitReadings(readings_);
  }
  void take(const PedalReading& reading) {
    readings_.pedals = {backend().nowNs(), {}, reading.connected, reading.down};
    backend().submitReadings(readings_);
  }

  DeviceReadings readings_;
  std::optional<Nanos> real_heartbeat_ns_;
  bool finished_ = false;
  GamepadReader gamepads_{[this](const GamepadReading& reading) { take(reading); },
                          [](const std::string&) {}};
  PedalReader pedals_{[this](const PedalReading& reading) { take(reading); }, [](const std::string&) {}};
};

/// In place of QTEST_MAIN: runs the tests under umockdev, with SDL started.
template <class Tests>
int runWithMockDevices(int argc, char** argv) {
  enterMockdev(argv);
  const QCoreApplication application(argc, argv);
  const SdlSubsystem sdl(SDL_INIT_GAMECONTROLLER);
  if (const Result<>& started = sdl.started(); !started) qFatal("%s", started.error().message.c_str());
  Tests tests;
  return QTest::qExec(&tests, argc, argv);
}

}  // namespace reins::test
