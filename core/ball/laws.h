#pragma once

// The service laws of the ITTF (2.6), checked in the order in which a serve can break them.

#include <optional>
#include <string_view>

#include "core/ball/flight.h"
#include "core/base/enums.h"

namespace reins {

enum class ServeFault {
  NotAtRest,
  TossNotVertical,
  TossSpun,
  TossTooLow,
  TossTouched,
  Missed,
  HitRising,
  BelowTable,
  InsideEndLine,
  Hidden,
  DoubleHit,
  FirstBounceOffTable,
  FirstBounceWrongSide,
  FirstBounceWrongHalf,
  Net,
  SecondBounceWrongSide,
  SecondBounceOffTable,
  SecondBounceWrongHalf,
  Let,
};

constexpr auto namesOf(ServeFault) {
  return nameList("not_at_rest", "toss_not_vertical", "toss_spun", "toss_too_low", "toss_touched", "missed",
                  "hit_rising", "below_table", "inside_end_line", "hidden", "double_hit",
                  "first_bounce_off_table", "first_bounce_wrong_side", "first_bounce_wrong_half", "net",
                  "second_bounce_wrong_side", "second_bounce_off_table", "second_bounce_wrong_half", "let");
}

/// The number of the law that a fault breaks, such as "2.6.2".
std::string_view lawOf(ServeFault fault);

inline constexpr double kLeastTossRiseM = 0.16;

struct ServeRules {
  bool doubles = false;
  double toss_angle_deg = 30;  // The laws say only "near vertically".
  bool operator==(const ServeRules&) const = default;
};

/// What happened up to the hit.
struct TossFacts {
  bool started_at_rest = true;
  Ball release;
  double highest_m = 0;     // Of the centre.
  std::optional<Ball> hit;  // Just before the racket meets it.
  bool touched = false;     // By anything, between release and hit.
  bool hidden = false;      // From the receiver.
  bool hit_twice = false;
};

/// A law that was not reached, or not observed, is in neither set.
struct ServeVerdict {
  EnumSet<ServeFault> passed;
  std::optional<ServeFault> fault;  // The first.

  bool legal() const { return !fault; }
};

/// The laws of the flight alone. The server is at the end where the ball starts.
ServeVerdict judgeServe(const ServeFlight& flight, const ServeRules& rules = {});

/// All of them. `flight` is not read where there was no hit.
ServeVerdict judgeServe(const TossFacts& toss, const ServeFlight& flight, const ServeRules& rules = {});

/// The laws of the throw alone, which hold or fail whatever stroke follows.
ServeVerdict judgeThrow(const TossFacts& toss, const ServeRules& rules = {});

}  // namespace reins
