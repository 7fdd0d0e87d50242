// Opens every export with readers that we did not write, and compares its values with the session.

#include "tests/core/session/rig.h"
#include "tests/readers/outside_readers.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace reins;
using namespace reins::test;

namespace {

/// Uneven ticks, a limit, a jam, a silence and awkward text.
void recordWithTheRig(const std::string& path) {
  Rig rig(path);
  rig.event(EventKind::Task, kAwkwardText);
  rig.succeed();
  rig.jam();
  rig.limit_factor = 0.5;
  rig.keys = kPull;
  for (Nanos i = 0; i < 40; ++i) rig.step(kMillisecond * (3 + i * 7 % 19) + 13);
  rig.succeed();
  rig.hold(kPull, 100 * kMillisecond);
  rig.silent = true;
  rig.hold(rig.keys, 100 * kMillisecond);
  rig.silent = false;
  rig.succeed();
  must(rig.close());
}

constexpr const char* kScript =
    "time_s,action,value\n0.1,press,enable\n0.2,press,W\n12.7,release,W\n13.5,release,enable\n14,next,\n"
    "15,press,enable\n15.1,press,W\n15.5,fault,jam\n17,release,W\n17,release,enable\n17.5,end,\n";

}  // namespace

class ReadersTest : public QObject {
  Q_OBJECT

  ScratchFolder folder_;

 private slots:
  void initTestCase() {
    SKIP_WITHOUT_READERS();
    qputenv("NODE_PATH", QByteArray::fromStdString(readersFolder() + "/lib/node_modules"));
    qputenv("PYTHONDONTWRITEBYTECODE", "1");
    qputenv("PYTHONUTF8", "1");
    recordWithTheRig(folder_.path("rig"));
    const Finished run = runReins({"run", folder_.write("script.csv", kScript), "--virtual-time", "--session",
                                   folder_.path("simulator")});
    QVERIFY2(run.status == 0, run.err.c_str());
  }

  void theLeanLayoutIsLeRobotsOwn() { checkWithScript("read_lean.py"); }

  void agreeWithTheSession_data() {
    QTest::addColumn<QString>("session");
    QTest::addColumn<QString>("reader");
    QTest::addColumn<QStringList>("options");
    for (const QString session : {"rig", "simulator"}) {
      const auto add = [&](const QString& reader, const QStringList& options) {
        QTest::newRow(qPrintable(session + " " + reader + " " + options.join(' ')))
            << session << reader << options;
      };
      add("read_tables.py", {"csv"});
      add("read_tables.py", {"jsonl"});
      add("read_rosbag.py", {"mcap"});
      add("read_mcap.cjs", {"mcap"});
      add("read_lerobot.py", {"lerobot"});
      add("read_lerobot.py", {"lerobot", "--fps", "30"});
      add("read_robomimic.py", {"robomimic"});
      add("read_robomimic.py", {"robomimic", "--fps", "30"});
    }
  }

  void agreeWithTheSession() {
    QFETCH(QString, session);
    QFETCH(QString, reader);
    QFETCH(QStringList, options);
    const ScratchFolder output;
    const std::string path = folder_.path(session.toStdString());
    const std::string out = output.path("export." + options[0].toStdString());
    std::vector<std::string> arguments{"export", path, "--out", out, "--format"};
    for (const QString& option : options) arguments.push_back(option.toStdString());
    const Finished exported = runReins(arguments);
    QVERIFY2(exported.status == 0, exported.err.c_str());

    const bool rig = session == "rig";
    const Finished read =
        runProgram(readersFolder() + (reader.endsWith(".py") ? "/bin/python" : "/bin/node"),
                   {sourceFolder() + "/tests/readers/" + reader.toStdString(), path, out,
                    rig ? kAwkwardText : drawerConfiguration().task, rig ? "" : "kinematic"});
    QVERIFY2(read.status == 0, read.err.substr(0, 3000).c_str());
  }
};

QTEST_GUILESS_MAIN(ReadersTest)
#include "readers_test.moc"
