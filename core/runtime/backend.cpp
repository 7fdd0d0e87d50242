#include "core/runtime/backend.h"

#include "core/analysis/profile_copy.h"
#include "core/capture/camera_mounts.h"
#include "core/control/complete_profile.h"
#include "core/link/serial_port.h"
#include "core/profile/profile_file.h"
#include "core/profile/scene_fields.h"
#include "core/runtime/core.h"
#include "core/runtime/leader_port.h"
#include "core/sim/pty_server.h"
#include "core/sim/scene_text.h"

namespace reins {
namespace {

constexpr std::size_t kMostUnreadEvents = 10'000;

/// Equal for two profiles that judge an attempt alike.
std::string goalText(const Profile& profile) {
  Profile part;
  static_cast<RobotSetup&>(part) = profile;
  part.name.clear();
  part.gate.max_force_n = profile.goal ? profile.goal->max_force_n : 0;
  part.goal = profile.goal;
  part.conditions = profile.conditions;
  return formatProfile(part);
}

}  // namespace

// The core shares the policies, whose threads must end before the cameras do.
Backend::~Backend() { core_.reset(); }

Result<> Backend::prepare(const BackendOptions& options, Platform& platform) {
  REINS_ASSIGN(profile_, completeProfile(options.profile).and_then(mountSimulatedCameras));
  if (options.port.baud != 0) profile_.link.baud = options.port.baud;
  REINS_TRY(checkBaudRate(profile_, profile_.link.baud));
  REINS_TRY(checkGoalIsObserved(profile_, options.port));
  calibration_path_ = options.calibration_path;
  REINS_TRY(chooseCalibration(options.port));
  REINS_ASSIGN(LeaderChoice leader, chooseLeader(profile_, options.port));
  leader_choice_ = std::make_shared<const LeaderChoice>(std::move(leader));
  REINS_ASSIGN(Controller::Settings settings, Controller::Settings::make(profile_));
  REINS_ASSIGN(const Configuration configuration, configurationOf(profile_));
  REINS_TRY(awaitPolicies(options));
  REINS_ASSIGN(recorder_, Recorder::open(options.session, configuration));
  cameras_ = std::make_unique<Cameras>(Cameras::Setup{*recorder_, [&platform] { return platform.nowNs(); },
                                                      options.session.virtual_time, options.make_painter,
                                                      [this](const Event& event) { keepForViews(event); }});
  core_ =
      std::make_unique<Core>(profile_, std::move(settings), options.driver, *recorder_, *cameras_, platform);
  core_->policies().setLinks(policies_);
  cameras_->follow(profile_);
  return awaitCameras(options, false);
}

Result<> Backend::checkGoalIsObserved(const Profile& profile, const PortChoice& port) {
  if (!profile.goal || port.path.empty() || !needsSceneReports(profile) ||
      !sceneLinkBeside(port.path).empty())
    return {};
  return badInput(
      port.path +
      ": nothing there observes the scene, so the goal cannot be measured. Let the operator judge: "
      "put goal = false in the profile, or choose one without a goal, such as so101");
}

Result<LeaderChoice> Backend::chooseLeader(Profile& profile, const PortChoice& port) const {
  REINS_TRY(checkLeaderPort(profile.leader, port.path));
  return LeaderChoice::load(profile);
}

void Backend::connectLeader() {
  post([choice = leader_choice_](Core& core) { core.connectLeader(*choice); });
}

Result<> Backend::awaitCameras(const BackendOptions& options, bool simulated) {
  for (const CameraSettings& camera : profile_.cameras) {
    if (camera.isSimulated() != simulated || std::ranges::count(options.needed_cameras, camera.name) == 0)
      continue;
    REINS_TRY(cameras_->awaitFirstFrame(camera.name, [this](Nanos until_ns) { waitUntil(until_ns); }));
  }
  return {};
}

Result<> Backend::applyProfile(const std::string& toml) {
  if (snapshot().tick.intent.keys.has(Key::Enable))
    return failed("settings cannot change while enable is held. Let go first");
  REINS_TRY(refuseDuringSeries());
  REINS_ASSIGN(Profile profile,
               parseProfile(toml, profile_.name).and_then(completeProfile).and_then(mountSimulatedCameras));
  if (!sameRobotAndLink(profile, profile_))
    return badInput(
        "another robot, other joints, other link settings or other free bodies need a new session");
  REINS_TRY(checkGoalIsObserved(profile, status().port));
  profile.calibration = profile_.calibration;
  profile.tare = profile_.tare;
  return adopt(std::move(profile));
}

Result<> Backend::adopt(Profile profile) {
  // A leader that works is kept with the table and the calibration that it has, whatever became of their
  // files.
  const DriveSetup& before = leader_choice_->profile;
  profile.leader.calibration = before.leader.calibration;
  std::optional<LeaderChoice> leader;
  if (snapshot().tick.leader.phase == LeaderPhase::Unusable || profile.leader != before.leader ||
      profile.name != before.name || profile.calibration != before.calibration) {
    REINS_ASSIGN(leader, chooseLeader(profile, status().port));
  }
  REINS_ASSIGN(Controller::Settings made, Controller::Settings::make(profile));
  REINS_ASSIGN(const Configuration configuration, configurationOf(profile));
  REINS_ASSIGN(const std::int64_t number, recorder_->configure(configuration));

  // Shared, because a posted action must be copyable.
  auto settings = std::make_shared<Controller::Settings>(std::move(made));
  const bool new_scene = sceneText(profile) != sceneText(profile_);
  const bool ends_attempt = new_scene || goalText(profile) != goalText(profile_);
  post([profile, settings, number, ends_attempt](Core& core) {
    if (ends_attempt) core.closeAttempt();
    core.reconfigure(profile, std::move(*settings), number);
  });
  if (leader) {
    leader_choice_ = std::make_shared<const LeaderChoice>(std::move(*leader));
    connectLeader();
  }
  if (profile.task != profile_.task) setTask(profile.task);
  for (const auto& policy : policies_) policy->setProfile(profile);
  if (new_scene) restartSimulator(profile);
  profile_ = std::move(profile);
  cameras_->follow(profile_);
  followDevices();
  return {};
}

void Backend::takeEvents(std::vector<Event>& events) {
  const std::lock_guard lock(events_mutex_);
  events.insert(events.end(), events_.begin(), events_.end());
  events_.clear();
}

void Backend::keepForViews(const Event& event) {
  const std::lock_guard lock(events_mutex_);
  if (events_.size() < kMostUnreadEvents) events_.push_back(event);
}

void Backend::injectFault(Fault fault) {
  post([fault](Core& core) { core.injectFault(fault); });
}
void Backend::clearFaults() {
  post([](Core& core) { core.clearFaults(); });
}
void Backend::varyScene(std::optional<std::int64_t> seed) {
  post([seed](Core& core) { core.varyScene(seed); });
}
PlanStatus Backend::plan() const { return core_->plans().status(); }
void Backend::loadPlan(const PlanOrder& order) {
  PlanOrder whole = order;
  auto* const replay = std::get_if<ReplayAttempt>(&whole.what);
  if (replay != nullptr && replay->session_path.empty()) replay->session_path = recorder_->path();
  post([whole](Core& core) {
    core.setDemonstrator(nullptr, 0);
    core.plans().load(whole);
  });
}
void Backend::discardPlan() {
  post([](Core& core) { core.plans().discard(); });
}
Result<> Backend::demonstrate(std::optional<std::int64_t> seed) {
  std::shared_ptr<Demonstrator> demonstrator;
  if (seed) {
    if (snapshot().tick.health.plant == Plant::Hardware) return failed("a script may not drive a real arm");
    REINS_ASSIGN(demonstrator, makeDemonstrator(profile_));
  }
  post([demonstrator, seed](Core& core) { core.setDemonstrator(demonstrator, seed.value_or(0)); });
  return {};
}
void Backend::setPractice(bool practice) {
  post([practice](Core& core) { core.setPractice(practice); });
}
void Backend::setTask(const std::string& text) {
  task_ = text;
  for (const auto& policy : policies_) policy->setTask(text);
  post([text](Core& core) { core.note(EventKind::Task, text); });
}
void Backend::addNote(const std::string& text) {
  post([text](Core& core) { core.note(EventKind::Note, text); });
}

}  // namespace reins
