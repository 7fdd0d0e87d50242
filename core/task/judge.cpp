#include "core/task/judge.h"

#include <cmath>

namespace reins {
namespace {

// 0.255 - 0.25 is a little over 0.005 in binary. A picometre covers that, and nothing that can be measured.
constexpr double kRoundingM = 1e-12;

Condition atMost(double value, double bound) {
  if (!std::isfinite(value)) return Condition::Unknown;
  return std::abs(value) <= bound ? Condition::Met : Condition::Failing;
}

}  // namespace

void Judge::observe(const GoalObservation& observation) {
  progress_ = {};
  if (isFresh(observation)) {
    progress_.position = atMost(observation.q_m - goal_.q_m, goal_.tolerance_m + kRoundingM);
    progress_.speed = atMost(observation.velocity_mps, goal_.max_speed_mps);
    progress_.force = atMost(observation.force_n, goal_.max_force_n);
    if (latest_ns_ && *observation.stamp_ns - *latest_ns_ > goal_.max_gap_ns) window_start_ns_.reset();
    latest_ns_ = observation.stamp_ns;
  }
  if (!may_succeed_) may_succeed_ = start_ == Start::Anywhere || progress_.position == Condition::Failing;
  if (progress_.force == Condition::Failing) abort();

  if (progress_.position != Condition::Met || progress_.speed != Condition::Met ||
      progress_.force != Condition::Met) {
    window_start_ns_.reset();
    return;
  }
  if (!window_start_ns_) window_start_ns_ = latest_ns_;
  progress_.held_ns = *latest_ns_ - *window_start_ns_;
  if (progress_.held_ns >= goal_.hold_ns && *may_succeed_ && !isFinal()) confirmed_at_ns_ = latest_ns_;
}

void Judge::abort() {
  if (!confirmed_at_ns_) aborted_ = true;
}

Outcome Judge::outcome() const {
  if (aborted_) return Outcome::Aborted;
  if (confirmed_at_ns_) return Outcome::Success;
  const bool failing = progress_.position == Condition::Failing || progress_.speed == Condition::Failing;
  return failing ? Outcome::Incomplete : Outcome::Unconfirmed;
}

bool Judge::isFresh(const GoalObservation& observation) const {
  if (!observation.stamp_ns) return false;
  const Nanos age_ns = observation.now_ns - *observation.stamp_ns;
  const bool in_order = !latest_ns_ || *observation.stamp_ns >= *latest_ns_;
  return in_order && age_ns >= 0 && age_ns <= goal_.max_age_ns;
}

}  // namespace reins
