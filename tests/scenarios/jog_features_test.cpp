// What a profile and the keys give an operator, through the gate, the protocol and the simulator.

#include <algorithm>

#include "tests/scenarios/set_up.h"
#include "tests/support/checks.h"
#include "tests/support/rig.h"

using namespace reins;
using test::kFreeSpace;
using test::Rig;

namespace {

Vec3 travelOf(Rig& rig, Key key, double seconds) {
  const Vec3 start = rig.seen().X_WT.position;
  rig.hold({key}, seconds);
  rig.wait(0.2);
  return rig.seen().X_WT.position - start;
}

bool met(Rig& rig, Limit limit) {
  const auto& ticks = rig.ticks();
  return std::any_of(ticks.begin(), ticks.end(), [&](const Tick& tick) { return tick.limit == limit; });
}

}  // namespace

class JogFeaturesTest : public QObject {
  Q_OBJECT
 private slots:
  void theKeysMeanTheCommandFramesAxes() {
    const std::string camera = "[[frames]]\nname = 'camera'\nrpy_deg = [0, 0, -90]\n";
    for (const auto& [frame, expected] :
         {std::pair{"world", Vec3{0.02, 0, 0}}, {"camera", Vec3{0, -0.02, 0}}}) {
      Rig rig(std::string(kFreeSpace)
                  .append("[motion]\ncommand_frame = '")
                  .append(frame)
                  .append("'\n")
                  .append(camera));
      rig.hold({Key::YawPlus}, 2);
      CHECK_NEAR(norm(travelOf(rig, Key::XPlus, 1) - expected), 0, 0.001);
    }
  }

  void theJointJogMovesOneJoint() {
    Rig rig(kFreeSpace + "[motion]\ncommand_frame = 'joints'\n");
    const JointArray before = rig.seen().state.position;
    travelOf(rig, Key::RollPlus, 1);
    for (std::size_t i = 0; i < 7; ++i)
      CHECK_NEAR(rig.seen().state.position[i] - before[i], i == 3 ? 0.2 : 0, 0.01);
  }

  void theElbowKeysLeaveTheToolStill() {
    Rig rig(kFreeSpace);
    const Vec3 start = rig.seen().X_WT.position;
    rig.hold({Key::ElbowPlus}, 3);
    QVERIFY(std::abs(rig.seen().state.position[2]) > 0.4);
    for (const Tick& tick : rig.ticks()) {
      if (tick.observation.fresh) CHECK_NEAR(norm(tick.observation.X_WT.position - start), 0, 0.0005);
    }
  }

  void theElbowAvoidsAnObstacleThatWouldStopIt() {
    const std::string post =
        kFreeSpace +
        "[[obstacles]]\nname = 'post'\nshape = 'sphere'\nradius_m = 0.04\nposition_m = [-0.3, 0.15, 0.57]\n";
    Rig stiff(post + "[posture]\navoid_obstacles = 0\n");
    QVERIFY(travelOf(stiff, Key::YPlus, 12).y < 0.2);
    QVERIFY(met(stiff, Limit::Obstacle));
    CHECK_NEAR(travelOf(stiff, Key::YMinus, 1).y, -0.02, 0.001);

    Rig rig(post);
    const Vec3 start = rig.seen().X_WT.position;
    CHECK_NEAR(travelOf(rig, Key::YPlus, 12).y, 0.24, 0.002);
    QVERIFY(!met(rig, Limit::Obstacle));
    for (const Tick& tick : rig.ticks()) {
      const Vec3 moved = tick.observation.X_WT.position - start;
      if (tick.observation.fresh) CHECK_NEAR(std::hypot(moved.x, moved.z), 0, 0.0005);
    }
  }

  void theWorkspaceStopsTheToolInside() {
    const double floor_m = Rig(kFreeSpace).seen().X_WT.position.z - 0.03;
    Rig rig(kFreeSpace + "[workspace]\nlower_m = [-1, -1, " + formatDouble(floor_m) +
            "]\nupper_m = [1, 1, 1]\n");
    CHECK_NEAR(travelOf(rig, Key::ZMinus, 4).z, -0.0295, 0.0004);
    QVERIFY(met(rig, Limit::Workspace));
    CHECK_NEAR(travelOf(rig, Key::XPlus, 1).x, 0.02, 0.001);
  }

  void theArmLeavesTheAllZeroPose() {
    Rig rig(kFreeSpace + "[motion]\ncommand_frame = 'world'\n[posture]\nstart = [0, 0, 0, 0, 0, 0, 0]\n");
    QVERIFY(travelOf(rig, Key::ZMinus, 5).z < -0.06);
  }

  void thePoseDoesNotDriftOverManyJogs() {
    Rig rig(kFreeSpace);
    const Pose start = rig.seen().X_WT;
    for (int lap = 0; lap < 12; ++lap) {
      for (const Key key : {Key::XPlus, Key::YPlus, Key::XMinus, Key::YMinus}) travelOf(rig, key, 0.5);
    }
    CHECK_NEAR(norm(rig.seen().X_WT.position - start.position), 0, 0.0005);
    CHECK_NEAR(norm(toRotationVector(rig.seen().X_WT.rotation * inverse(start.rotation))), 0, 0.001);
  }

  void aFourJointArmKeepsPositionAndRecordsWhatItLacks() {
    SKIP_WITHOUT_REFERENCE_DATA();
    Rig rig(test::referenceFolder() + "/urdf/open_manipulator_x.urdf", "end_effector_link");
    rig.press({Key::Enable, Key::YPlus, Key::ElbowPlus});
    rig.wait(0.5);
    const Tick tick = rig.tick();
    CHECK_NEAR(norm(tick.observation.v_WT_W.linear), 0.02, 0.001);
    QVERIFY((tick.lacking_axes == EnumSet{Axis::Roll, Axis::Yaw}));
    QVERIFY(tick.projection_loss > 0);
    QVERIFY((tick.observation.X_WT.rotation * tick.action.jog.v_WT_T.angular).z > 0);
    QCOMPARE(tick.action.jog.elbow_radps, 0);
  }
};

QTEST_APPLESS_MAIN(JogFeaturesTest)
#include "jog_features_test.moc"
