#pragma once

#include "core/control/motion_source.h"
#include "core/leader/leader_coupling.h"

namespace reins {

/// The leader arm as a source of motion.
class LeaderSource : public MotionSource {
 public:
  void setCoupling(std::unique_ptr<LeaderCoupling> coupling) { coupling_ = std::move(coupling); }

  /// For the ticks from now on.
  void setSample(const LeaderSample& sample) { sample_ = sample; }
  const LeaderSample& sample() const { return sample_; }
  const LeaderState& state() const { return coupling_->state(); }

  SourceInput poll(const Tick& tick) override { return coupling_->poll(tick); }

  Demand propose(Tick& tick) override {
    return JointGoals{coupling_->goals(), coupling_->mostSpeeds(), tick.motion == Motion::Leader};
  }

  /// A leader that no person holds is a script.
  std::optional<Driver> driver(const Tick& tick) const override {
    const bool played = tick.motion == Motion::Leader && sample_.plant != Plant::Hardware;
    return played ? std::optional(Driver::Script) : std::nullopt;
  }

  /// After the limits, on every tick.
  void conclude(const Tick& tick) { coupling_->follow(tick); }

 private:
  std::unique_ptr<LeaderCoupling> coupling_;
  LeaderSample sample_;
};

}  // namespace reins
