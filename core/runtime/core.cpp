#include "core/runtime/core.h"

#include <utility>

#include <fmt/format.h>

#include "core/capture/cameras.h"
#include "core/text/log.h"

namespace reins {

Core::Core(const Profile& profile, Controller::Settings settings, Driver driver, Recorder& recorder,
           Cameras& cameras, Platform& platform)
    : recorder_(recorder),
      cameras_(cameras),
      platform_(platform),
      configuration_(recorder.continuation().configuration),
      controller_(std::move(settings),
                  Attempts(recorder.continuation().latest_attempt, recorder.continuation().tally),
                  recorder.continuation().next_seq, driver),
      plans_(profile, controller_.plans(), platform.isVirtualTime(),
             [this](const std::string& text) { note(EventKind::Plan, text); }),
      policies_(profile, controller_.attempts(), platform.isVirtualTime(),
                std::bind_front(&Core::note, this)),
      link_(profile, [this](const std::string& text) { note(EventKind::Link, text); }),
      pending_([this](const Tick& tick) {
        recorder_.record(tick);
        platform_.onTick(tick);
      }),
      scene_(profile.scene()),
      max_scene_lag_ns_(profile.gate.max_state_age_ns) {
  link_.setEnvelope(controller_.envelope());
  controller_.addSource(policies_.source());  // Last, since every person's source wins over it.
}

bool Core::accept(const Intent& intent) {
  const bool edge = isEdge(intent_, intent);
  intent_ = intent;
  // A stop overtakes the queue. A reset that was pressed before it must not undo it.
  if (intent.stamp_ns < stop_ns_) intent_.presses.set(Press::Reset, false);
  if (edge) tick();
  return edge;
}

bool Core::accept(const DeviceReadings& readings) {
  const bool edge = controller_.devices().accept(readings);
  if (edge) tick();
  return edge;
}

void Core::stop(Nanos pressed_ns) {
  stop_ns_ = pressed_ns;
  controller_.devices().noteStop(pressed_ns);
  intent_.presses.set(Press::Stop);
  tick();
}

void Core::finish() {
  intent_.keys = {};
  link_.leave();
  runTick(true);
  leader_.close();
}

void Core::connectLeader(const LeaderChoice& choice) {
  leader_.connect(choice, std::bind_front(&Platform::openLeader, &platform_));
}

void Core::flush() {
  platform_.pollPort();
  pending_.flush(link_.driver());
}

void Core::runTick(bool ending) {
  if (reconfiguration_ && !intent_.keys.has(Key::Enable) && !controller_.devices().holdsEnable()) {
    controller_.adopt(std::move(reconfiguration_->settings));
    link_.setEnvelope(controller_.envelope());
    scene_ = reconfiguration_->profile.scene();
    max_scene_lag_ns_ = reconfiguration_->profile.gate.max_state_age_ns;
    plans_.reconfigure(reconfiguration_->profile);
    policies_.source().configure(reconfiguration_->profile);
    configuration_ = reconfiguration_->configuration;
    reconfiguration_.reset();
  }
  platform_.pollPort();
  const RobotState& state = link_.status().state;
  const Health now_health = health(state);
  link_.expectJump(now_health.scene_resetting);
  controller_.leader().setSample(leader_.sample());
  Controller::Step step =
      controller_.step(platform_.nowNs(), intent_, state, observedScene(), now_health, ending);
  Tick& tick = step.tick;
  tick.created_ns = platform_.nowNs();
  intent_.presses = {};

  tick.corrupt_frames = link_.corruptFrames();
  tick.configuration = configuration_;
  tick.faults = faults_;
  policies_.source().annotate(tick);
  send(step);
  cameras_.observe(tick);
  controller_.attempts().noteFootage(tick, cameras_.watch().freshSinceNs(tick.now_ns));
  plans_.afterTick(tick);
  leader_.afterTick(tick);
  policies_.afterTick(tick);

  snapshot_.tick = tick;
  snapshot_.has_demonstrator = controller_.demonstration().isLoaded();
  snapshot_.counters.count(tick.reason);
  snapshot_.tally = controller_.attempts().tally();
  snapshot_.last_ack_ns = link_.status().last_ack_ns;
  snapshot_.servos = link_.status().servos;
  link_.logChanges();
  if (tick.notices.has(Notice::NextAttempt)) resetScene();
}

void Core::send(Controller::Step& step) {
  const Sent sent = link_.send(step.tick, step.command, platform_.nowNs());
  if (!sent.motion) controller_.plans().notSent();
  if (sent.withdrawn_since_ns) pending_.withdrawMotion(*sent.withdrawn_since_ns);
  pending_.add(step.tick, sent.sequence, link_.driver());
}

Health Core::health(const RobotState& state) {
  if (state.stamp_ns > reset_done_ns_) reset_done_ns_.reset();
  if (!link_.isOpen()) resets_pending_ = 0;
  return {.link_up = link_.isOpen(),
          .controller_fault = link_.isOpen() && link_.status().controller_fault,
          .watchdog_tripped = link_.isOpen() && link_.status().watchdog_tripped,
          .recorder_fault = recorder_.faulted(),
          .camera_lost = cameras_.watch().requiredOneIsLost(platform_.nowNs()),
          .command_refused = link_.takeRefusal(),
          .scene_resetting = resets_pending_ > 0 || reset_done_ns_,
          .plant = link_.status().plant};
}

/// Where both channels have gone quiet, the scene stays as it was, beside a state that is marked as stale.
SceneState Core::observedScene() const {
  const std::optional<Nanos> state_ns = link_.status().state.stamp_ns;
  return scene_reports_.combinedWith(link_.status().scene,
                                     state_ns ? std::optional(*state_ns - max_scene_lag_ns_) : std::nullopt);
}

void Core::injectFault(Fault fault) {
  if (!platform_.tellSimulator(std::string(nameOf(fault)))) return;
  faults_.set(fault);
  note(EventKind::Fault, std::string(nameOf(fault)));
}

void Core::clearFaults() {
  if (!platform_.tellSimulator("clear")) return;
  faults_ = {};
  note(EventKind::Fault, "clear");
}

void Core::resetScene() {
  const std::optional<std::int64_t> trial_scene = policies_.trialScene();
  const bool vary = scene_.varies() && (trial_scene || next_seed_);
  const std::int64_t seed = trial_scene.value_or(next_seed_.value_or(0));
  ++resets_pending_;
  if (!platform_.tellSimulator(vary ? "reset " + std::to_string(seed) : "reset")) {
    --resets_pending_;
    return;
  }
  link_.expectJump(true);
  faults_ = {};
  if (!vary) return note(EventKind::Scene, "reset");
  note(EventKind::Scene,
       "reset seed=" + std::to_string(seed) + " " + describeVariation(varied(scene_, seed)));
  if (!trial_scene) next_seed_ = static_cast<std::int64_t>(static_cast<std::uint64_t>(seed) + 1);
}

void Core::sceneWasReset() {
  resets_pending_ = std::max(0, resets_pending_ - 1);
  reset_done_ns_ = platform_.nowNs();
}

void Core::simulatorStarted() {
  faults_ = {};
  note(EventKind::Scene, "the simulator started, with the scene at its start");
}

void Core::setDemonstrator(std::shared_ptr<Demonstrator> demonstrator, std::int64_t seed) {
  if (demonstrator) {
    plans_.discard();
    note(EventKind::Plan, fmt::format("demonstrator ready, with seed {}", seed));
  }
  controller_.demonstration().load(std::move(demonstrator), seed);
}

void Core::setPractice(bool practice) {
  controller_.attempts().setPractice(practice);
  note(EventKind::Settings, practice ? "practice on" : "practice off");
}

void Core::reconfigure(const Profile& profile, Controller::Settings settings, std::int64_t configuration) {
  reconfiguration_ = {std::move(settings), profile, configuration};
  note(EventKind::Settings, "configuration " + std::to_string(configuration));
}

void Core::note(EventKind kind, std::string text, bool shown) {
  if (shown) logInfo(std::string(nameOf(kind)) + ": " + text);
  const Event event{platform_.nowNs(), kind, std::move(text)};
  recorder_.add(event);
  if (shown) platform_.onEvent(event);
}

}  // namespace reins
