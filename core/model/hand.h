#pragma once

// What the geometry at the end of an arm says of its tool and gripper.

#include <optional>
#include <string>
#include <vector>

#include "core/model/robot.h"

namespace reins {

/// A finger's joint that moves with the gripper's, as if the file had made it a mimic.
struct Follower {
  std::string joint;
  double multiplier = 1;
  double offset = 0;
};

/// One joint that is driven, and those that follow it.
struct Grip {
  std::size_t joint = 0;
  bool opens_upward = true;
  std::vector<Follower> followers;
};

/// The gripper beyond the last joint that moves `tip_link`, if there is one.
std::optional<Grip> likelyGrip(const Robot& robot, std::size_t tip_link);

/// The way in which a joint of the hand parts the fingers. Upward where the geometry does not tell.
bool opensUpward(const Robot& robot, std::size_t tip_link, std::size_t joint);

/// Narrower limits for the grip's joint, where the file's let the fingers pass through each other or turn on
/// round. Otherwise empty.
std::vector<double> likelyRange(const Robot& robot, std::size_t tip_link, const Grip& grip);

/// The joints of fingers to which the file gives no travel.
std::vector<std::string> stuckFingers(const Robot& robot, std::size_t tip_link);

/// The robot as its file describes it, but with these joints as mimics of `leader`. Each must exist there,
/// turn or slide, and be no mimic.
std::shared_ptr<const Robot> withFollowers(const std::shared_ptr<const Robot>& robot,
                                           const std::string& leader, const std::vector<Follower>& followers);

/// The robot with these lower and upper limits for one joint, or unchanged if `range` is empty.
std::shared_ptr<const Robot> withRange(const std::shared_ptr<const Robot>& robot, const std::string& joint,
                                       const std::vector<double>& range);

/// The unit vector along which the tool T points away from the arm, in T. X_LT is the tool in the tip link.
Vec3 toolDirection(const Robot& robot, std::size_t tip_link, const Pose& X_LT);

}  // namespace reins
