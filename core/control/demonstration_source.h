#pragma once

#include <utility>

#include "core/control/motion_source.h"
#include "core/demonstration/demonstrator.h"

namespace reins {

/// Runs a demonstrator while the plan's key is held. Each new press begins from what is then observed.
class DemonstrationSource : public MotionSource {
 public:
  /// Null takes it away.
  void load(std::shared_ptr<Demonstrator> demonstrator, std::int64_t seed = 0) {
    demonstrator_ = std::move(demonstrator);
    next_seed_ = static_cast<std::uint64_t>(seed);
    running_ = false;
  }
  bool isLoaded() const { return demonstrator_ != nullptr; }

  /// A script is no person, so it never drives a real arm.
  SourceInput poll(const Tick& tick) override {
    const bool simulated = tick.health.plant == Plant::Simulator || tick.health.plant == Plant::Emulator;
    const bool held = (tick.intent.keys & kPlanKeys) == KeySet{Key::Plan};
    return {isLoaded() && simulated && held ? Motion::Demonstration : Motion::None};
  }

  void follow(const Tick& tick) override {
    const bool was_running =
        std::exchange(running_, tick.motion == Motion::Demonstration && !tick.health.scene_resetting);
    if (running_ && !was_running) demonstrator_->restart(next_seed_++);
  }

  Demand propose(Tick& tick) override {
    return running_ ? demonstrator_->propose(tick.observation, toSeconds(tick.dt_ns)) : Jog{};
  }

  std::optional<Driver> driver(const Tick& /*tick*/) const override { return Driver::Script; }

 private:
  std::shared_ptr<Demonstrator> demonstrator_;
  std::uint64_t next_seed_ = 0;
  bool running_ = false;
};

}  // namespace reins
