// What a leader's reader writes to its bus, and which arms are refused as leaders.

#include "core/link/leader_reader.h"

#include "core/leader/leader_coupling.h"
#include "core/profile/leader.h"
#include "core/profile/profile_file.h"
#include "core/sim/emulated_leader.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

constexpr std::size_t kGripper = 5;

/// Joins a reader to an emulated leader, and notes each packet that the reader writes.
class Wire : public ByteSink {
 public:
  explicit Wire(const Profile& profile)
      : leader(profile, std::make_shared<const LeaderTable>(LeaderTable::of(profile).value()), 0),
        reader(
            profile, [](const std::string&) {}, [] {}),
        deframer_(dialectOf(leaderProfile(profile).link.protocol)) {}

  void run(int periods) {
    reader.opened(*this, "the wire", now_ns_);
    for (int step = 0; step < 100 * periods; ++step) {
      if (step % 100 == 0) reader.ask(now_ns_, 0);
      now_ns_ += 100 * kMicrosecond;
      reader.receive(leader.advanceTo(now_ns_), now_ns_);
    }
  }

  bool write(Bytes bytes) override {
    for (const std::uint8_t byte : bytes) {
      deframer_.push(byte);
      while (const auto packet = deframer_.next()) {
        if (packet->code != kRead && packet->code != kSyncRead) writes.push_back(*packet);
      }
    }
    leader.receive(bytes, now_ns_);
    return true;
  }
  bool congested() const override { return false; }
  bool isVirtual() const override { return is_virtual; }

  EmulatedLeader leader;
  LeaderReader reader;
  std::vector<ServoPacket> writes;
  bool is_virtual = true;

 private:
  ServoDeframer deframer_;
  Nanos now_ns_ = 0;
};

Profile withBundledLeader(const std::string& robot) {
  Profile profile = loadProfile(robot, {}).value();
  profile.leader.port = kBundledLeader;
  return profile;
}

}  // namespace

class LeaderReaderTest : public QObject {
  Q_OBJECT

 private slots:
  void theReaderWritesNothingButKochsSpring() {
    Wire so101(withBundledLeader("so101"));
    so101.run(20);
    QVERIFY(so101.reader.sample().stamp_ns && so101.writes.empty());

    Wire koch(withBundledLeader("koch"));
    koch.run(20);
    QVERIFY(koch.reader.sample().stamp_ns);
    for (std::size_t i = 0; i <= kGripper; ++i) QCOMPARE(koch.leader.servo(i).torqueOn(), i == kGripper);
    const LeaderMapping mapping(withBundledLeader("koch"));
    CHECK_NEAR(mapping.valueOf(kGripper, koch.leader.servo(kGripper).loop().goal),
               (mapping.lower(kGripper) + mapping.upper(kGripper)) / 2, 0.002);
    koch.reader.halt(0);
    koch.leader.advanceTo(kSecond);
    QVERIFY(!koch.leader.servo(kGripper).torqueOn());
  }

  void anotherArmOnTheLeadersPortIsRefusedUntouched() {
    Wire holding(withBundledLeader("koch"));
    holding.leader.servo(1).write(64, std::array<std::uint8_t, 1>{1});
    holding.run(10);
    CHECK_CONTAINS(holding.reader.status().refusal, "ports are not swapped");
    Wire real(withBundledLeader("koch"));
    real.is_virtual = false;
    real.run(10);
    CHECK_CONTAINS(real.reader.status().refusal, "no calibration");
    QVERIFY(holding.writes.empty() && real.writes.empty() && !real.reader.sample().plant);
  }

  void aPlayedLeaderNeverDrivesARealArm() {
    LeaderCoupling coupling(withBundledLeader("so101"));
    Tick tick{.health = {.plant = Plant::Hardware},
              .leader = {.sample = {.plant = Plant::Emulator, .stamp_ns = 0}}};
    QCOMPARE(coupling.poll(tick).fault, Reason::LeaderLost);
    tick.leader.sample.plant = Plant::Hardware;
    QVERIFY(!coupling.poll(tick).fault);
  }
};

QTEST_GUILESS_MAIN(LeaderReaderTest)
#include "leader_reader_test.moc"
