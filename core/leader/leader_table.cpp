#include "core/leader/leader_table.h"

#include <numbers>

#include <fmt/format.h>

#include "core/profile/bundled.h"
#include "core/profile/joint_ranges.h"
#include "core/text/table.h"
#include "core/text/text.h"

namespace reins {
namespace {

/// As a Table spells the names in its header.
std::string columnOfJoint(const std::string& name) {
  return replaceAll(replaceAll(lowerAscii(name), "-", "_"), " ", "_");
}

Result<double> readLeaderCell(const Table& table, const TableRow& row, const std::string& column,
                              const Joint& joint) {
  REINS_ASSIGN(const std::optional<double> value, table.number(row, column));
  if (!value) return kUnknown;
  // A leader may be a little beyond the follower's limits, or past its encoder's wrap.
  const double beyond = joint.turns() ? std::numbers::pi : joint.limits.upper - joint.limits.lower;
  if (std::isfinite(*value) && *value >= joint.limits.lower - beyond && *value <= joint.limits.upper + beyond)
    return *value;
  return table.errorAt(row, fmt::format("{} is {}, far outside the joint's range. Give it in {}", column,
                                        *value, joint.turns() ? "radians" : "metres"));
}

}  // namespace

Result<LeaderTable> LeaderTable::of(const DriveSetup& profile) {
  const std::string& port = profile.leader.port;
  if (port != kBundledLeader) {
    REINS_ASSIGN(const std::string text, readTextFile(port, kMaxTableBytes));
    return parse(text, port, profile);
  }
  const auto own = bundledFile(profile.name + "-leader.csv");
  return own ? parse(*own, port, profile) : waving(profile);
}

Result<LeaderTable> LeaderTable::parse(std::string_view text, const std::string& name,
                                       const RobotSetup& profile) {
  const std::vector<std::size_t> driven = profile.drivenJoints();
  std::vector<std::string> columns;
  for (const std::string& joint : profile.drivenJointNames()) columns.push_back(columnOfJoint(joint));
  Table::Names required{"time_s"};
  required.insert(required.end(), columns.begin(), columns.end() - (profile.gripper ? 1 : 0));
  REINS_ASSIGN(const Table table, Table::parse(text, name, required));

  LeaderTable result;
  for (const TableRow& row : table.rows()) {
    Row next;
    REINS_ASSIGN(next.time_ns, table.requiredTime(row, "time_s", kSecond));
    if (!result.rows_.empty() && next.time_ns < result.endNs())
      return table.errorAt(row, "time_s is earlier than in the row before");
    for (std::size_t i = 0; i < driven.size(); ++i) {
      REINS_ASSIGN(next.position[i],
                   readLeaderCell(table, row, columns[i], profile.robot->joints[driven[i]]));
      if (!table.hasColumn(columns[i])) next.position[i] = profile.gripper->start;
    }
    result.rows_.push_back(next);
  }
  if (result.rows_.empty()) return badInput(name + ": has no rows");
  for (std::size_t i = 0; i < driven.size(); ++i) {
    if (std::ranges::all_of(result.rows_, [i](const Row& row) { return std::isnan(row.position[i]); }))
      return badInput(fmt::format("{}: {} has no value in any row", name, columns[i]));
  }
  return result;
}

/// Each joint swings about the start posture in turn, and then the gripper opens and closes.
LeaderTable LeaderTable::waving(const DriveSetup& profile) {
  constexpr int kRowsPerSwing = 100;
  constexpr Nanos kRowNs = 20 * kMillisecond;
  constexpr double kSwingRad = 0.25;
  constexpr double kSwingM = 0.02;
  std::vector<double> start = homePosture(profile);
  if (profile.gripper) start.push_back(profile.gripper->start);
  Row row;
  std::ranges::copy(start, row.position.begin());
  LeaderTable table;
  table.rows_.push_back(row);
  for (std::size_t i = 0; i < start.size(); ++i) {
    const Joint& joint = profile.robot->joints[profile.drivenJoints()[i]];
    for (int k = 1; k <= kRowsPerSwing; ++k) {
      const double angle = std::numbers::pi * k / kRowsPerSwing;
      const double swing = (joint.turns() ? kSwingRad : kSwingM) * std::sin(2 * angle) * std::sin(angle);
      row.time_ns += kRowNs;
      row.position[i] = start[i] + swing;
      table.rows_.push_back(row);
    }
  }
  return table;
}

JointArray LeaderTable::at(Nanos time_ns) const {
  const auto next = std::ranges::upper_bound(rows_, time_ns, {}, &Row::time_ns);
  if (next == rows_.begin()) return next->position;
  JointArray position = next[-1].position;
  if (next == rows_.end()) return position;
  const double share = toSeconds(time_ns - next[-1].time_ns) / toSeconds(next->time_ns - next[-1].time_ns);
  for (std::size_t i = 0; i < position.size(); ++i) {
    if (std::isfinite(next->position[i])) position[i] += share * (next->position[i] - position[i]);
  }
  return position;
}

}  // namespace reins
