#include "ui/input/intent_sender.h"

#include "tests/support/checks.h"

using namespace reins;

namespace {

const KeySet kPull{Key::Enable, Key::XPlus};

ScanCode codeOf(Key key) { return KeyBindings()[controlOf(key)]; }

/// Enable and W were pressed at that time of the display, and last confirmed at 1 s.
struct Pulling {
  explicit Pulling(std::uint32_t pressed_ms = 500) {
    keys.gainFocus({});
    keys.press(codeOf(Key::Enable));
    keys.press(codeOf(Key::XPlus));
    sender.notePress(pressed_ms);
    sender.send(kSecond, keys, {Press::Reset}, 0.5);
  }

  KeyState keys;
  std::vector<Intent> sent;
  IntentSender sender{[this](const Intent& intent) { sent.push_back(intent); }};
};

}  // namespace

class IntentSenderTest : public QObject {
  Q_OBJECT
 private slots:
  void anEarlyReleaseTakesItsKeyAndIsNoHeartbeat() {
    Pulling hand;
    hand.sender.releaseEarly(2 * kSecond, codeOf(Key::XPlus), 600);
    const Intent& intent = hand.sent.back();
    QVERIFY(intent.keys == KeySet{Key::Enable});
    QVERIFY(intent.stamp_ns == kSecond);
    QVERIFY(intent.event_ns == 2 * kSecond);
    QVERIFY(intent.presses.empty());
    QVERIFY(intent.focus);
    QCOMPARE(intent.speed_scale, 0.5);
  }

  void onlyANewPressBringsThatKeyBack() {
    Pulling hand;
    hand.sender.releaseEarly(2 * kSecond, codeOf(Key::Enable), 600);
    for (const Nanos now_ns : {3 * kSecond, 4 * kSecond}) {
      hand.sender.send(now_ns, hand.keys, {}, 1);
      QVERIFY(hand.sent.back().keys == KeySet{Key::XPlus});
      QVERIFY(hand.sent.back().event_ns == 2 * kSecond);
    }
    hand.keys.press(codeOf(Key::Enable));
    hand.sender.send(5 * kSecond, hand.keys, {}, 1);
    QVERIFY(hand.sent.back().keys == kPull);
  }

  void aReleaseFromBeforeThePressOrOfAnotherKeyChangesNothing() {
    Pulling hand;
    hand.sender.releaseEarly(2 * kSecond, codeOf(Key::Enable), 499);
    hand.sender.releaseEarly(2 * kSecond, codeOf(Key::Enable), 500);
    hand.sender.releaseEarly(2 * kSecond, codeOf(Key::ZPlus), 600);
    hand.sender.releaseEarly(2 * kSecond, kScanCodeCount, 600);
    QCOMPARE(hand.sent.size(), 1U);
    hand.keys.press(codeOf(Key::ZPlus));
    hand.sender.send(3 * kSecond, hand.keys, {}, 1);
    QVERIFY(hand.sent.back().keys == (kPull | KeySet{Key::ZPlus}));
  }

  void theDisplaysClockMayWrap() {
    Pulling hand(0xFFFF'FFF0);
    hand.sender.releaseEarly(2 * kSecond, codeOf(Key::Enable), 16);
    QVERIFY(hand.sent.back().keys == KeySet{Key::XPlus});
  }
};

QTEST_APPLESS_MAIN(IntentSenderTest)
#include "intent_sender_test.moc"
