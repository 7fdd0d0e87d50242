// The control pad on the live core, with keys from the X server, while this thread handles no events.

#include <QApplication>
#include <QThread>

#include "core/profile/profile_file.h"
#include "core/runtime/backend.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/window/operator.h"
#include "ui/input/control_pad.h"

using namespace reins;
using namespace reins::test;

class BusyWindowTest : public QObject {
  Q_OBJECT
 private slots:
  void aReleaseReachesTheCoreAndARepeatDoesNot() {
    if (const QString tool = Desktop::missingTool(); !tool.isEmpty()) {
      SKIP_FOR_MISSING_TOOL(qPrintable(tool + " is not installed"));
    }
    isolateUserFolders();
    Desktop desktop;
    QVERIFY(desktop.isUp());
    desktop.run("xset", {"r", "rate", "100", "60"});
    qputenv("DISPLAY", desktop.environment().value("DISPLAY").toUtf8());
    qputenv("QT_QPA_PLATFORM", "xcb");
    int no_arguments = 0;
    const QApplication application(no_arguments, nullptr);

    const ScratchFolder folder;
    const auto backend = startLive({.profile = loadProfile("drawer").value(),
                                    .simulator_program = programPath(),
                                    .session = {.path = folder.path("session.reins")}})
                             .value();
    const auto intent = [&] { return backend->snapshot().tick.intent; };
    ControlPad pad(*backend, *backend, backend->profile());
    pad.show();
    QVERIFY(desktop.activate(QString::number(pad.winId())));
    QTRY_VERIFY_WITH_TIMEOUT(intent().focus, 20'000);

    // The pad bars a press that a stall of the machine has made old.
    const KeySet pull{Key::Enable, Key::XPlus};
    for (int tries = 0; tries < 20 && intent().keys != pull; ++tries) {
      desktop.xdotool(QString("keyup %1 keyup %2").arg(kSpace).arg(kW));
      QTest::qWait(200);
      desktop.xdotool(QString("keydown %1 keydown %2").arg(kSpace).arg(kW));
      QTest::qWait(500);
    }
    QVERIFY(intent().keys == pull);

    QThread::msleep(500);
    QVERIFY(intent().keys == pull);
    const auto heartbeat_ns = intent().stamp_ns;
    desktop.xdotool(QString("keyup %1").arg(kW));
    for (int waits = 0; waits < 2000 && intent().keys == pull; ++waits) QThread::msleep(10);
    QVERIFY(intent().keys == KeySet{Key::Enable});
    QVERIFY(intent().stamp_ns == heartbeat_ns);
  }
};

QTEST_APPLESS_MAIN(BusyWindowTest)
#include "busy_window_test.moc"
