#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include "core/wire/reins_protocol.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace reins;

namespace {

constexpr int kPatienceMs = 30'000;

class Child : public QProcess {
 public:
  Child(const QString& program, const QStringList& arguments) {
    setProcessChannelMode(MergedChannels);
    start(program, arguments);
  }
  ~Child() override {
    kill();
    waitForFinished();
  }
};

/// A script that keeps pressing anew, since a stall of the machine rightly closes the gate.
std::string pulling(int seconds) {
  std::string script = "time_s,action,value\n";
  for (int half = 0; half < 2 * seconds; ++half) {
    for (const char* step : {"release,W", "release,enable", "press,enable", "press,W"}) {
      script += formatDouble(half / 2.0 + (step[0] == 'p' ? 0.02 : 0)) + "," + step + "\n";
    }
  }
  return script + std::to_string(seconds) + ",end,\n";
}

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

    Child qemu("qemu-system-arm",
               {"-machine", "mps2-an385", "-display", "none", "-monitor", "none", "-nic", "none", "-serial",
                "pty", "-kernel", QString::fromStdString(folder.path("firmware.elf"))});
    QString said;
    const QRegularExpression device("(/dev/pts/\\d+) ");
    while (!said.contains(device) && qemu.waitForReadyRead(kPatienceMs)) said += qemu.readAll();
    const std::string port = device.match(said).captured(1).toStdString();
    QVERIFY2(!port.empty(), qPrintable(said));

    // Held open, or QEMU would take up to a second to notice each new host.
    QFile tap(QString::fromStdString(port));
    QVERIFY(tap.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
    {
      Child console(
          QString::fromStdString(test::programPath()),
          {"run", QString::fromStdString(folder.write("pull.csv", pulling(60))), "--port",
           QString::fromStdString(port), "--session", QString::fromStdString(folder.path("session.reins"))});
      const auto moved = [&] {
        return test::runReins({"info", folder.path("session.reins"), "--json"}).out.find("\"OK\"") !=
               std::string::npos;
      };
      QTRY_VERIFY2_WITH_TIMEOUT(!console.waitForFinished(500) && moved(), console.readAll().constData(),
                                kPatienceMs);
    }

    // The console has been killed, with no last zero.
    ReinsDeframer deframer{};
    ReinsState state{};
    const auto stopped = [&] {
      return (state.flags & REINS_WATCHDOG_TRIPPED) != 0 && state.sample.velocity[1] == 0;
    };
    for (const QDeadlineTimer deadline(kPatienceMs); !stopped() && !deadline.hasExpired();) {
      char byte = 0;
      if (!tap.getChar(&byte)) {
        QTest::qSleep(1);
      } else if (reins_deframe(&deframer, static_cast<std::uint8_t>(byte))) {
        reins_decode_state(&deframer.body, &state);
      }
    }
    QVERIFY(stopped());
    QVERIFY(state.sample.position[1] < 0.799F);
  }
};

QTEST_GUILESS_MAIN(FirmwareTest)
#include "firmware_test.moc"
