#include <QDir>
#include <csignal>
#include <ctime>

#include <unistd.h>

#include "core/link/serial_port.h"
#include "tests/scenarios/real_time/dying_host.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace reins;
using test::Program;
using test::pullingScript;
using test::Rig;

namespace {

constexpr double kPatienceS = 20;

QDeadlineTimer patience() { return QDeadlineTimer(qRound(1000 * kPatienceS)); }

/// The child simulator of a process, or 0.
pid_t simulatorOf(pid_t parent) {
  const QString tasks = QString("/proc/%1/task/").arg(parent);
  for (const QString& task : QDir(tasks).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
    const std::string children = readFile((tasks + task + "/children").toStdString(), kMebibyte).value_or("");
    if (!children.empty()) return std::stoi(children);
  }
  return 0;
}

bool isRunning(pid_t pid) {
  const std::string status = readFile("/proc/" + std::to_string(pid) + "/stat", kMebibyte).value_or(") Z");
  return status.find(") Z") == std::string::npos;
}

/// A stall of the machine closes the gate, rightly. An operator then lets go and presses again.
bool pull(Rig& rig) {
  for (int tries = 0; tries < 50; ++tries) {
    rig.release({Key::Enable, Key::XPlus});
    rig.wait(0.1);
    rig.press({Key::Enable, Key::XPlus});
    if (rig.waitFor(
            [](const Tick& t) { return t.reason == Reason::Ok && t.observation.v_WT_W.linear.x > 0.015; },
            0.5))
      return true;
  }
  return false;
}

}  // namespace

class ProcessesTest : public QObject {
  Q_OBJECT
 private slots:
  void initTestCase() { test::isolateUserFolders(); }

  void theSceneOfAServoArmComesFromAChildAndFromASimulatorOfItsOwn() {
    const test::ScratchFolder folder;
    const std::string link = folder.path("arm");
    Program simulator({"sim", "--robot", "so101-pick", "--link", link});
    QVERIFY(simulator.waitForReadyRead());
    for (const std::string& port : {std::string(), link}) {
      Rig rig(PortChoice{port}, "so101-pick");
      QVERIFY(rig.waitFor([](const Tick& tick) { return tick.progress.position == Condition::Failing; },
                          kPatienceS));
      CHECK_NEAR(rig.seen().scene.tracked[0].X_WB.position.z, 0.0125, 1e-4);
    }
    simulator.terminate();
    QVERIFY(simulator.waitForFinished());
    QVERIFY(QDir(folder.path("").c_str()).isEmpty(QDir::System | QDir::Files));
  }

  void theWatchdogHaltsTheArmWhenTheHostDies_data() {
    QTest::addColumn<int>("number");
    QTest::newRow("stopped") << SIGSTOP;
    QTest::newRow("killed") << SIGKILL;
  }
  void theWatchdogHaltsTheArmWhenTheHostDies() {
    QFETCH(int, number);
    const test::ScratchFolder folder;
    const std::string link = folder.path("port");
    Program simulator({"sim", "--link", link});
    QVERIFY(simulator.waitForReadyRead());
    Program host(
        {"run", folder.write("pull.csv", pullingScript()), "--port", link, "--session", folder.path("s")});
    const auto hasOpened = [](const Observation& seen) { return seen.scene.slide.q_m > 0.002; };
    QVERIFY2(test::hostRecords(host, folder.path("s"), hasOpened, patience()), host.readAllStandardError());
    ::kill(host.pid(), number);
    test::WireTap tap(link);
    QVERIFY(tap.anyUserMayOpen());

    const auto halted = tap.await(
        [](const ReinsState& state) {
          return (state.flags & REINS_WATCHDOG_TRIPPED) != 0 && std::abs(state.sample.velocity[1]) < 1e-4;
        },
        patience());
    QVERIFY(halted);
    QVERIFY(halted->sample.object_position > 0.001);
    int states = 0;
    const auto later = tap.await([&](const ReinsState&) { return ++states == 30; }, patience());
    QVERIFY(later);
    CHECK_NEAR(later->sample.object_position, halted->sample.object_position, 1e-4);
  }

  void aKilledSimulatorIsALostLinkAndComesBack() {
    Rig rig{PortChoice{}};
    QVERIFY(pull(rig));
    const pid_t first = simulatorOf(getpid());
    QVERIFY(first != 0);
    ::kill(first, SIGKILL);
    QVERIFY(rig.waitFor(Reason::LinkLost, kPatienceS));
    QVERIFY(!rig.tick().action.sent_ns);
    QVERIFY(rig.waitFor(Reason::RearmRequired, kPatienceS));
    CHECK_NEAR(rig.seen().v_WT_W.linear.x, 0, 1e-4);
    QVERIFY(pull(rig));

    // Both the tick and Qt read the port, and the one that comes second must not take it for gone.
    for (int i = 0; i < 200; ++i) {
      rig.tap(Press::Reset);
      rig.wait(0.005);
    }
    QCOMPARE(rig.entries(Reason::LinkLost), 1);

    const pid_t second = simulatorOf(getpid());
    QVERIFY(second != first && isRunning(second));
    CHECK_OK(rig.backend().finish());
    QVERIFY(!isRunning(second));
  }

  void aLostPortIsWaitedForWithoutSpinning() {
    const test::ScratchFolder folder;
    const std::vector<std::string> arguments{"sim", "--link", folder.path("port")};
    std::optional<Program> simulator(arguments);
    QVERIFY(simulator->waitForReadyRead());
    Rig rig(PortChoice{folder.path("port")});
    QVERIFY(pull(rig));
    simulator.reset();
    QVERIFY(rig.waitFor(Reason::LinkLost, kPatienceS));
    const std::clock_t before = std::clock();
    rig.wait(1);
    // Processor time, not a speed: Qt's error loop would take all that the thread can get.
    QVERIFY(std::clock() - before < CLOCKS_PER_SEC / 4);
    CHECK_CONTAINS(rig.backend().status().link_problem, "no such port");

    simulator.emplace(arguments);
    QVERIFY(rig.waitFor(Reason::RearmRequired, kPatienceS));
    QVERIFY(pull(rig));
  }

  void aKilledHostLeavesNoSimulatorBehind() {
    const test::ScratchFolder folder;
    const Program host({"run", folder.write("pull.csv", pullingScript()), "--session", folder.path("s")});
    QTRY_VERIFY_WITH_TIMEOUT(simulatorOf(host.pid()) != 0, 20'000);
    const pid_t child = simulatorOf(host.pid());
    QTest::qSleep(200);
    QVERIFY(isRunning(child));
    ::kill(host.pid(), SIGKILL);
    QTRY_VERIFY_WITH_TIMEOUT(!isRunning(child), 20'000);
  }

  void aSimulatorTakesTheLinkOfADeadOneOnly() {
    const test::ScratchFolder folder;
    const std::vector<std::string> arguments{"sim", "--link", folder.path("port")};
    Program first(arguments);
    QVERIFY(first.waitForReadyRead());
    CHECK_CONTAINS(test::runReins(arguments).err, "the link cannot be made");
    QVERIFY(QFile::exists(folder.path("port").c_str()));
    ::kill(first.pid(), SIGKILL);
    QVERIFY(first.waitForFinished());
    Program second(arguments);
    QVERIFY(second.waitForReadyRead());
    CHECK_CONTAINS(second.readAll().toStdString(), "ready");
  }

  void afterAWrongControllerTheRightOneReconnects() {
    const test::ScratchFolder folder;
    const std::string link = folder.path("port");
    const std::vector<std::string> right{"sim", "--link", link};
    std::optional<Program> controller(right);
    QVERIFY(controller->waitForReadyRead());
    Rig rig(PortChoice{link});
    controller.emplace(std::vector<std::string>{
        "sim", "--link", link, "--robot",
        folder.write("p.toml", "extends = 'drawer'\ngripper = false\ndrawer = false\n")});
    const auto refused = [&](const Tick&) {
      return rig.backend().status().link_problem.find("joint count mismatch") != std::string::npos;
    };
    QVERIFY(rig.waitFor(refused, kPatienceS));
    std::vector<Event> events;
    rig.wait(0.1);
    rig.backend().takeEvents(events);
    events.clear();
    rig.wait(1.2);
    rig.backend().takeEvents(events);
    QVERIFY(events.empty() && refused({}));  // It is left alone.

    controller.emplace(right);
    QVERIFY(rig.waitFor(Reason::InputReleased, kPatienceS));
    QVERIFY(pull(rig));
  }

  void aBusyPortAndAnotherRobotAreRefusedByName() {
    const test::ScratchFolder folder;
    const std::string link = folder.path("port");
    const std::string script = folder.write("end.csv", "time_s,action,value\n0,end,\n");
    Program simulator({"sim", "--link", link, "--robot",
                       folder.write("p.toml", "extends = 'drawer'\ngripper = false\ndrawer = false\n")});
    QVERIFY(simulator.waitForReadyRead());

    const test::Finished mismatched =
        test::runReins({"run", script, "--port", link, "--session", folder.path("a")});
    QCOMPARE(mismatched.status, 2);
    CHECK_CONTAINS(mismatched.err, "joint count mismatch");

    SerialPort holder;
    CHECK_OK(holder.open(link, 230'400));
    const test::Finished busy =
        test::runReins({"run", script, "--port", link, "--session", folder.path("b")});
    QCOMPARE(busy.status, 2);
    CHECK_CONTAINS(busy.err, "busy");
    QVERIFY(!QFile::exists(QString::fromStdString(folder.path("b"))));
  }
};

QTEST_GUILESS_MAIN(ProcessesTest)
#include "processes_test.moc"
