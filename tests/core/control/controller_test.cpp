#include "core/control/controller.h"

#include <random>

#include "core/control/complete_profile.h"
#include "core/profile/profile_file.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

Result<Profile> drawerWith(const std::string& text) {
  return parseProfile("extends = 'drawer'\n" + text, "p.toml").and_then(completeProfile);
}

/// The controller on an arm that does exactly as it is told.
struct Bench {
  Profile profile;
  Controller controller;
  RobotState state{.velocity = {}, .wrench_T = {}};
  SceneState scene{.slide = {0, 0}};
  Health health{.link_up = true};
  Nanos now_ns = kSecond;

  explicit Bench(const std::string& text = {})
      : profile(drawerWith(text).value()),
        controller(Controller::Settings::make(profile).value(), Attempts({}, {}), 0) {
    const std::vector<double> start = profile.drivenStart();
    std::copy(start.begin(), start.end(), state.position.begin());
  }

  Controller::Step step(KeySet keys, PressSet presses = {}, Nanos dt_ns = 10 * kMillisecond) {
    now_ns += dt_ns;
    state.stamp_ns = now_ns;
    const auto result = controller.step(
        now_ns, {.stamp_ns = now_ns, .keys = keys, .focus = true, .presses = presses}, state, scene, health);
    state.velocity = result.command.velocity;
    for (std::size_t i = 0; i < kMaxJoints; ++i) state.position[i] += state.velocity[i] * 0.01;
    return result;
  }
};

}  // namespace

class ControllerTest : public QObject {
  Q_OBJECT
 private slots:
  // Every test that expects no allocation relies on this.
  void theCounterSeesAnAllocation() {
    const std::size_t before = test::allocationCount();
    const std::vector<int> numbers(100);
    QCOMPARE(test::allocationCount(), before + 1);
  }

  void aStepAllocatesNothingAndMovesOnlyWithAPermit() {
    Bench bench("[[obstacles]]\nshape = 'sphere'\nradius_m = 0.1\nposition_m = [-0.3, 0.25, 0.6]\n");
    std::mt19937 random(1);
    ReasonSet reached;
    bool unpermitted_motion = false;
    KeySet keys;
    const std::size_t before = test::allocationCount();
    for (int i = 0; i < 20'000; ++i) {
      if (random() % 20 == 0) keys = {Key::Enable, static_cast<Key>(random() % kCountOf<Key>)};
      if (random() % 40 == 0) keys = {};
      bench.state.wrench_T.force.x = random() % 500 == 0 ? 6 : 1;
      bench.health.link_up = random() % 1000 != 0;
      const auto step =
          bench.step(keys, random() % 30 == 0 ? PressSet{static_cast<Press>(1 + random() % 4)} : PressSet{});
      reached.set(step.tick.reason);
      unpermitted_motion |= !step.command.permit && step.command.velocity != JointArray{};
    }
    QCOMPARE(test::allocationCount(), before);
    QVERIFY(!unpermitted_motion);
    for (const Reason reason : {Reason::Ok, Reason::BackingOff, Reason::ContactLimit, Reason::LinkLost})
      QVERIFY(reached.has(reason));
  }

  void rampsUpByMeasuredTimeAndStopsAtOnce() {
    Bench bench;
    bench.step({Key::Enable});
    const Tick first = bench.step({Key::Enable, Key::XPlus}, {}, 5 * kMillisecond).tick;
    QCOMPARE(first.proposed.v_WT_T.linear.x, 0.02);
    QCOMPARE(first.action.jog.v_WT_T.linear.x, 0.005);
    QCOMPARE(first.limit, Limit::Acceleration);
    QCOMPARE(first.limit_factor, 0.25);
    QCOMPARE(bench.step({Key::Enable, Key::XPlus}).tick.action.jog.v_WT_T.linear.x, 0.015);
    QCOMPARE(bench.step({Key::Enable, Key::XPlus}).tick.limit, Limit::None);
    const Tick released = bench.step({Key::XPlus}).tick;
    QCOMPARE(released.proposed.v_WT_T.linear.x, 0.02);
    QVERIFY(released.action.jog.v_WT_T == Twist{} && released.action.joint_velocity == JointArray{});
  }

  void oneUnknownJointIsAMissingState() {
    Bench bench;
    bench.state.velocity[7] = kUnknown;
    QCOMPARE(bench.step({Key::Enable, Key::XPlus}).tick.reason, Reason::StateMissing);
  }

  void aResetAsksTheControllerToClearItsFault() {
    Bench bench;
    bench.health.controller_fault = true;
    QVERIFY(!bench.step({}).command.clear_fault);
    const auto step = bench.step({}, {Press::Reset});
    QVERIFY(step.command.clear_fault && step.tick.notices.has(Notice::ResetRefusedFault));
  }

  void refusesFramesThatDoNotJoinTheTree() {
    const auto settingsWith = [](const char* text) {
      return Controller::Settings::make(drawerWith(text).value());
    };
    CHECK_REFUSED(settingsWith("[motion]\ncommand_frame = 'tabel'"), "tabel");
    CHECK_REFUSED(settingsWith("[[frames]]\nname = 'camera'\nparent = 'mast'"), "not connected to world");
    CHECK_REFUSED(settingsWith("[[frames]]\nname = 'hand'"), "hand");
  }
};

QTEST_APPLESS_MAIN(ControllerTest)
#include "controller_test.moc"
