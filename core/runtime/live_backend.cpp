#include <ctime>

#include "core/peripherals/device_readers.h"
#include "core/runtime/backend.h"
#include "core/runtime/core_thread.h"
#include "core/runtime/leader_port.h"
#include "core/text/log.h"

namespace reins {
namespace {

// Views that fall further behind than this show a gap. The recorder has a queue of its own.
constexpr std::size_t kMostUnreadTicks = 2047;

class LiveBackend : public Backend, private Platform {
 public:
  ~LiveBackend() override {
    if (thread_) thread_->end();
    devices_.reset();
    if (cameras_) cameras_->close();
  }

  Result<> start(const BackendOptions& options) {
    if (!options.port.path.empty()) REINS_TRY(checkPortPath(options.port.path));
    REINS_TRY(prepare(options, *this));
    port_ = options.port;
    const auto report = [this](const std::string& problem) {
      const std::lock_guard lock(problem_mutex_);
      link_problem_ = problem;
    };
    thread_.emplace(*core_, CoreThread::Setup{profile_, options.port, options.simulator_program, report});
    REINS_TRY(thread_->begin());
    connectLeader();
    if (options.driver == Driver::Human) startDevices();
    return awaitCameras(options, true);
  }

  void waitUntil(Nanos ns) override {
    const timespec until{ns / kSecond, ns % kSecond};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, nullptr);
  }

  Result<> finish() override {
    thread_->end();
    devices_.reset();
    cameras_->close();
    return recorder_->close();
  }

  Nanos nowNs() const override { return monotonicNowNs(); }
  Snapshot snapshot() const override { return thread_->snapshot(); }

  Status status() const override {
    Status status{.port = port_, .session_path = recorder_->path(), .recorder_problem = recorder_->problem()};
    status.cameras = cameras_->statuses();
    status.task = task_;
    if (devices_) status.devices = devices_->attached();
    const std::lock_guard lock(problem_mutex_);
    status.link_problem = link_problem_;
    if (!profile_.leader.port.empty()) status.leader_problem = leader_problem_;
    return status;
  }

  void takeTicks(std::vector<Tick>& ticks) override {
    for (Tick tick; ticks_.try_dequeue(tick);) ticks.push_back(tick);
  }

  void submit(const Intent& intent) override { thread_->submit(intent); }
  void submitReadings(const DeviceReadings& readings) override { thread_->submit(readings); }
  void stop() override { thread_->stop(); }

  void testDevices(const std::optional<std::vector<std::string>>& pedal_paths) override {
    if (devices_) devices_->test(pedal_paths);
  }

  void connectTo(const PortChoice& port) override {
    Result<> allowed = checkGoalIsObserved(profile_, port);
    if (allowed) allowed = checkLeaderPort(profile_.leader, port.path);
    if (!allowed) {
      releasePort();
      return post([this, allowed](Core&) {
        const std::lock_guard lock(problem_mutex_);
        link_problem_ = allowed.error().message;
      });
    }
    if (profile_.link.kind().needs_calibration && !prepareServosFor(port)) return;
    port_ = port;
    thread_->post([port](Connection& connection) { connection.connectTo(port); });
  }

 private:
  void startDevices() {
    const auto note = [this](const std::string& text) {
      logInfo("device: " + text);
      const Event event{monotonicNowNs(), EventKind::Device, text};
      recorder_->add(event);
      keepForViews(event);
    };
    devices_.emplace([this](const DeviceReadings& readings) { thread_->submit(readings); }, note);
    followDevices();
  }

  void followDevices() override {
    if (devices_) devices_->follow(profile_.devices);
  }

  /// Another port may be another arm, so the calibration is read anew and the tare is dropped.
  bool prepareServosFor(const PortChoice& port) {
    releasePort();
    profile_.tare.clear();
    const Result<> ready = chooseCalibration(port).and_then([this] { return adopt(profile_); });
    Profile at_baud = profile_;
    if (port.baud != 0) at_baud.link.baud = port.baud;
    post([this, ready, at_baud](Core& core) {
      if (ready) return core.link().replaceDriver(at_baud);
      const std::lock_guard lock(problem_mutex_);
      link_problem_ = ready.error().message;
    });
    return ready.has_value();
  }

  void releasePort() override {
    thread_->post([](Connection& connection) { connection.release(); });
  }

  void post(std::function<void(Core&)> action) override {
    thread_->post([this, action = std::move(action)](Connection&) { action(*core_); });
  }

  void restartSimulator(const Profile& profile) override {
    thread_->post([profile](Connection& connection) { connection.changeScene(profile); });
  }

  void pollPort() override { thread_->connection().poll(); }
  bool tellSimulator(const std::string& line) override { return thread_->connection().tellSimulator(line); }
  std::unique_ptr<LeaderDevice> openLeader(const LeaderChoice& choice, LeaderReader& reader) override {
    const auto report = [this](const std::string& problem) {
      const std::lock_guard lock(problem_mutex_);
      leader_problem_ = problem;
    };
    report({});
    return openLiveLeader(choice, reader, report);
  }

  void onTick(const Tick& tick) override { ticks_.try_enqueue(tick); }
  void onEvent(const Event& event) override { keepForViews(event); }

  PortChoice port_;
  moodycamel::ReaderWriterQueue<Tick> ticks_{kMostUnreadTicks};
  mutable std::mutex problem_mutex_;
  std::string link_problem_;
  std::string leader_problem_;
  std::optional<CoreThread> thread_;
  std::optional<DeviceReaders> devices_;
};

}  // namespace

Result<std::unique_ptr<Backend>> startLive(const BackendOptions& options) {
  auto backend = std::make_unique<LiveBackend>();
  REINS_TRY(backend->start(options));
  return backend;
}

}  // namespace reins
