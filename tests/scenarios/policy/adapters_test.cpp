// The adapters of resources/policies, against stand-ins for what they adapt.

#include "tests/scenarios/policy/stand_in.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace reins::test;

class AdaptersTest : public QObject {
  Q_OBJECT
 private slots:
  void initTestCase() { isolateUserFolders(); }

  // LeRobot #4415, and the relay.
  void theAdaptersKeepTheirWires() {
    if (runProgram(kPython, {"-c", "import msgpack, websockets"}).status != 0)
      SKIP_FOR_MISSING_TOOL("python3-websockets or python3-msgpack is missing");
    const ScratchFolder folder;
    const Finished run =
        runProgram(kPython, {"-B", sourceFolder() + "/tests/scenarios/policy/check_adapters.py",
                             programPath(), sourceFolder() + "/resources/policies", folder.path("")});
    QVERIFY2(run.status == 0, run.err.c_str());
  }
};

QTEST_GUILESS_MAIN(AdaptersTest)
#include "adapters_test.moc"
