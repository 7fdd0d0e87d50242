#pragma once

// What a policy sees and does, as vectors.

#include <span>
#include <string>
#include <vector>

#include "core/telemetry/columns.h"

namespace reins {

enum class ActionSpace {
  Twist,
  JointVelocity,
  JointGoal,  // What position servos were sent.
};
constexpr auto namesOf(ActionSpace) { return nameList("twist", "joint_velocity", "joint_goal"); }

/// Whether what was sent is anything but zero.
bool commandsMotion(const Tick& tick);

/// Some real columns of a tick, in order.
class FeatureVector {
 public:
  FeatureVector() = default;
  FeatureVector(const std::vector<Column>& columns, const std::vector<std::string>& names);

  std::size_t size() const { return columns_.size(); }
  bool empty() const { return columns_.empty(); }
  const Declaration& declaration(std::size_t i) const { return columns_[i].declaration(); }

  /// NaN if it is missing.
  double value(const Tick& tick, std::size_t i) const;

  /// The name of the first that is missing, or null.
  const std::string* firstMissing(const Tick& tick) const;

 private:
  std::vector<Column> columns_;
};

struct Features {
  static Features of(const std::vector<DrivenJoint>& joints, ActionSpace space, bool with_object);

  ActionSpace space = ActionSpace::Twist;
  FeatureVector state;        // Joint positions, then the tool's pose and velocity, then the force.
  FeatureVector environment;  // The object. Empty where there is none.
  FeatureVector action;
  FeatureVector proposed;
};

}  // namespace reins
