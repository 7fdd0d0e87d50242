// The window's side of gamepads and pedals. tests/devices has their readers.

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/ui/console/virtual_console.h"
#include "ui/input/sounds.h"
#include "ui/setup/setup_page.h"

using namespace reins;
using test::VirtualConsole;

namespace {

const std::string kPedal = "/dev/input/by-id/usb-pedal-event-kbd";

GamepadReading centred() { return {.transport = GamepadTransport::Usb, .axes = {}}; }

void pick(const VirtualConsole& console, const QString& name, int index) {
  auto* box = console.find<QComboBox>(name);
  box->setCurrentIndex(index);
  emit box->activated(index);
}

}  // namespace

class DeviceViewsTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { test::isolateUserFolders(); }

  void thePadAndTheFourFactsShowTheDeviceInUse() {
    Profile profile = loadProfile("drawer").value();
    profile.devices = {GamepadSettings(), {PedalSettings{kPedal}}};
    VirtualConsole console(profile);
    DeviceReadings readings{centred(), {.connected = {Pedal::Enable}}};
    const auto pass = [&] {
      for (int i = 0; i < 3; ++i) {
        readings.gamepad.stamp_ns = readings.pedals.stamp_ns = console.backend->nowNs();
        console.backend->submitReadings(readings);
        console.pass(0.05);
      }
    };
    pass();
    readings.pedals.down = {Pedal::Enable};
    readings.gamepad.axes[indexOf(GamepadAxis::LeftY)] = -1;
    pass();
    CHECK_CONTAINS(console.shown("Pressed, sent, acknowledged, observed"), "Pressed: Pedal gamepad");
    const PadDevices shown = PadDevices::of(console.tick(), DeviceRules(profile));
    QCOMPARE(shown.percent[indexOf(Key::XPlus)], 100);
    QCOMPARE(shown.can_enable, QStringList{"Pedal"});
    QVERIFY(console.window.pad().enableHeld());  // So no dialog opens.

    readings.pedals = {};
    pass();
    CHECK_CONTAINS(console.strip(), "Pedal lost");
    readings.pedals.connected = {Pedal::Enable};
    pass();
    CHECK_CONTAINS(console.strip(), "Centre the gamepad's sticks");
  }

  void setUpChoosesTestsAndRebinds() {
    std::optional<std::vector<std::string>> tested;  // The window sets it once more as it closes.
    VirtualConsole console;
    console.turnTo("Set-up");
    console.turnTo("Devices");
    auto* page = console.window.findChild<SetupPage*>();
    connect(page, &SetupPage::deviceTestWanted, this,
            [&](const std::optional<std::vector<std::string>>& paths) { tested = paths; });
    Moment moment = console.window.moment();
    AttachedDevices& attached = moment.status.devices;
    attached = {.gamepads = {{"045e:028e", "<b>Pad", centred()}}, .pedal_choices = {kPedal}};
    page->present(moment);

    pick(console, "Gamepad", 1);
    console.find<QCheckBox>("It is on a cable, with no dongle")->click();
    console.find<QAbstractButton>("Bindings")->click();
    console.find<QAbstractButton>("Gamepad: Enable")->click();
    GamepadReading& reading = attached.gamepads[0].reading;
    reading.axes[indexOf(GamepadAxis::LeftTrigger)] = 1;
    page->present(moment);
    CHECK_CONTAINS(console.shown("Sticks, triggers and buttons"), "100");
    QVERIFY(console.find<QLabel>("Enable needs a shoulder button."));
    reading.buttons = {GamepadInput::RightShoulder};
    page->present(moment);

    pick(console, "Enable pedal", 1);
    QVERIFY(tested == std::vector{kPedal});
    const auto press = [&](std::int64_t presses, bool down, Nanos held_ns) {
      attached.pedals = {{kPedal, "", presses, 30, down, held_ns}};
      page->present(moment);
      return page->draft().devices[Pedal::Enable].has_value();
    };
    QVERIFY(!press(3, false, 2 * kSecond));        // From before it was chosen.
    QVERIFY(!press(4, false, 20 * kMillisecond));  // It only taps.
    QVERIFY(!press(5, true, 2 * kSecond));         // It may be a toggle.
    QVERIFY(press(5, false, 2 * kSecond));

    QVERIFY(console.click("Apply"));
    const DeviceSettings& applied = console.backend->profile().devices;
    QVERIFY(applied.gamepad && applied.gamepad->wired && applied.gamepad->id == "045e:028e");
    QVERIFY(applied.gamepad->bindings[actionOf(Key::Enable)] == GamepadInput::RightShoulder);
    QVERIFY((applied[Pedal::Enable] == PedalSettings{kPedal, 30}));
  }

  void soundsMarkStartSuccessAndStop() {
    VirtualConsole console;
    console.turnTo("Set-up");
    console.turnTo("Devices");
    QVERIFY(Sounds::wanted());
    console.find<QCheckBox>("Sounds at an attempt's start, success and stop")->click();
    QVERIFY(!Sounds::wanted());

    Sounds sounds;
    std::vector<Cue> cues;
    Tick tick;
    const auto step = [&](KeySet keys, bool rearm, bool abort, AttemptStatus attempt) {
      tick.intent.keys = keys;
      tick.rearm_latched = rearm;
      tick.abort_latched = abort;
      tick.latest_attempt = attempt;
      for (int twice = 0; twice < 2; ++twice) {
        if (const auto cue = sounds.observe(tick)) cues.push_back(*cue);
      }
    };
    const AttemptStatus success{.id = 8, .outcome = Outcome::Success};
    step({}, false, false, {.id = 7, .outcome = Outcome::Success});  // Of a session that is continued.
    step({Key::Enable}, false, false, {.id = 8});
    step({}, false, false, {.id = 8});
    step({}, true, false, {.id = 8});  // Focus goes while nothing is held.
    step({Key::Enable}, false, false, success);
    step({}, true, false, success);
    step({}, true, true, success);
    QVERIFY((cues == std::vector{Cue::Start, Cue::Success, Cue::Stop, Cue::Stop}));
  }
};

QTEST_MAIN(DeviceViewsTest)
#include "device_views_test.moc"
