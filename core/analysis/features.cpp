#include "core/analysis/features.h"

#include <algorithm>
#include <cmath>

namespace reins {
namespace {

using Names = std::vector<std::string>;

Names jogNames(const std::string& prefix) {
  Names names;
  for (const char* part : {"vx", "vy", "vz", "wx", "wy", "wz", "gripper"}) names.push_back(prefix + part);
  return names;
}

Names jointNames(const std::string& prefix, std::size_t count, const std::string& suffix = {}) {
  Names names;
  for (std::size_t i = 1; i <= count; ++i) {
    names.push_back(std::string(prefix).append("joint").append(std::to_string(i)).append(suffix));
  }
  return names;
}

}  // namespace

bool commandsMotion(const Tick& tick) {
  const Action& action = tick.action;
  const auto moves = [](double rate) { return std::abs(rate) > 0; };
  return moves(norm(action.jog.v_WT_T.linear)) || moves(norm(action.jog.v_WT_T.angular)) ||
         moves(action.jog.gripper) ||
         std::any_of(action.joint_velocity.begin(), action.joint_velocity.end(), moves);
}

FeatureVector::FeatureVector(const std::vector<Column>& columns, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    for (const Column& column : columns) {
      if (column.declaration().name == name) columns_.push_back(column);
    }
  }
}

double FeatureVector::value(const Tick& tick, std::size_t i) const {
  std::string unused;
  const Cell cell = columns_[i].read(tick, unused);
  const auto* real = std::get_if<double>(&cell);
  return real != nullptr ? *real : kUnknown;
}

const std::string* FeatureVector::firstMissing(const Tick& tick) const {
  for (std::size_t i = 0; i < size(); ++i) {
    if (std::isnan(value(tick, i))) return &declaration(i).name;
  }
  return nullptr;
}

Features Features::of(const std::vector<DrivenJoint>& joints, ActionSpace space, bool with_object) {
  const std::vector<Column> columns = tickColumns(joints);
  Names state = jointNames("", joints.size(), "_position");
  for (const char* part : {"x", "y", "z", "qx", "qy", "qz", "qw", "vx", "vy", "vz", "wx", "wy", "wz"}) {
    state.push_back(std::string("tool_") + part);
  }
  state.emplace_back("force_n");
  const Names action = space == ActionSpace::Twist
                           ? jogNames("sent_")
                           : jointNames(space == ActionSpace::JointGoal ? "goal_" : "sent_", joints.size());
  return {space,
          {columns, state},
          {columns, with_object ? Names{"object_q", "object_v"} : Names{}},
          {columns, action},
          {columns, jogNames("proposed_")}};
}

}  // namespace reins
