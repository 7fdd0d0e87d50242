#include "tests/scenarios/set_up.h"
#include "tests/support/checks.h"
#include "tests/support/rig.h"

using namespace reins;
using test::kFreeSpace;
using test::Rig;

namespace {

/// Each key in turn gives the commanded twist along the tool's own axis, within 5 %.
void checkEveryAxis(Rig& rig) {
  for (int axis = 0; axis < 6; ++axis) {
    for (const int sign : {1, -1}) {
      const Key key = sign > 0 ? plusKey(static_cast<Axis>(axis)) : minusKey(static_cast<Axis>(axis));
      rig.press({Key::Enable, key});
      rig.wait(0.5);
      const Observation seen = rig.seen();
      Twist expected_T;
      expected_T[axis] = sign * (axis < 3 ? 0.02 : 0.2);
      QVERIFY(rig.tick().action.jog.v_WT_T == expected_T);
      const Twist error_T = inverse(seen.X_WT.rotation) * seen.v_WT_W - expected_T;
      CHECK_NEAR(norm(error_T.linear), 0, 0.001);
      CHECK_NEAR(norm(error_T.angular), 0, 0.01);
      rig.release({Key::Enable, key});
    }
  }
}

}  // namespace

class AxesTest : public QObject {
  Q_OBJECT
 private slots:
  void theBundledArmJogsOnEveryAxis() {
    Rig rig(kFreeSpace);
    checkEveryAxis(rig);
  }

  void publicArmsJogOnEveryAxis_data() {
    QTest::addColumn<QString>("tip");
    QTest::newRow("panda") << "panda_hand_tcp";
    QTest::newRow("ur5") << "tool0";
    QTest::newRow("iiwa14") << "iiwa_link_ee";
  }
  void publicArmsJogOnEveryAxis() {
    SKIP_WITHOUT_REFERENCE_DATA();
    QFETCH(QString, tip);
    Rig rig(test::referenceFolder() + "/urdf/" + QTest::currentDataTag() + ".urdf", tip.toStdString());
    QVERIFY(rig.tick().singularity_nearness < 0.5);
    checkEveryAxis(rig);
  }

  void withTheToolTurnedWFollowsTheTool() {
    Rig rig(kFreeSpace);
    rig.hold({Key::YawPlus}, M_PI / 2 / 0.2 + 0.02);
    rig.wait(0.2);
    const Pose X_WT = rig.seen().X_WT;
    CHECK_NEAR((X_WT.rotation * Vec3{1, 0, 0}).y, 1, 1e-4);
    rig.hold({Key::XPlus}, 2);
    rig.wait(0.2);
    CHECK_NEAR(norm(rig.seen().X_WT.position - X_WT.position - Vec3{0, 0.04, 0}), 0, 0.001);
  }

  void aDiagonalIsNoFasterAndShiftIsSlower() {
    Rig rig(kFreeSpace);
    rig.press({Key::Enable, Key::XPlus, Key::YMinus, Key::ZPlus});
    rig.wait(0.3);
    CHECK_NEAR(norm(rig.tick().action.jog.v_WT_T.linear), 0.02, 1e-12);
    rig.press({Key::Slow});
    rig.wait(0.3);
    CHECK_NEAR(norm(rig.seen().v_WT_W.linear), 0.005, 0.00025);
  }

  void theGripperOpensToItsLimitAndLetsGo() {
    Rig rig;
    rig.hold({Key::GripperOpen}, 3);
    CHECK_NEAR(rig.seen().state.position[7], 0.03, 0.0005);
    QCOMPARE(rig.seen().scene.slide.contact, Contact::Released);
    rig.hold({Key::GripperClose}, 3);
    QCOMPARE(rig.seen().scene.slide.contact, Contact::Held);
    QCOMPARE(rig.entries(Reason::ContactLimit), 0);
    rig.hold({Key::XPlus}, 1);
    CHECK_NEAR(rig.seen().scene.slide.q_m, 0.02, 0.002);
  }

  void anArmWithoutFingersOpensTheDrawerByAHook() {
    SKIP_WITHOUT_REFERENCE_DATA();
    Rig rig("[robot]\nurdf = '" + test::referenceFolder() + "/urdf/ur5.urdf'\ntip = 'tool0'\n[drawer]\n");
    rig.hold({Key::XPlus}, 2);
    rig.hold({Key::XMinus}, 1);
    rig.wait(0.2);
    QVERIFY(rig.peakForceN() < 5);
    CHECK_NEAR(rig.seen().scene.slide.q_m, 0.02, 0.002);
  }
};

QTEST_APPLESS_MAIN(AxesTest)
#include "axes_test.moc"
