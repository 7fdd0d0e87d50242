// An STS3215 with firmware 3.10.

#include <utility>

#include "core/sim/emulated_servo.h"

namespace reins {
namespace {

class FeetechServo : public EmulatedServo {
 public:
  explicit FeetechServo(const ServoOutfit& outfit) : EmulatedServo(128), volts_(outfit.volts) {
    constexpr std::array kBauds{1'000'000, 500'000, 250'000, 128'000, 115'200, 76'800, 57'600, 38'400};
    put(kFirmware, 10 << 8 | 3);
    put(kModel, 777);
    put(kId, outfit.id);
    put(kBaud,
        static_cast<int>((std::ranges::find(kBauds, outfit.baud) - kBauds.begin()) % std::ssize(kBauds)));
    put(kReplyLevel, 1);
    put(kHighest, kEncoderCounts - 1);
    put(kMostCelsius, 70);
    put(kMostDecivolts, volts_ > 9 ? 140 : 80);
    put(kLeastDecivolts, 40);
    put(kStoredOutputLimit, 1000);
    put(kPhase, 0x0C);
    put(kP, 32);
    put(kD, 32);
    put(kLeastOutput, 16);
    put(kDeadZones, 0x0101);
    put(kProtectionCurrent, 310);
    put(kOverloadFallback, 20);
    put(kOverloadTime, 200);
    put(kOverloadThreshold, 80);
    if (outfit.settings == ServoSettings::LeRobot) configureAsLeRobot(outfit);
    if (outfit.ideal) put(kP, 0);
    eeprom_ = table_;
  }

  void boot(Nanos now_ns) override {
    table_ = eeprom_;
    put(kOutputLimit, get(kStoredOutputLimit));
    put(kLock, 1);
    put(kCelsius, 30);
    stall_.reset();
    countTurnsAnew();
    sense({.counts = counts_}, now_ns);
  }

  int id() const override { return get(kId); }
  Nanos replyDelayNs() const override { return 2 * kMicrosecond * get(kReplyDelay); }
  bool answers(std::uint8_t instruction) const override {
    return instruction == kPing || instruction == kRead || get(kReplyLevel) != 0;
  }
  std::uint16_t goalAddress() const override { return kGoal.address; }
  std::uint8_t errorByte(std::uint8_t /*refusal*/) const override { return table_[kStatusBits.address]; }
  Bytes pingData() override { return {}; }

  std::uint8_t write(std::uint16_t address, Bytes data) override {
    const Block block{address, static_cast<std::uint16_t>(data.size())};
    const bool bad_id = overlap(block, kId) && data[kId.address - address] > 253;
    if (address + data.size() > size_ || overlap(block, kReadOnlyHead) || overlap(block, kSensors) || bad_id)
      return kAccessError;
    const bool was_on = torqueOn();
    const int mode = get(kMode);
    std::ranges::copy(data, table_.begin() + address);
    for (std::size_t i = address; i < address + data.size() && i < kTorque.address && get(kLock) == 0; ++i)
      eeprom_[i] = table_[i];

    if (get(kTorque) == kRecentre) {
      const int offset = withinTurn(rounded(counts_)) - kEncoderCounts / 2;
      put(kOffset, signMagnitude(std::max(-2047, offset), 11));
      put(kTorque, was_on ? 1 : 0);
      countTurnsAnew();
    }
    if (overlap(block, kOffset) || get(kMode) != mode) countTurnsAnew();
    if (overlap(block, kGoal)) {
      put(kTorque, 1);
      goal_ = clampedGoal() - origin_;
    }
    if (!torqueOn()) {
      injected_ &= ~kOverloadBit;
    } else if (!was_on && volts_ < 6) {
      dipSupply();  // The kit's 5 V supply sags as the motors start.
    }
    showPosition();
    return 0;
  }

  void sense(const ServoReading& reading, Nanos now_ns) override {
    now_ns_ = now_ns;
    counts_ = reading.counts;
    if (!torqueOn()) goal_ = counts_;
    showPosition();
    const int output = torqueOn() ? rounded(1000 * reading.duty) : 0;
    // The speed has its sign bit set towards lower counts, but the load towards higher ones.
    put(kLoad, std::abs(output) | (output > 0 ? 1 << 10 : 0));
    const int speed = 50 * rounded(reading.counts_per_s / 50);
    put(kSpeed, signMagnitude(speed, 15));
    put(kMoving, speed != 0 ? 1 : 0);
    put(kCurrent, torqueOn() ? rounded(std::abs(reading.current_share * reading.duty) * kStallCurrent) : 0);
    put(kDecivolts, now_ns < dip_ends_ns_ ? 38 : rounded(10 * volts_));
    const bool bad_supply = get(kDecivolts) < get(kLeastDecivolts) || get(kDecivolts) > get(kMostDecivolts);
    put(kStatusBits, injected_ | (bad_supply ? kVoltageBit : 0) | (overloaded(output) ? kOverloadBit : 0));
  }

  void raiseError(InjectedError error) override {
    injected_ |= std::array{kVoltageBit, 0x04, 0x02, 0x08, kOverloadBit}[indexOf(error)];
  }
  void clearErrors() override { injected_ = 0; }
  void dipSupply() override { dip_ends_ns_ = now_ns_ + 30 * kMillisecond; }

  void holdAt(double counts) override {
    counts_ = counts;
    countTurnsAnew();
    if (torqueOn()) put(kGoal, get(kPosition));
  }

  bool torqueOn() const override { return get(kTorque) == 1; }

  PositionLoop loop() const override {
    // The recordings fit the lower speed best, although the data sheet has the higher.
    const double fastest = get(kP) > 0 ? 1370 : 3400;
    const int speed = signedValue(kGoalSpeed, 15);
    const bool by_speed = get(kMode) == 1;
    const double share = (get(kStatusBits) & kOverloadBit) != 0 ? get(kOverloadFallback) / 100.0 : 0.97;
    return {.goal = by_speed ? counts_ + std::clamp(speed, -1, 1) * kEncoderCounts : goal_,
            .most_counts_per_s = speed == 0 ? fastest : std::min<double>(fastest, std::abs(speed)),
            .most_counts_per_s2 = 100.0 * (get(kAcceleration) == 0 ? 254 : get(kAcceleration)),
            .duty_per_count = get(kP) / 4000.0,
            .duty_per_count_per_s = get(kD) * 1.44e-6,
            .dead_counts = static_cast<double>(table_[kDeadZones.address]),
            .least_duty = get(kLeastOutput) / 1000.0,
            .most_duty = std::min(share, get(kOutputLimit) / 1000.0)};
  }

 private:
  static constexpr Block kReadOnlyHead{0, 5}, kFirmware{0, 2}, kModel{3, 2}, kId{5, 1}, kBaud{6, 1},
      kReplyDelay{7, 1}, kReplyLevel{8, 1}, kLowest{9, 2}, kHighest{11, 2}, kMostCelsius{13, 1},
      kMostDecivolts{14, 1}, kLeastDecivolts{15, 1}, kStoredOutputLimit{16, 2}, kPhase{18, 1}, kP{21, 1},
      kD{22, 1}, kLeastOutput{24, 1}, kDeadZones{26, 2}, kProtectionCurrent{28, 2}, kOffset{31, 2},
      kMode{33, 1}, kOverloadFallback{34, 1}, kOverloadTime{35, 1}, kOverloadThreshold{36, 1};
  static constexpr Block kTorque{40, 1}, kAcceleration{41, 1}, kGoal{42, 2}, kGoalSpeed{46, 2},
      kOutputLimit{48, 2}, kLock{55, 1}, kSensors{56, 15}, kPosition{56, 2}, kSpeed{58, 2}, kLoad{60, 2},
      kDecivolts{62, 1}, kCelsius{63, 1}, kStatusBits{65, 1}, kMoving{66, 1}, kCurrent{69, 2};
  static constexpr int kVoltageBit = 0x01;
  static constexpr int kOverloadBit = 0x20;
  static constexpr int kReportsTurns = 0x10;
  static constexpr int kRecentre = 128;
  static constexpr double kStallCurrent = 400;  // In units of 6.5 mA.

  struct Stall {
    Nanos since_ns = 0;
    double counts = 0;
    double direction = 1;
  };

  static int signMagnitude(int value, int bit) { return std::abs(value) | (value < 0 ? 1 << bit : 0); }
  int signedValue(Block at, int bit) const {
    return (get(at) & ((1 << bit) - 1)) * ((get(at) >> bit & 1) != 0 ? -1 : 1);
  }

  void configureAsLeRobot(const ServoOutfit& outfit) {
    put(kP, 16);
    put(kLowest, outfit.lowest_count);
    put(kHighest, outfit.highest_count);
    if (!outfit.gripper) return;
    put(kStoredOutputLimit, 500);
    put(kProtectionCurrent, 250);
    put(kOverloadThreshold, 25);
  }

  /// The loop works on a count that goes on across 0 and 4095, and starts anew only here.
  void countTurnsAnew() {
    origin_ = withinTurn(rounded(counts_) - signedValue(kOffset, 11)) - rounded(counts_);
    goal_ = counts_;
    showPosition();
  }

  void showPosition() {
    const int count = rounded(counts_) + origin_;
    put(kPosition, (get(kPhase) & kReportsTurns) != 0 ? signMagnitude(count, 15) : withinTurn(count));
  }

  /// The register still reads back what was written.
  int clampedGoal() const {
    const int goal = signedValue(kGoal, 15);
    return get(kLowest) < get(kHighest) ? std::clamp(goal, get(kLowest), get(kHighest)) : goal;
  }

  /// A stall is an output over the threshold with the joint hardly moving. It ends when the loop asks for
  /// less than the fallback.
  bool overloaded(int output) {
    constexpr double kMovedCounts = 50;
    if (!stall_ && std::abs(output) > 10 * get(kOverloadThreshold))
      stall_ = {now_ns_, counts_, std::copysign(1.0, output)};
    if (!stall_) return false;
    const bool tripped = now_ns_ - stall_->since_ns > 10 * kMillisecond * get(kOverloadTime);
    const bool eased = stall_->direction * output < 10 * get(kOverloadFallback);
    if (eased || !torqueOn() || (!tripped && std::abs(counts_ - stall_->counts) > kMovedCounts))
      stall_.reset();
    return stall_ && tripped;
  }

  double volts_;
  Memory eeprom_{};
  double counts_ = 0;
  int origin_ = 0;  // The loop's count, less the encoder's own.
  double goal_ = 0;
  int injected_ = 0;
  std::optional<Stall> stall_;
  Nanos now_ns_ = 0;
  Nanos dip_ends_ns_ = 0;
};

}  // namespace

std::unique_ptr<EmulatedServo> makeFeetechServo(const ServoOutfit& outfit) {
  return std::make_unique<FeetechServo>(outfit);
}

}  // namespace reins
