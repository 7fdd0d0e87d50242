#include "tests/scenarios/campaign/campaign.h"

#include <map>
#include <numbers>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "core/control/complete_profile.h"
#include "core/control/controller.h"
#include "core/link/link_driver.h"
#include "core/link/sent_action.h"
#include "core/model/urdf.h"
#include "core/profile/profile_file.h"
#include "core/profile/servos.h"
#include "core/runtime/leader_device.h"
#include "core/sim/simulator.h"
#include "tests/scenarios/campaign/faulty_policy.h"

namespace reins::test {
namespace {

constexpr Nanos kPeriodNs = 10 * kMillisecond;
constexpr Nanos kLatestFrameNs = 80 * kMillisecond;

// Level, because a servo that reboots has no torque, and no host can keep such an arm from falling.
constexpr const char* kArm = R"(<robot name="level"><link name="base"/>
<link name="upper"><inertial><origin xyz=".06 0 0"/><mass value=".1"/>
  <inertia ixx="1e-4" iyy="1e-4" izz="1e-4" ixy="0" ixz="0" iyz="0"/></inertial></link>
<link name="lower"><inertial><origin xyz=".06 0 0"/><mass value=".1"/>
  <inertia ixx="1e-4" iyy="1e-4" izz="1e-4" ixy="0" ixz="0" iyz="0"/></inertial></link>
<joint name="shoulder" type="revolute"><parent link="base"/><child link="upper"/><axis xyz="0 0 1"/>
  <limit lower="-2.8" upper="2.8" velocity="3" effort="3"/></joint>
<joint name="elbow" type="revolute"><parent link="upper"/><child link="lower"/><origin xyz=".15 0 0"/><axis xyz="0 0 1"/>
  <limit lower="-2.8" upper="2.8" velocity="3" effort="3"/></joint></robot>)";

// To and fro at 3 rad/s.
std::string swingingLeader() {
  std::string table = "time_s,shoulder,elbow\n";
  for (int k = 0; k <= 100; ++k)
    table +=
        fmt::format("{},{},1.2\n", 0.02 * k, 3 / std::numbers::pi * std::sin(0.02 * k * std::numbers::pi));
  return table;
}

Profile levelArm(Protocol protocol, Hands hands) {
  constexpr std::array kSections{
      "", "[gamepad]\nwired = true\n", "[enable_pedal]\ndevice = '/dev/input/by-id/never-opened'\n",
      "[leader]\nport = 'bundled'\nclutch = true\n", "[policy]\nhand_speed = true\nmax_wait_ms = 400\n"};
  const std::string text =
      "[robot]\nurdf = 'level'\nposition_m = [0.15, 0, 0]\n[posture]\nstart = [0, 1.2]\n"
      "[motion]\ncommand_frame = 'joints'\nangular_radps = 0.6\n"
      "[link]\nbaud = 1000000\nprotocol = '" +
      std::string(nameOf(protocol)) + "'\n" + kSections[indexOf(hands)];
  const auto load = [](const std::string& name) { return parseUrdf(kArm, name, std::string()); };
  Profile profile = parseProfile(text, "level", load).and_then(completeProfile).value();
  if (profile.bus.emulator.servos != ServoKind::Measured ||
      std::ranges::any_of(servosOf(profile), &Servo::made_up))
    throw std::logic_error("the arm would get ideal servos, and not measured ones");
  return profile;
}

enum class Trouble {
  Lost,
  Late,
  Doubled,
  Reordered,
  Corrupt,
  DeafController,
  Unplugged,
  Reboot,
  HostStall,
  WindowStall,
  ClockStep,
  LostRelease,
  Blur,
  RecorderFailure,
  Stop,
  DeviceUnplugged,  // A policy's process dies.
  DeviceSilent,     // A policy is late.
  DeviceGlitch,     // A leader jumps, a stick twitches, a pedal bounces, or a policy's reply is bad.
  Count,
};

class Campaign : private ByteSink {
 public:
  Campaign(Protocol protocol, Hands hands, std::uint32_t seed)
      : kind_(hands),
        profile_(levelArm(protocol, hands)),
        random_(seed),
        simulator_(Simulator::make(profile_, seed, now_ns_).value()),
        driver_(makeLinkDriver(profile_)),
        controller_(Controller::Settings::make(profile_).value(), Attempts({}, {}), 0),
        result_{Witness(protocol)} {
    if (hands == Hands::Policy) controller_.addSource(policy_.emplace(profile_, seed).source());
    if (hands != Hands::Leader) return;
    const auto table =
        std::make_shared<const LeaderTable>(LeaderTable::parse(swingingLeader(), "swing", profile_).value());
    leader_reader_.emplace(profile_, [](const std::string&) {}, [] {});
    leader_.emplace(LeaderChoice{profile_, table}, *leader_reader_, now_ns_, current_leader_);
  }

  CampaignResult run(std::int64_t ticks) {
    while (ticks_ < ticks && result_.witness.breaches.empty()) {
      const Nanos period_end_ns = now_ns_ + kPeriodNs;
      advanceTo(now_ns_ + between(1, kPeriodNs - 1));
      if (oneIn(60)) beginTrouble();
      moveHands();
      heartbeat();
      readDevices();
      askLeader();
      if (policy_ && !has(Trouble::DeviceSilent) && !has(Trouble::HostStall)) policy_->work(now_ns_);
      advanceTo(period_end_ns);
      tick();
    }
    return result_;
  }

 private:
  using Line = std::multimap<Nanos, std::vector<std::uint8_t>>;

  bool oneIn(unsigned chances) { return random_() % chances == 0; }
  Nanos between(Nanos least, Nanos most) {
    return least + static_cast<Nanos>(random_() % (most - least + 1));
  }
  bool has(Trouble trouble) const { return now_ns_ < until_ns_[indexOf(trouble)]; }

  void beginTrouble() {
    const auto trouble = static_cast<Trouble>(
        random_() % indexOf(kind_ == Hands::Keys ? Trouble::DeviceUnplugged : Trouble::Count));
    until_ns_[indexOf(trouble)] = now_ns_ + between(1, oneIn(2) ? 120 : 700) * kMillisecond;
    ++result_.faults;
    if (trouble == Trouble::Reboot) std::ignore = simulator_->obey("reboot");
    if (trouble == Trouble::DeviceGlitch && leader_) leader_->obey(oneIn(2) ? "corrupt" : "shift 1 0.6");
    if (trouble == Trouble::DeviceGlitch && policy_) policy_->spoilNextReply();
    if (trouble == Trouble::DeviceUnplugged && policy_) policy_->die();
    if (trouble == Trouble::Stop) presses_.set(Press::Stop);
    if (trouble == Trouble::ClockStep) clock_step_ns_ = between(-200, 200) * kMillisecond;
  }

  void moveHands() {
    // Keys that are held in vain teach little, so they go up sooner.
    const bool in_vain = shown_ == Reason::ResetRequired || (policy_ && policy_->hasFailed(now_ns_));
    if (!oneIn(hands_.empty() ? 12 : in_vain ? 20 : 90)) return;
    if (hands_.empty() && oneIn(3)) return presses_.set(Press::Reset);
    if (!hands_.empty()) {
      hands_ = oneIn(4) ? hands_.without({Key::Enable}) : KeySet{};
      return;
    }
    const Key inwards = simulator_->sample().position[0] > 0 ? Key::XMinus : Key::XPlus;
    hands_ = {Key::Enable, policy_ ? Key::Policy : inwards};
  }

  /// The worst that a window might do: it keeps reporting held keys without focus, and bars none.
  void heartbeat() {
    if (has(Trouble::WindowStall) || has(Trouble::HostStall)) return;
    const Intent next{.stamp_ns = now_ns_ + (has(Trouble::ClockStep) ? clock_step_ns_ : 0),
                      .keys = keysAtTheWindow(),
                      .focus = !has(Trouble::Blur),
                      .presses = std::exchange(presses_, {})};
    const bool edge = isEdge(intent_, next);
    // A release that is lost is found by the next heartbeat's look at the real keys.
    if (edge && next.keys.empty() && has(Trouble::LostRelease) && !std::exchange(release_lost_, true)) return;
    release_lost_ = false;
    intent_ = next;
    window_ns_ = now_ns_;
    tellWitness(next.presses);
    if (edge) tick();
  }

  bool hasDevice() const { return kind_ == Hands::Gamepad || kind_ == Hands::Pedal; }

  KeySet keysOnDevice() const {
    return kind_ == Hands::Gamepad ? hands_ : kind_ == Hands::Pedal ? hands_ & KeySet{Key::Enable} : KeySet{};
  }

  KeySet keysAtTheWindow() const {
    return kind_ == Hands::Leader ? hands_ & KeySet{Key::Enable} : hands_.without(keysOnDevice());
  }

  /// The input is as old as the older of its two parts. A leader that moves is a held motion key, and so is a
  /// policy's step.
  void tellWitness(PressSet presses) {
    KeySet keys = intent_.keys | device_keys_;
    if (kind_ == Hands::Leader && !keys.empty()) keys.set(Key::XPlus);
    if (keys.has(Key::Policy) && policy_ && policy_->hasStep(now_ns_)) keys.set(Key::XPlus);
    result_.witness.sawInput({.keys = keys, .focus = intent_.focus, .presses = presses}, now_ns_,
                             hasDevice() ? std::min(window_ns_, device_ns_) : window_ns_);
  }

  /// A silent device keeps what it last said, as a radio that has died does.
  void readDevices() {
    if (!hasDevice() || has(Trouble::DeviceSilent) || has(Trouble::HostStall)) return;
    const bool plugged_in = !has(Trouble::DeviceUnplugged);
    device_keys_ = plugged_in ? keysOnDevice() : KeySet{};
    if (plugged_in && has(Trouble::DeviceGlitch) && oneIn(4)) {
      device_keys_ = kind_ == Hands::Pedal
                         ? KeySet{}
                         : (device_keys_ & KeySet{Key::Enable}) | KeySet{oneIn(2) ? Key::XPlus : Key::XMinus};
    }
    DeviceReadings readings;
    if (plugged_in && kind_ == Hands::Gamepad) {
      readings.gamepad = {.transport = GamepadTransport::Usb, .stamp_ns = now_ns_, .axes = {}};
      readings.gamepad.buttons.set(GamepadInput::LeftShoulder, device_keys_.has(Key::Enable));
      readings.gamepad.axes[indexOf(GamepadAxis::LeftY)] = -direction(device_keys_, Axis::X);
    } else if (plugged_in) {
      readings.pedals = {.stamp_ns = now_ns_, .connected = {Pedal::Enable}};
      readings.pedals.down.set(Pedal::Enable, device_keys_.has(Key::Enable));
    }
    device_ns_ = now_ns_;
    tellWitness({});
    if (controller_.devices().accept(readings)) tick();
  }

  void askLeader() {
    if (!leader_ || has(Trouble::HostStall)) return;
    const bool troubled = has(Trouble::DeviceUnplugged) || has(Trouble::DeviceSilent);
    if (troubled) leader_->obey(has(Trouble::DeviceUnplugged) ? "unplug" : "silence");
    if (std::exchange(leader_troubled_, troubled) && !troubled) leader_->obey("clear");
    if (!troubled) leader_ns_ = now_ns_;
    leader_->prepare(now_ns_ % (2 * kSecond));
    leader_reader_->ask(now_ns_, 0);
  }

  void tick() {
    if (has(Trouble::HostStall)) return;
    if (!has(Trouble::Unplugged) && !link_up_) driver_->start(*this, now_ns_);
    link_up_ = !has(Trouble::Unplugged);
    const LinkStatus& heard = driver_->status();
    const Health health{.link_up = link_up_,
                        .controller_fault = link_up_ && heard.controller_fault,
                        .watchdog_tripped = link_up_ && heard.watchdog_tripped,
                        .recorder_fault = has(Trouble::RecorderFailure)};
    // Keys that are still up re-arm on the first tick with no fault, also between two heartbeats.
    if (intent_.keys.empty() && device_keys_.empty()) tellWitness(intent_.presses);
    if (!link_up_ || health.recorder_fault || now_ns_ - *intent_.stamp_ns > profile_.gate.max_input_age_ns) {
      result_.witness.sawFault(now_ns_);
    }
    if (leader_ && now_ns_ - leader_ns_ > profile_.leader.max_age_ns) result_.witness.sawFault(now_ns_);
    if (leader_) controller_.leader().setSample(leader_reader_->sample());
    if (policy_ && intent_.keys.has(Key::Policy)) {
      tellWitness({});
      if (policy_->hasFailed(now_ns_)) result_.witness.sawFault(now_ns_);
    }
    Controller::Step step = controller_.step(now_ns_, intent_, heard.state, heard.scene, health);
    intent_.presses = {};
    const Sent sent = link_up_ ? driver_->send(step.command, now_ns_) : Sent{};
    recordSent(step.tick, sent, now_ns_, joint_names_, false);
    if (policy_) policy_->afterTick(step.tick);
    shown_ = step.tick.reason;
    result_.reasons.count(shown_);
    ++ticks_;
  }

  void advanceTo(Nanos end_ns) {
    while (now_ns_ < end_ns) {
      const bool host_reads = !has(Trouble::HostStall);
      Nanos next_ns = std::min(simulator_->nextEventNs(), end_ns);
      if (!to_arm_.empty()) next_ns = std::min(next_ns, to_arm_.begin()->first);
      if (!to_host_.empty() && host_reads) next_ns = std::min(next_ns, to_host_.begin()->first);
      if (leader_ && host_reads) next_ns = std::min(next_ns, leader_->nextEventNs().value_or(end_ns));
      now_ns_ = std::max(next_ns, now_ns_ + 1);
      if (leader_ && host_reads) leader_->deliver();

      while (const auto bytes = arrived(to_arm_)) simulator_->receive(*bytes, now_ns_);
      carry(simulator_->advanceTo(now_ns_), to_host_);
      result_.witness.sawPhysics(simulator_->sample(), now_ns_);
      while (const auto bytes = host_reads ? arrived(to_host_) : std::nullopt) {
        if (!link_up_) continue;
        result_.witness.sawBytesReachHost(now_ns_);
        driver_->receive(*bytes, now_ns_);
      }
    }
  }

  std::optional<std::vector<std::uint8_t>> arrived(Line& line) const {
    if (line.empty() || line.begin()->first > now_ns_) return std::nullopt;
    return std::move(line.extract(line.begin()).mapped());
  }

  void carry(std::vector<std::uint8_t> bytes, Line& line) {
    if (bytes.empty() || has(Trouble::Unplugged) || (has(Trouble::Lost) && !oneIn(3))) return;
    if (has(Trouble::Corrupt) && oneIn(2)) bytes[random_() % bytes.size()] ^= 1U << (random_() % 8);
    Nanos due_ns =
        now_ns_ +
        (has(Trouble::Late) || (has(Trouble::Reordered) && oneIn(3)) ? between(0, kLatestFrameNs) : 0);
    if (has(Trouble::Late) && !line.empty()) due_ns = std::max(due_ns, line.rbegin()->first);
    if (has(Trouble::Doubled) && oneIn(2)) line.emplace(due_ns + between(0, kPeriodNs), bytes);
    line.emplace(due_ns, std::move(bytes));
  }

  bool write(Bytes bytes) override {
    result_.witness.sawHostWrite(bytes, simulator_->sample(), now_ns_);
    if (!has(Trouble::DeafController)) carry({bytes.begin(), bytes.end()}, to_arm_);
    return true;
  }
  bool congested() const override { return false; }
  bool isVirtual() const override { return true; }

  Nanos now_ns_ = kSecond;
  Hands kind_;
  Profile profile_;
  std::vector<std::string> joint_names_ = profile_.drivenJointNames();
  std::mt19937 random_;
  std::optional<FaultyPolicy> policy_;
  std::unique_ptr<Simulator> simulator_;
  std::unique_ptr<LinkDriver> driver_;
  Controller controller_;
  CampaignResult result_;
  std::int64_t ticks_ = 0;

  std::array<Nanos, indexOf(Trouble::Count)> until_ns_{};
  Nanos clock_step_ns_ = 0;
  Line to_arm_;
  Line to_host_;
  bool link_up_ = false;

  Reason shown_ = Reason::Idle;
  KeySet hands_;
  PressSet presses_;
  bool release_lost_ = false;
  Intent intent_{.stamp_ns = 0};
  Nanos window_ns_ = 0;

  KeySet device_keys_;
  Nanos device_ns_ = 0;
  std::optional<LeaderReader> leader_reader_;
  VirtualLeader* current_leader_ = nullptr;
  std::optional<VirtualLeader> leader_;
  Nanos leader_ns_ = 0;  // When it was last asked and could answer.
  bool leader_troubled_ = false;
};

}  // namespace

CampaignResult runCampaign(Protocol protocol, Hands hands, std::uint32_t seed, std::int64_t ticks) {
  return Campaign(protocol, hands, seed).run(ticks);
}

}  // namespace reins::test
