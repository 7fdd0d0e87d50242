#include "tests/scenarios/campaign/campaign.h"

#include "core/text/text.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

ReasonSet ownFaultsOf(test::Hands hands) {
  switch (hands) {
    case test::Hands::Gamepad:
      return {Reason::GamepadLost, Reason::GamepadStale};
    case test::Hands::Pedal:
      return {Reason::PedalLost};
    case test::Hands::Leader:
      return {Reason::LeaderLost, Reason::LeaderStale, Reason::LeaderJumped};
    case test::Hands::Policy:
      return {Reason::PolicyLost, Reason::PolicyStale, Reason::PolicyInvalid};
    case test::Hands::Keys:
      break;
  }
  return {};
}

}  // namespace

class CampaignTest : public QObject {
  Q_OBJECT
 private slots:
  void lettingGoAlwaysWorks_data() {
    QTest::addColumn<int>("protocol");
    QTest::addColumn<int>("hands");
    const auto add = [](std::string_view name, Protocol protocol, test::Hands hands) {
      QTest::newRow(std::string(name).c_str()) << static_cast<int>(protocol) << static_cast<int>(hands);
    };
    for (const Protocol protocol : allValues<Protocol>()) add(nameOf(protocol), protocol, test::Hands::Keys);
    add("gamepad", Protocol::Feetech, test::Hands::Gamepad);
    add("pedal", Protocol::Feetech, test::Hands::Pedal);
    add("leader", Protocol::Feetech, test::Hands::Leader);
    add("leader-dynamixel", Protocol::Dynamixel, test::Hands::Leader);
    add("policy", Protocol::Feetech, test::Hands::Policy);
    add("policy-dynamixel", Protocol::Dynamixel, test::Hands::Policy);
    add("policy-reins", Protocol::Reins, test::Hands::Policy);
  }

  /// REINS_CAMPAIGN_SEEDS asks for a longer run, and REINS_CAMPAIGN_FIRST_SEED for another.
  void lettingGoAlwaysWorks() {
    QFETCH(int, protocol);
    QFETCH(int, hands);
    constexpr std::int64_t kTicksPerSeed = 20'000;
    const int seeds = std::max(2, qEnvironmentVariableIntValue("REINS_CAMPAIGN_SEEDS"));
    const int first = std::max(1, qEnvironmentVariableIntValue("REINS_CAMPAIGN_FIRST_SEED"));
    qlonglong faults = 0;
    qlonglong stops = 0;
    Nanos slowest_ns = 0;
    int slowest_seed = 0;
    ReasonSet unseen = ownFaultsOf(static_cast<test::Hands>(hands));
    for (int seed = first; seed < first + seeds; ++seed) {
      const test::CampaignResult run = test::runCampaign(
          static_cast<Protocol>(protocol), static_cast<test::Hands>(hands), seed, kTicksPerSeed);
      QVERIFY2(run.witness.breaches.empty(),
               ("seed " + std::to_string(seed) + ": " + joined(run.witness.breaches, "; ")).c_str());
      // A campaign in which nothing moved or nothing failed would show nothing.
      QVERIFY(run.witness.motion_commands > kTicksPerSeed / 20 && run.witness.stops > 20);
      for (const Reason reason : {Reason::StateStale, Reason::InputStale, Reason::FocusLost, Reason::LinkLost,
                                  Reason::RecorderFault, Reason::RearmRequired}) {
        QVERIFY(run.reasons[reason].entries > 0);
      }
      for (const Reason reason : allValues<Reason>()) {
        if (run.reasons[reason].entries > 0) unseen.set(reason, false);
      }
      faults += run.faults;
      stops += run.witness.stops;
      if (run.witness.slowest_stop_ns > slowest_ns) slowest_seed = seed;
      slowest_ns = std::max(slowest_ns, run.witness.slowest_stop_ns);
    }
    qInfo("%lld ticks, %lld faults, %lld stops of a moving arm, the slowest in %.0f ms (seed %d)",
          qlonglong{seeds} * kTicksPerSeed, faults, stops, toMilliseconds(slowest_ns), slowest_seed);
    QVERIFY(unseen.empty());
  }

  void theWitnessNoticesEachBreach() {
    const PhysicsSample moving{.position = {0}, .velocity = {1}};
    ReinsFrame motion;
    reins_encode_command({.kind = REINS_VELOCITY}, &motion);
    test::Witness witness(Protocol::Reins);
    witness.sawInput({.focus = false}, 0, 0);
    witness.sawPhysics(moving, kSecond);
    witness.sawHostWrite(bytesOf(motion), moving, kSecond);
    QCOMPARE(witness.breaches.size(), 5U);
  }
};

QTEST_APPLESS_MAIN(CampaignTest)
#include "campaign_test.moc"
