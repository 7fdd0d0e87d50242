// The assistant for a real arm, on emulated arms behind pseudo-terminals. It waits for what it needs, and
// times nothing.

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QProcess>
#include <QTreeWidget>

#include "core/profile/calibration.h"
#include "core/profile/leader.h"
#include "core/profile/servos.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/ui/console/virtual_console.h"
#include "ui/setup/arm_assistant.h"
#include "ui/setup/port_dialog.h"
#include "ui/setup/port_list.h"
#include "ui/widgets/preferences.h"

using namespace reins;
using test::VirtualConsole;

namespace {

/// It is plugged in while it exists.
class EmulatedArm : public QProcess {
 public:
  explicit EmulatedArm(const QString& name, const QString& robot = "so101")
      : port(rehearsalPortFolder() + "/" + name) {
    QDir().mkpath(rehearsalPortFolder());
    start(test::programPath().c_str(), {"sim", "--robot", robot, "--emulator", "folded", "--link", port});
  }
  ~EmulatedArm() override {
    terminate();
    waitForFinished();
  }

  void tell(const QString& line) {
    write(line.toUtf8() + "\n");
    waitForBytesWritten();
  }
  void moveByHand(int id, double value) { tell(QString("hand %1 %2").arg(id).arg(value)); }

  const QString port;
};

class AssistedConsole : public VirtualConsole {
 public:
  AssistedConsole() {
    const auto adopt = [this](const Profile& profile, const PortChoice& port) {
      adopted = {profile, port};
      return true;
    };
    (new ArmAssistant({*backend, adopt, window.profile(), {}, test::programPath().c_str()}, &window))->show();
  }

  bool says(const char* label, const QString& text) const {
    return QTest::qWaitFor([&] { return find<QLabel>(label) && find<QLabel>(label)->text().contains(text); },
                           60'000);
  }

  std::optional<std::pair<Profile, PortChoice>> adopted;
};

}  // namespace

class AssistantTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { test::isolateUserFolders(); }

  void itCalibratesAnArmAndCorrectsADirection() {
    AssistedConsole console;
    QVERIFY(console.click("&Next"));
    QVERIFY(console.says("Outcome", "Waiting for a port"));
    EmulatedArm arm("follower");
    QVERIFY(console.says("Outcome", "The follower is on " + arm.port));
    QVERIFY(console.click("&Next"));
    QVERIFY(console.says("Outcome", "Every servo answers"));
    QVERIFY(console.click("&Next"));

    QVERIFY(calibrates(console, arm, {1, 2, 3, 4, 5, 6}));
    QVERIFY(console.click("&Next"));
    QVERIFY(checksDirections(console, arm, 5));
    QVERIFY(console.says("Outcome", "The direction of wrist_roll was corrected"));
    QVERIFY(!console.find("&Next")->isEnabled());
    QVERIFY(calibrates(console, arm, {5}));
    console.find<QListWidget>("Steps")->setCurrentRow(5);
    QVERIFY(console.says("Outcome", "The directions were not checked"));
    QVERIFY(console.click("&Connect"));

    const auto [profile, port] = console.adopted.value();
    CHECK_TEXT(port.path, arm.port.toStdString());
    const Profile saved = loadProfile(recentFiles(Recent::Robots).value(0).toStdString()).value();
    for (const Servo& servo : servosOf(saved)) QCOMPARE(servo.reversed, servo.joint == "wrist_roll");
    QVERIFY(saved.bus == profile.bus);
    QCOMPARE(loadCalibration(calibrationPath(saved, true), saved).value().size(), 6U);
  }

  void itSetsIdsAndTellsTheLeaderFromTheFollower() {
    AssistedConsole console;
    console.find<QCheckBox>("I also have its &leader: the arm with a handle and a trigger")->setChecked(true);
    QVERIFY(console.click("&Next"));
    QVERIFY(console.says("Outcome", "Waiting for a port"));
    auto follower = std::make_unique<EmulatedArm>("follower");
    QVERIFY(console.says("Outcome", "The follower is on"));
    for (int id = 2; id <= 6; ++id) follower->tell(QString("missing %1").arg(id));
    QVERIFY(console.click("&Next"));
    QVERIFY(console.says("Outcome", "Mend the problems above"));
    QVERIFY(!console.find("&Next")->isEnabled());
    QVERIFY(console.click("Set I&Ds"));
    QVERIFY(console.click("S&kip this one"));
    QVERIFY(console.click("&Give it ID 2"));
    QVERIFY(console.says("Outcome", "shoulder_lift has ID 2"));

    console.find<QListWidget>("Steps")->setCurrentRow(5);
    QVERIFY(console.says("What to do", "Find the leader"));
    EVENTUALLY(console.find<QTreeWidget>("Ports")->topLevelItemCount() == 1);
    follower.reset();
    QVERIFY(console.says("Outcome", "has gone"));
    follower = std::make_unique<EmulatedArm>("follower");
    QVERIFY(console.says("Outcome", "That is the follower"));
    const EmulatedArm on_twelve_volts("leader");
    QVERIFY(console.says("Outcome", "The leader is on " + on_twelve_volts.port));
    QVERIFY(console.click("&Next"));
    QVERIFY(console.says("Outcome", "Is it the follower, or are the supplies swapped?"));
  }

  void everyListHasAnArmOnceAndByItsLastingName() {
    const EmulatedArm arm("arm", "so101-pick");
    EVENTUALLY(QFile::exists(arm.port) && QFile::exists(arm.port + ".scene"));
    QCOMPARE(listUsbPorts().keys().filter(arm.port), QStringList{arm.port});

    VirtualConsole console(loadProfile("so101").value());
    PortDialog dialog({}, 1'000'000, &console.window);
    auto* ports = dialog.findChild<QComboBox*>();
    dialog.show();
    EVENTUALLY(dialog.focusWidget() == ports);
    QVERIFY(dialog.choice() == PortChoice());
    ports->setCurrentIndex(ports->findData(arm.port));
    CHECK_TEXT(dialog.choice().path, arm.port.toStdString());
    QTest::keyClick(ports, Qt::Key_Return);
    QCOMPARE(dialog.result(), QDialog::Accepted);
    console.turnTo("Set-up");
    console.turnTo("Devices");
    QVERIFY(console.find<QComboBox>("Leader's port")->findData(arm.port) > 0);
  }

  void connectingChecksTheLeaderAgainstTheNewPort() {
    const EmulatedArm arm("arm");
    EVENTUALLY(QFile::exists(arm.port));
    const test::ScratchFolder folder;
    const std::string emulated = arm.port.toStdString();
    const std::string by_another_name = QFileInfo(arm.port).canonicalFilePath().toStdString();
    const std::string real = folder.path("ttyACM0");
    for (const auto& [leader, follower, refusal] :
         {std::tuple{emulated, by_another_name, "is the follower's port too"},
          {emulated, real, "may not drive a real arm"},
          {std::string(kBundledLeader), real, "may not drive a real arm"}}) {
      Profile profile = loadProfile("so101").value();
      profile.leader.port = leader;
      const test::ScratchFolder sessions;
      const auto started = startLive({.profile = profile,
                                      .simulator_program = test::programPath(),
                                      .session = {.path = sessions.path("session.reins")}});
      CHECK_OK(started);
      Backend& backend = **started;
      backend.connectTo({follower});
      CHECK_TEXT(backend.status().port.path, "");
      EVENTUALLY(backend.status().link_problem.find(refusal) != std::string::npos);
    }
  }

 private:
  /// Moves the joints out and back until the assistant is content with each.
  static bool calibrates(AssistedConsole& console, EmulatedArm& arm, const std::vector<int>& ids) {
    if (!console.click("C&alibrate by hand") || !console.click("Switch the torque &off")) return false;
    if (!console.says("What to do", "Hold the real arm")) return false;
    for (const int id : ids) arm.moveByHand(id, id == 6 ? -0.17 : 0);
    QTest::qWait(1500);
    if (!console.click("&Take this pose") || !console.says("What to do", "both of its ends")) return false;
    if (!console.click("Every joint has &reached both ends") || !console.says("Outcome", "hardly moved"))
      return false;
    const auto* sweeps = console.find<QTreeWidget>("Travel of each joint");
    const auto content = [&] {
      return sweeps->topLevelItemCount() > 0 && sweeps->findItems("move it", Qt::MatchExactly, 2).isEmpty();
    };
    for (int turn = 0; turn < 20 && !content(); ++turn) {
      const double way = turn % 2 == 0 ? -1 : 1;
      for (const int id : ids) arm.moveByHand(id, id == 6 ? 0.75 + 0.9 * way : way * (id == 5 ? 2.6 : 1.6));
      std::ignore = QTest::qWaitFor(content, 2000);
    }
    const bool complaint_has_gone = console.find<QLabel>("Outcome")->text().isEmpty();
    return complaint_has_gone && console.click("Every joint has &reached both ends") &&
           console.says("Outcome", "is saved");
  }

  static bool checksDirections(AssistedConsole& console, EmulatedArm& arm, int reversed_id) {
    for (int id = 1; id <= 6; ++id) {
      if (!console.says("What to do", QString("Joint %1 of 6").arg(id))) return false;
      const auto moved = [&] { return console.find("The &same way")->isEnabled(); };
      for (int turn = 0; turn < 20 && !moved(); ++turn) {
        arm.moveByHand(id, turn % 2);
        std::ignore = QTest::qWaitFor(moved, 1000);
      }
      if (!console.click(id == reversed_id ? "The &other way" : "The &same way")) return false;
    }
    return true;
  }
};

QTEST_MAIN(AssistantTest)
#include "assistant_test.moc"
