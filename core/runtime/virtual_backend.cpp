#include <deque>

#include "core/profile/leader.h"
#include "core/runtime/backend.h"
#include "core/runtime/core.h"
#include "core/sim/simulator.h"

namespace reins {
namespace {

constexpr Nanos kStartNs = 1000 * kSecond;
constexpr std::uint32_t kSeed = 1;

// No two ticks share an instant, as none do in real time.
constexpr Nanos kTickCostNs = 20 * kMicrosecond;

// A reader that does not keep up loses the oldest.
constexpr std::size_t kMostKeptTicks = 4096;

class VirtualBackend : public Backend, private Platform, private ByteSink {
 public:
  ~VirtualBackend() override {
    if (core_) core_->connectLeader({});
  }

  Result<> start(const BackendOptions& options) {
    REINS_TRY(prepare(options, *this));
    REINS_ASSIGN(simulator_, Simulator::make(profile_, kSeed, now_ns_));
    openLink();
    connectLeader();
    return awaitCameras(options, true);
  }

  void waitUntil(Nanos ns) override {
    while (next_tick_ns_ <= ns) {
      advanceTo(next_tick_ns_);
      next_tick_ns_ += profile_.link.periodNs();
      core_->beginPeriod();
      advanceTo(now_ns_ + kTickCostNs);
    }
    advanceTo(ns);
  }

  Result<> finish() override {
    core_->finish();
    advanceTo(now_ns_ + 2 * profile_.link.periodNs());
    core_->flush();
    return recorder_->close();
  }

  Nanos nowNs() const override { return now_ns_; }
  Snapshot snapshot() const override { return core_->snapshot(); }

  Status status() const override {
    return {.link_problem = problem_.empty() ? core_->link().status().problem : problem_,
            .session_path = recorder_->path(),
            .recorder_problem = recorder_->problem(),
            .cameras = cameras_->statuses(),
            .task = task_};
  }

  void takeTicks(std::vector<Tick>& ticks) override {
    ticks.insert(ticks.end(), ticks_.begin(), ticks_.end());
    ticks_.clear();
  }

  void submit(const Intent& intent) override {
    if (core_->accept(intent)) waitUntil(now_ns_ + kTickCostNs);
  }

  void submitReadings(const DeviceReadings& readings) override {
    if (core_->accept(readings)) waitUntil(now_ns_ + kTickCostNs);
  }

  void stop() override {
    core_->stop(now_ns_);
    waitUntil(now_ns_ + kTickCostNs);
  }

  void connectTo(const PortChoice& /*port*/) override {
    problem_ = "virtual time has no port but the simulator";
  }

  bool tellLeader(const std::string& line) override { return leader_ != nullptr && leader_->obey(line); }

 private:
  Result<LeaderChoice> chooseLeader(Profile& profile, const PortChoice& port) const override {
    if (!profile.leader.port.empty() && !isPlayed(profile.leader))
      return badInput(
          profile.leader.port +
          ": there is no such file. In virtual time a leader is a table or \"bundled\", and not a port");
    return Backend::chooseLeader(profile, port);
  }

  std::unique_ptr<LeaderDevice> openLeader(const LeaderChoice& choice, LeaderReader& reader) override {
    return std::make_unique<VirtualLeader>(choice, reader, now_ns_, leader_);
  }

  void openLink() {
    core_->link().opened(*this, "the simulator, in virtual time", now_ns_);
    core_->forgetScene();
  }

  void advanceTo(Nanos ns) {
    while (now_ns_ < ns) {
      const Nanos leader_ns = leader_ != nullptr ? leader_->nextEventNs().value_or(ns) : ns;
      now_ns_ =
          std::clamp(std::min({simulator_->nextEventNs(), cameras_->dueNs(), leader_ns}), now_ns_ + 1, ns);
      const std::vector<std::uint8_t> bytes = simulator_->advanceTo(now_ns_);
      if (!bytes.empty()) core_->link().receive(bytes, now_ns_);
      core_->receiveScene(simulator_->takeSceneReport());
      cameras_->stepDue();
      if (leader_ == nullptr) continue;
      leader_->deliver();
      if (core_->snapshot().tick.now_ns == now_ns_) ns = std::max(ns, now_ns_ + kTickCostNs);
    }
  }

  void post(std::function<void(Core&)> action) override { action(*core_); }

  void restartSimulator(const Profile& profile) override {
    auto simulator = Simulator::make(profile, kSeed, now_ns_);
    if (!simulator) {
      problem_ = simulator.error().message;
      return core_->link().closed(problem_);
    }
    simulator_ = std::move(*simulator);
    core_->simulatorStarted();
    core_->sceneWasReset();
    openLink();
  }

  bool isVirtualTime() const override { return true; }
  void pollPort() override {}

  bool tellSimulator(const std::string& line) override {
    const bool obeyed = simulator_->obey(line).has_value();
    if (obeyed && line.starts_with("reset")) core_->sceneWasReset();
    return obeyed;
  }

  void onTick(const Tick& tick) override {
    if (ticks_.size() == kMostKeptTicks) ticks_.pop_front();
    ticks_.push_back(tick);
  }

  void onEvent(const Event& event) override { keepForViews(event); }

  bool write(Bytes bytes) override {
    simulator_->receive(bytes, now_ns_);
    return true;
  }
  bool congested() const override { return false; }
  bool isVirtual() const override { return true; }

  std::unique_ptr<Simulator> simulator_;
  VirtualLeader* leader_ = nullptr;
  Nanos now_ns_ = kStartNs;
  Nanos next_tick_ns_ = kStartNs + kMillisecond;
  std::deque<Tick> ticks_;
  std::string problem_;
};

}  // namespace

Result<std::unique_ptr<Backend>> startVirtual(BackendOptions options) {
  options.session.virtual_time = true;
  options.session.anchor = ClockAnchor{"virtual", kStartNs, utcNowNs()};
  auto backend = std::make_unique<VirtualBackend>();
  REINS_TRY(backend->start(options));
  return backend;
}

}  // namespace reins
