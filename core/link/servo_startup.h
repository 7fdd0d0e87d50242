#pragma once

#include "core/link/servo_arm.h"

namespace reins {

Result<> checkModel(const ServoArm& arm, std::size_t servo, const RegisterImage& registers);

/// Refuses a servo that is not the one of the profile and its calibration. `emulated` excuses a missing
/// calibration and another model.
Result<> checkServo(const ServoArm& arm, std::size_t servo, const RegisterImage& registers, bool emulated);

/// The next writes that bring a servo, as it was just read, to holding its place. None once it does. Each
/// stage rests on the read-back of the last, so torque comes on only after the goal was seen to be where the
/// joint is. `rounds_done` counts the rounds of writes so far: a joint that stays in motion, as in a hand, is
/// in the end taken with its goal merely near.
std::vector<ServoPacket> startupWrites(const ServoArm& arm, std::size_t servo, const RegisterImage& registers,
                                       int rounds_done = 0);

}  // namespace reins
