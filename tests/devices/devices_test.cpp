// What gamepads and pedals share: their readers' hand-over to the core, and their settings. Also the speaker.

#include <cstring>

#include "core/devices/gamepad.h"
#include "core/peripherals/speaker.h"
#include "core/profile/profile_file.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "tests/devices/desk.h"
#include "tests/support/checks.h"

using namespace reins;
using namespace reins::test;

namespace {

Result<Profile> drawerWith(const std::string& text) {
  return parseProfile("extends = 'drawer'\n" + text, "p.toml");
}

}  // namespace

class DevicesTest : public QObject {
  Q_OBJECT

 private slots:
  void aReaderThatHangsClosesTheGate() {
    VirtualGamepad gamepad;
    MockPedal pedal;
    Desk desk(kWired + kPedals);
    QVERIFY(desk.awaitGamepad() && desk.awaitPedal());
    for (const Reason reason : {Reason::GamepadStale, Reason::PedalLost}) {
      DeviceReadings readings = desk.tick().devices.raw;
      for (int i = 0; i < 12; ++i) {
        (reason == Reason::PedalLost ? readings.gamepad.stamp_ns : readings.pedals.stamp_ns) =
            desk.backend().nowNs();
        desk.backend().submitReadings(readings);
        desk.wait(0.01);
      }
      QCOMPARE(desk.tick().reason, reason);
      QVERIFY(desk.awaitReason(Reason::InputReleased));
    }
  }

  void theLiveBackendReadsTheProfilesDevices() {
    VirtualGamepad gamepad;
    MockPedal pedal;
    const ScratchFolder folder;
    const auto backend = startLive({.profile = drawerWith(kMaybeRadio + kPedals).value(),
                                    .simulator_program = programPath(),
                                    .session = {.path = folder.path("live.reins")}})
                             .value();
    // A busy machine may close the gate at any time, so each try begins with hands off and a reset.
    const auto tick_after = [&](bool held) {
      pedal.setKey(KEY_B, held ? 1 : 0);
      gamepad.setRaw(GamepadAxis::LeftY, held ? -kFull : 0);
      for (int i = 0; i < 5; ++i, QThread::msleep(10))
        backend->submit({.stamp_ns = backend->nowNs(), .focus = true});
      if (!held) backend->submit({.stamp_ns = backend->nowNs(), .focus = true, .presses = {Press::Reset}});
      return backend->snapshot().tick;
    };
    Tick tick;
    for (const QDeadlineTimer deadline(60'000); tick.motion != Motion::Gamepad && !deadline.hasExpired();) {
      tick_after(false);
      tick = tick_after(true);
    }
    CHECK_TEXT(nameOf(tick.reason), "OK");
    QVERIFY(tick.devices.state.enabled_by == EnumSet{InputDevice::Pedal});
    backend->testDevices(std::vector<std::string>());
    QTRY_VERIFY(backend->status().devices.pedal_choices == std::vector<std::string>{MockPedal::kPath});
    CHECK_TEXT(backend->status().devices.gamepads.at(0).id, "045e:028e");
    CHECK_OK(backend->finish());
    const Session session = Session::open(folder.path("live.reins")).value();
    const Verification verified = verify(session).value();
    QVERIFY2(verified.clean(), verified.clean() ? "" : verified.findings[0].text.c_str());
    QVERIFY(std::ranges::any_of(
        session.events(), [](const StoredEvent& each) { return each.event.kind == EventKind::Device; }));
  }

  void aProfileKeepsItsDevicesAndRefusesWhatIsUnsafe() {
    const Profile profile =
        drawerWith(kPedals +
                   "[gamepad]\nid = ' 045E:028E'\n[gamepad.bindings]\nenable = 'Right_Shoulder'\n"
                   "x_plus = 'left_stick_down'\nx_minus = 'left_stick_up'\nhome = ''\n")
            .value();
    const GamepadBindings& bindings = profile.devices.gamepad->bindings;
    QVERIFY(bindings[actionOf(Key::Enable)] == GamepadInput::RightShoulder);
    QVERIFY(bindings[actionOf(Key::XPlus)] == GamepadInput::LeftStickDown);
    QVERIFY(!bindings[actionOf(Key::Slow)] && !bindings[actionOf(Key::Home)]);
    QVERIFY(parseProfile(formatProfile(profile), "again").value().devices == profile.devices);

    CHECK_REFUSED(drawerWith("[gamepad.bindings]\nenable = 'left_trigger'"),
                  "p.toml:3: enable must be left_shoulder");
    CHECK_REFUSED(drawerWith("[gamepad.bindings]\nstop = 'left_stick_up'"), "needs a button");
    CHECK_REFUSED(drawerWith("[gamepad.bindings]\nyes = 'b'\nstop = 'b'"), "both yes and stop");
    CHECK_REFUSED(drawerWith("[gamepad.bindings]\nyes = 'cross'"), "left_shoulder");
    CHECK_REFUSED(drawerWith("[enable_pedal]\ndevice = '/dev/input/event3'"), "a name that lasts");
    CHECK_REFUSED(drawerWith("[enable_pedal]\ndevice = '/dev/input/../ttyUSB0'"), "a name that lasts");
    CHECK_REFUSED(drawerWith(replaceAll(kPedals, "46", "48")), "cannot be both");
  }

  void aBeepReachesTheSoundDevice() {
    const ScratchFolder folder;
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", folder.path("sound.raw").c_str());
    Speaker speaker;
    speaker.play({{440, 0.1}});
    const auto rises = [&] {
      const std::string bytes = readFile(folder.path("sound.raw"), kMebibyte).value_or("");
      std::vector<float> samples(bytes.size() / sizeof(float));
      if (samples.empty()) return 0;
      std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
      int count = 0;
      for (std::size_t i = 1; i < samples.size(); ++i) count += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
      return count;
    };
    QTRY_COMPARE_WITH_TIMEOUT(rises(), 44, 20'000);
  }
};

// NOLINTNEXTLINE(bugprone-exception-escape): as for QTEST_MAIN.
int main(int argc, char** argv) { return runWithMockDevices<DevicesTest>(argc, argv); }

#include "devices_test.moc"
