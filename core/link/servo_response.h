#pragma once

#include "core/link/servo_arm.h"
#include "core/link/servo_ramp.h"

namespace reins {

struct Interval {
  double lower = 0;
  double upper = 0;

  double middle() const { return (lower + upper) / 2; }
  double halfWidth() const { return (upper - lower) / 2; }
  double nearestTo(double value) const { return std::clamp(value, lower, upper); }
};

/// How a servo answers its goal, from its registers and its supply. Its duty grows with the goal's lead over
/// the joint, so a joint sags under a load, and friction holds it anywhere within a band of leads. Torques
/// and leads are positive towards higher counts.
struct ServoResponse {
  double stall_nm = 1;  // At full duty, before friction.
  double drag_nms = 0;  // Back-EMF.
  double friction_nm = 0;
  double friction_per_nm = 0;
  double duty_per_step = 0;  // 0: an ideal servo, which follows whatever the load.
  double least_duty = 0;
  double most_duty = 1;     // That it can keep up for ever, with no overload.
  double relief_duty = 0;   // Under this an overload ends.
  bool integrates = false;  // Its own integral gain removes the sag.
  ServoRamp::Limits ramp;

  bool isIdeal() const { return duty_per_step == 0; }
  double leadSteps(double duty) const;

  /// The leads at which a joint that carries this load stands still.
  Interval holdingLeads(double load_nm) const;

  /// The loads that the joint may be carrying while its motor gives this torque.
  Interval loadsHeldBy(double motor_nm, double weight_nm) const;

  /// The duty that it takes to move the joint against this load.
  double liftingDuty(double load_nm) const;

  /// By how long a moving joint trails its goal.
  double lagS() const;
};

/// `volts` is the supply as measured.
ServoResponse responseOf(const ServoArm& arm, std::size_t servo, const RegisterImage& registers,
                         double volts);

}  // namespace reins
