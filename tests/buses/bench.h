#pragma once

#include <functional>
#include <stdexcept>
#include <utility>

#include "core/control/complete_profile.h"
#include "core/link/link_driver.h"
#include "core/link/servo_arm.h"
#include "core/profile/profile_file.h"
#include "core/servo_tools/bus_client.h"
#include "core/sim/simulator.h"
#include "tests/support/permit.h"

namespace reins::test {

inline Profile armProfile(const std::string& arm, const std::string& more = {}) {
  return parseProfile("extends = \"" + arm + "\"\n" + more, arm).and_then(completeProfile).value();
}

/// Emulated servos in virtual time, for a driver or for the set-up tools, with a tap on the line.
class Bench : public ByteSink, public BusLine {
 public:
  explicit Bench(Profile arm)
      : profile(std::move(arm)), simulator(Simulator::make(profile, 1, now_ns).value()) {
    listen(5 * kMillisecond);
  }

  /// A new host, as after a start or a reconnection. It runs long enough to be ready.
  void connect() {
    driver = makeLinkDriver(profile);
    driver->start(*this, now_ns);
    run(0.4);
  }

  /// Ticks with a gate that is open if the velocity is not zero.
  void run(double seconds, const JointArray& velocity = {}) {
    for (const Nanos end_ns = now_ns + fromSeconds(seconds); now_ns < end_ns; pass(period_ns)) {
      JointCommand command{.dt_ns = period_ns,
                           .velocity = velocity,
                           .clear_fault = std::exchange(reset, false),
                           .first_contact = std::exchange(first_contact, false),
                           .at_hand_speed = at_hand_speed};
      if (velocity != JointArray{}) command.permit = permitAt(now_ns);
      tripped |= status().watchdog_tripped;
      if (status().state.stamp_ns)
        oldest_state_ns = std::max(oldest_state_ns, now_ns - *status().state.stamp_ns);
      sent = driver->send(command, now_ns);
    }
  }

  /// Lets time pass with no tick.
  void pass(Nanos duration_ns) {
    for (const Nanos end_ns = now_ns + duration_ns; now_ns < end_ns;) {
      now_ns = std::clamp(simulator->nextEventNs(), now_ns + 1, end_ns);
      std::vector<std::uint8_t> bytes = simulator->advanceTo(now_ns);
      if (bytes.empty() || !plugged) continue;
      collisions += now_ns - wireTimeNs(bytes.size(), profile.link.baud) < sending_until_ns_ ? 1 : 0;
      if (tamper) tamper(bytes);
      driver ? driver->receive(bytes, now_ns)
             : (void)unread_.insert(unread_.end(), bytes.begin(), bytes.end());
    }
  }

  void tell(const std::string& line) const {
    if (!simulator->obey(line)) throw std::invalid_argument(line);
  }
  const LinkStatus& status() const { return driver->status(); }
  double joint(std::size_t index) const { return simulator->sample().position[index]; }
  const ControlTable& table() const { return controlTable(dialectOf(profile.link.protocol)); }

  /// The driver, if there was one, has died.
  BusClient client() {
    driver.reset();
    return {*this, dialectOf(profile.link.protocol), profile.link.baud};
  }

  bool write(Bytes bytes) override {
    sending_until_ns_ = std::max(sending_until_ns_, now_ns) + wireTimeNs(bytes.size(), profile.link.baud);
    ServoDeframer deframer(dialectOf(profile.link.protocol));
    bool lost = !plugged || baud_ != profile.link.baud;
    for (const std::uint8_t byte : bytes) {
      deframer.push(byte);
      while (const auto packet = deframer.next()) {
        requests.push_back(*packet);
        lost |= loses && loses(*packet);
      }
    }
    if (!lost) simulator->receive(bytes, now_ns);
    return true;
  }
  bool congested() const override { return false; }
  bool isVirtual() const override { return !poses_as_hardware; }

  Result<> setBaud(int baud) override {
    baud_ = baud;
    return {};
  }
  Result<> send(Bytes bytes) override { return write(bytes) ? Result<>() : failed("refused"); }
  std::vector<std::uint8_t> listen(Nanos duration_ns) override {
    pass(duration_ns);
    return std::exchange(unread_, {});
  }

  Nanos now_ns = 1000 * kSecond;
  Profile profile;
  std::unique_ptr<Simulator> simulator;
  std::unique_ptr<LinkDriver> driver;

  Nanos period_ns = profile.link.periodNs();
  bool plugged = true;
  bool poses_as_hardware = false;
  bool reset = false;
  bool first_contact = false;
  bool at_hand_speed = false;
  std::function<void(std::vector<std::uint8_t>&)> tamper;
  std::function<bool(const ServoPacket&)> loses;

  std::vector<ServoPacket> requests;
  Sent sent;
  bool tripped = false;
  int collisions = 0;
  Nanos oldest_state_ns = 0;

 private:
  int baud_ = profile.link.baud;
  Nanos sending_until_ns_ = 0;
  std::vector<std::uint8_t> unread_;
};

}  // namespace reins::test
