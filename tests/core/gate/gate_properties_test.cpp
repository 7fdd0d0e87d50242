#include <rapidcheck.h>

#include "core/gate/gate.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

/// A tick's dice. Most throws give a healthy tick, so that long runs of motion occur between the faults.
using Dice = std::array<std::uint8_t, 3>;

GateInput inputOf(const Dice& dice, Nanos now_ns) {
  constexpr std::array<KeySet, 8> kHands{KeySet{},
                                         {},
                                         {Key::Enable},
                                         {Key::XPlus},
                                         {Key::Enable, Key::XPlus},
                                         {Key::Enable, Key::XPlus},
                                         {Key::Enable, Key::BackOff},
                                         {Key::Enable, Key::Plan}};
  const int fault = dice[1] % 64;
  GateInput in{.now_ns = now_ns,
               .controller_fault = fault == 1,
               .recorder_fault = fault == 2,
               .link_up = fault != 3,
               .watchdog_tripped = fault == 4,
               .camera_lost = fault == 5,
               .state_stamp = Stamp{now_ns - (fault == 6   ? 51
                                              : fault == 7 ? -1
                                                           : 5) *
                                                 kMillisecond,
                                    fault == 8},
               .state_complete = fault != 9,
               .state_in_world = fault != 10,
               .force_n = fault == 11   ? kUnknown
                          : fault == 12 ? 6
                          : fault == 13 ? 8
                                        : 2,
               .input_stamp = Stamp{now_ns - (fault == 14   ? 101
                                              : fault == 15 ? -1
                                                            : 5) *
                                                 kMillisecond,
                                    fault == 16},
               .input_in_command_frame = fault != 17,
               .focus = fault != 18,
               .keys = kHands[dice[0] % kHands.size()],
               .plan_ready = true};
  if (fault == 19) in.state_stamp.reset();
  if (fault == 20) in.input_stamp.reset();
  in.presses.set(Press::Stop, fault == 21);
  in.presses.set(Press::Reset, dice[2] % 2 == 1);
  return in;
}

/// Watches inputs and permits alone, and knows nothing of the gate's own latches.
void checkRun(const std::vector<Dice>& run) {
  Gate gate;
  Nanos now_ns = kSecond;
  bool must_let_go = false;
  bool must_reset = false;
  bool touched = false;
  for (const Dice& dice : run) {
    const GateInput in = inputOf(dice, now_ns += 10 * kMillisecond);
    const GateDecision decision = gate.decide(in);
    const int fault = dice[1] % 64;
    const bool contact = fault == 12 || fault == 13;
    const bool sound = fault == 0 || fault > 21 || contact;
    must_let_go |= !sound || (contact && !touched);
    must_reset |= contact || fault == 1 || fault == 2 || fault == 21;
    touched |= contact;
    if (sound && in.keys.empty()) {
      must_let_go = false;
      if (in.presses.has(Press::Reset) && !contact) must_reset = touched = false;
    }

    RC_ASSERT(decision.permit.has_value() == allowsMotion(decision.reason));
    const bool wants_motion = in.keys.has(Key::Enable) && in.keys.hasAny({Key::XPlus, Key::Plan});
    if (sound && wants_motion && !must_let_go && !must_reset) RC_ASSERT(decision.permit.has_value());
    if (!decision.permit) continue;
    RC_ASSERT(sound);
    RC_ASSERT(in.keys.has(Key::Enable));
    RC_ASSERT(!must_let_go);
    if (must_reset) RC_ASSERT(touched && in.keys.has(Key::BackOff) && decision.speed_scale == 0.25);
  }
}

}  // namespace

class GatePropertiesTest : public QObject {
  Q_OBJECT
 private slots:
  void motionNeedsSoundInputAndNothingResumesByItself() {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) qputenv("RC_PARAMS", "seed=1 max_success=1000 max_size=200");
    QVERIFY(rc::check(checkRun));
  }
};

QTEST_APPLESS_MAIN(GatePropertiesTest)
#include "gate_properties_test.moc"
