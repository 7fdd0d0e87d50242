#pragma once

#include <optional>

#include "core/base/clock.h"
#include "core/base/enums.h"
#include "core/base/geometry.h"

namespace reins {

enum class Outcome { Open, Success, Aborted, Incomplete, Unconfirmed, Interrupted };
constexpr auto namesOf(Outcome) {
  return nameList("open", "success", "aborted", "incomplete", "unconfirmed", "interrupted");
}

/// When the task is done. All bounds are inclusive.
struct Goal {
  double q_m = 0.25;
  double tolerance_m = 0.005;
  double max_speed_mps = 0.01;
  double max_force_n = 5;
  Nanos hold_ns = 200 * kMillisecond;
  Nanos max_gap_ns = 50 * kMillisecond;
  Nanos max_age_ns = 50 * kMillisecond;
};

struct GoalObservation {
  Nanos now_ns = 0;
  std::optional<Nanos> stamp_ns;  // Acquisition, on ClockA. Empty for a state that is not valid.
  double q_m = kUnknown;
  double velocity_mps = kUnknown;
  double force_n = kUnknown;
};

enum class Condition { Unknown, Failing, Met };

/// What the last observation showed.
struct GoalProgress {
  Condition position = Condition::Unknown;
  Condition speed = Condition::Unknown;
  Condition force = Condition::Unknown;
  Nanos held_ns = 0;  // Of acquisition time, with all three met.
};

/// Judges one attempt from its observations, in order. Success and abort are final.
class Judge {
 public:
  enum class Start {
    Anywhere,     // For a table that may begin in the middle of an attempt.
    OutsideGoal,  // Live: a drawer that was open already is nobody's success.
  };

  explicit Judge(const Goal& goal = {}, Start start = Start::Anywhere) : goal_(goal), start_(start) {}

  /// A fresh force over the goal's limit aborts.
  void observe(const GoalObservation& observation);
  void abort();

  /// What the outcome is if the attempt ends now.
  Outcome outcome() const;
  bool isFinal() const { return aborted_ || confirmed_at_ns_; }
  std::optional<Nanos> confirmedAtNs() const { return confirmed_at_ns_; }
  const GoalProgress& progress() const { return progress_; }

 private:
  bool isFresh(const GoalObservation& observation) const;

  Goal goal_;
  Start start_;
  std::optional<bool> may_succeed_;
  GoalProgress progress_;
  std::optional<Nanos> latest_ns_;
  std::optional<Nanos> window_start_ns_;
  std::optional<Nanos> confirmed_at_ns_;
  bool aborted_ = false;
};

}  // namespace reins
