#pragma once

// Kinematics and dynamics by the names of joints, for all six types: for checks and reports, not for a tick.

#include <map>
#include <string>
#include <vector>

#include "core/kinematics/arm.h"

namespace reins {

/// A joint with one axis has one value.
/// A planar joint has x, y and the angle, in its frame turned the short way until Z is the normal.
/// A floating joint's position is x, y, z, qx, qy, qz, qw. Its velocity and acceleration are three linear
/// values in the joint's frame, then three angular in the child's, and so are its columns and efforts.
using JointValues = std::map<std::string, std::vector<double>>;

/// A joint that is left out is at zero. Mimic joints follow their leaders, whatever is given for them.
struct NamedState {
  JointValues q;
  JointValues v;
  JointValues a;
};

struct LinkEvaluation {
  std::vector<std::string> joints;  // The independent ones that move the link, from the root on.
  Pose X_WL;
  std::vector<Twist> jacobian;  // A column for each of their degrees of freedom.
};

struct Efforts {
  JointValues own;     // Of each joint that moves, mimics too.
  JointValues folded;  // Of each joint that has mimics, with theirs added.
};

/// Each refuses an unknown joint, and the wrong number of values.
Result<LinkEvaluation> evaluateLink(const Robot& robot, std::size_t link, const NamedState& state);
Result<Efforts> evaluateEfforts(const Robot& robot, const NamedState& state);

/// LinkEvaluation::joints.
std::vector<std::string> jointsThatMove(const Robot& robot, std::size_t link);

/// An arm that also drives the planar and floating joints on the way to its tip, as pose IK may.
class FreeArm {
 public:
  static Result<FreeArm> make(const Robot& robot, std::string_view tip_link);

  const Arm& arm() const { return arm_; }
  const std::vector<std::string>& jointNames() const { return names_; }

  /// Between the arm's q and positions by name. A joint that is left out is in the middle of its range.
  Result<std::vector<double>> flatten(const JointValues& positions) const;
  JointValues byName(std::span<const double> q) const;

 private:
  FreeArm(Robot robot, Arm arm, std::vector<std::string> names)
      : robot_(std::move(robot)), arm_(std::move(arm)), names_(std::move(names)) {}
  const Joint& joint(const std::string& name) const { return robot_.joints[*robot_.findJoint(name)]; }

  Robot robot_;
  Arm arm_;
  std::vector<std::string> names_;
};

}  // namespace reins
