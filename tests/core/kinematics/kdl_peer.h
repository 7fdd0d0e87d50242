#pragma once

// KDL as a second opinion. Mimic joints count as independent.

#include <span>
#include <vector>

#include <kdl/chain.hpp>
#include <kdl/jntarray.hpp>

#include "core/model/robot.h"

namespace reins::test {

KDL::Frame toKdl(const Pose& pose);
KDL::JntArray toKdl(std::span<const double> values);
Pose fromKdl(const KDL::Frame& frame);

KDL::Chain kdlChain(const Robot& robot, std::size_t tip_link);

/// Values and results are in the order of the robot's moving joints. The wrench acts on the last link's
/// origin, in that link's axes.
std::vector<double> kdlTreeEfforts(const Robot& robot, std::span<const double> q, std::span<const double> v,
                                   std::span<const double> a, const Wrench& on_last_link);

}  // namespace reins::test
