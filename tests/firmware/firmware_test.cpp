#include <QRegularExpression>
#include <QStandardPaths>

#include "tests/scenarios/real_time/dying_host.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace reins;

namespace {

constexpr int kPatienceMs = 30'000;

}  // namespace

class FirmwareTest : public QObject {
  Q_OBJECT
 private slots:
  void theExampleIsDrivenUnderQemuAndItsWatchdogTrips() {
    for (const char* tool : {"arm-none-eabi-gcc", "qemu-system-arm", "make"}) {
      if (QStandardPaths::findExecutable(tool).isEmpty())
        SKIP_FOR_MISSING_TOOL("it needs gcc-arm-none-eabi, qemu-system-arm and make");
    }
    test::isolateUserFolders();
    const test::ScratchFolder folder;
    const test::Finished made = test::runProgram(
        "make",
        {"-s", "-C", test::sourceFolder() + "/resources/firmware", "OUT=" + folder.path("firmware.elf")});
    QVERIFY2(made.status == 0 && made.err.find("warning: ") == std::string::npos, made.err.c_str());

    // On a busy machine, QEMU's states come too late for the gate to
    // open. Where a higher priority is not allowed, nice warns and runs it all the same.
    test::Program qemu(
        {"-n", "-20", "qemu-system-arm", "-machine", "mps2-an385", "-display", "none", "-monitor", "none",
         "-nic", "none", "-serial", "pty", "-kernel", folder.path("firmware.elf")},
        "nice");
    QString said;
    const QRegularExpression device("(/dev/pts/\\d+) ");
    // QEMU names the port. Its errors are kept for the message.
    for (const QDeadlineTimer deadline(kPatienceMs); !said.contains(device) && !deadline.hasExpired();) {
      QTest::qWait(10);
      said += qemu.readAllStandardOutput() + qemu.readAllStandardError();
    }
    const std::string port = device.match(said).captured(1).toStdString();
    QVERIFY2(!port.empty(), qPrintable(said));

    // Held open, or QEMU would take up to a second to notice each new host.
    test::WireTap tap(port);
    QVERIFY(tap.isOpen());
    constexpr float kMovedRad = 0.799F;  // The second joint starts at 0.8.
    {
      const std::string session = folder.path("session.reins");
      test::Program host(
          {"run", folder.write("pull.csv", test::pullingScript()), "--port", port, "--session", session});
      const auto hasMoved = [](const Observation& seen) { return seen.state.position[1] < kMovedRad; };
      QVERIFY2(test::hostRecords(host, session, hasMoved, QDeadlineTimer(kPatienceMs)),
               host.readAllStandardError());
    }

    // The host has been killed, with no last zero.
    const auto stopped = tap.await(
        [](const ReinsState& state) {
          return (state.flags & REINS_WATCHDOG_TRIPPED) != 0 && state.sample.velocity[1] == 0;
        },
        QDeadlineTimer(kPatienceMs));
    QVERIFY(stopped);
    QVERIFY(stopped->sample.position[1] < kMovedRad);
  }
};

QTEST_GUILESS_MAIN(FirmwareTest)
#include "firmware_test.moc"
