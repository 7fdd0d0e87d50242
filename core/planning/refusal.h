#pragma once

#include <optional>
#include <string>

#include "core/base/enums.h"
#include "core/base/result.h"

namespace reins {

enum class RefusalCause {
  BadRequest,
  Position,  // These four are a joint's limits.
  Velocity,
  Acceleration,
  Jerk,
  ToolPosition,  // These three are the contact conditions.
  ToolNormal,
  ToolVelocity,
  Collision,
  Workspace,
  Torque,
};
constexpr auto namesOf(RefusalCause) {
  return nameList("bad_request", "position", "velocity", "acceleration", "jerk", "tool_position",
                  "tool_normal", "tool_velocity", "collision", "workspace", "torque");
}

/// Why there is no plan.
struct Refusal {
  RefusalCause cause = RefusalCause::BadRequest;
  std::string message;  // For the user: what fails, where and by how much.
  std::optional<std::size_t> joint;
  /// By how much it fails, in the SI unit of what fails, so that a search can tell a near miss. 0 if unknown.
  double excess = 0;
};

template <class T = void>
using Planned = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refused(RefusalCause cause, std::string message,
                                       std::optional<std::size_t> joint = {}, double excess = 0) {
  return tl::unexpected(Refusal{cause, std::move(message), joint, excess});
}

}  // namespace reins
