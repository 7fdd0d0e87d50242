#pragma once

// A robot that differs from its file in its hand. `withFollowers` and `withRange` are released in hand.h.

#include "core/model/hand.h"

namespace reins {

/// Makes these joints, and their own mimics, mimics of the joint `leader`.
void couple(Robot& robot, std::size_t leader, const std::vector<Follower>& followers);

}  // namespace reins
