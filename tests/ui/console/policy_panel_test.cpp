#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include "tests/scenarios/policy/stand_in.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/ui/console/virtual_console.h"

using namespace reins;
using namespace reins::test;

namespace {

void loadInPanel(VirtualConsole& console, const std::string& policy, const std::string& against = {}) {
  console.turnTo("Policy");
  console.find<QLineEdit>("Policy")->setText(policy.c_str());
  console.find<QLineEdit>("Against")->setText(against.c_str());
  QVERIFY(console.click("Load"));
  startedPolicies(*console.backend);
  console.pass(0.3);
}

std::string panelText(const VirtualConsole& console) {
  return console.find<QLabel>("State of the policy")->text().toStdString();
}

}  // namespace

class PolicyPanelTest : public QObject {
  Q_OBJECT
 private slots:
  void initTestCase() { isolateUserFolders(); }

  void theScreenSaysWhyNoStepRuns() {
    Profile profile = loadProfile("drawer").value();
    profile.policy.virtual_delay_ns = 800 * kMillisecond;
    VirtualConsole console(profile);
    loadInPanel(console, standIn());
    CHECK_CONTAINS(panelText(console), "stand-in is ready");
    console.hold({"Space", "P"});
    console.pass(2);
    CHECK_CONTAINS(console.strip(), "reply came after its last step");
    console.release({"Space", "P"});

    loadInPanel(console, standIn("--fault die"));
    console.hold({"Space", "P"});
    CHECK_CONTAINS(console.strip(), "out of memory");
  }

  void aComparisonIsBlindUntilItsEnd() {
    VirtualConsole console;
    loadInPanel(console, standIn(R"(--hello '{"name": "<b>one"}')"),
                standIn(R"(--hello '{"name": "other"}')"));
    console.find<QSpinBox>("Trials")->setValue(1);
    console.find<QSpinBox>("Seconds each")->setValue(1);
    QVERIFY(console.click("Start series"));
    for (const std::string trial : {"Trial 1 of 2", "Trial 2 of 2"}) {
      console.pass(0.3);
      CHECK_CONTAINS(console.strip(), trial + ". Let go");
      CHECK_CONTAINS(panelText(console), "hidden until the end");
      QVERIFY(panelText(console).find("other") == std::string::npos);
      console.tap("Enter");
      console.pass(0.3);
      console.drive("P", 1.2);
    }
    CHECK_CONTAINS(panelText(console), "1. <b>one: 0 of 1 succeeded");
    CHECK_CONTAINS(panelText(console), "exact p: 1");
  }

  void aCheckpointBecomesACommand() {
    VirtualConsole console;
    console.turnTo("Policy");
    const std::string folder = console.folder.path("it's here");
    QVERIFY(QDir().mkdir(folder.c_str()));
    QVERIFY(console.click("Checkpoint…"));
    console.find<QLineEdit>("Checkpoint's folder")->setText(folder.c_str());
    console.find<QLineEdit>("Python with LeRobot")->setText("echo");
    QTest::keyClick(console.find<QLineEdit>("Training set"), Qt::Key_Return);
    const std::vector<PolicyStatus> loaded = startedPolicies(*console.backend);
    QCOMPARE(loaded.size(), 1U);
    CHECK_CONTAINS(loaded[0].identity.command, "share/reins/policies/lerobot_adapter.py '");
    CHECK_CONTAINS(loaded[0].identity.command, R"(it'\''s here')");
    QCOMPARE(loaded[0].phase, PolicyPhase::Refused);
  }
};

QTEST_MAIN(PolicyPanelTest)
#include "policy_panel_test.moc"
