#include "core/sim/reins_face.h"

#include <algorithm>

#include "core/wire/reins_protocol.h"

namespace reins {
namespace {

// The controller's own limits, by which it also brakes.
constexpr double kTurnAccelerationRadps2 = 10;
constexpr double kSlideAccelerationMps2 = 3;

// A blocked joint's target stops this far ahead of it, which bounds a gripper's squeeze.
constexpr double kTurnLeadRad = 0.02;
constexpr double kSlideLeadM = 0.002;

ReinsSample toWire(const PhysicsSample& sample) {
  ReinsSample wire{.force_source = REINS_FORCE_SIMULATED,
                   .object_position = static_cast<float>(sample.drawer_m),
                   .object_velocity = static_cast<float>(sample.drawer_mps)};
  if (std::isfinite(sample.drawer_m))
    wire.contact = sample.touching_handle ? REINS_CONTACT_HELD : REINS_CONTACT_RELEASED;
  for (int axis = 0; axis < 3; ++axis) {
    wire.wrench[axis] = static_cast<float>(sample.wrench_T.force[axis]);
    wire.wrench[axis + 3] = static_cast<float>(sample.wrench_T.torque[axis]);
  }
  std::copy(sample.position.begin(), sample.position.end(), wire.position);
  std::copy(sample.velocity.begin(), sample.velocity.end(), wire.velocity);
  std::copy(sample.effort.begin(), sample.effort.end(), wire.effort);
  return wire;
}

}  // namespace

ReinsFace::ReinsFace(const Profile& profile) : period_ns_(profile.link.periodNs()) {
  for (const std::size_t joint : profile.drivenJoints())
    turns_.push_back(profile.robot->joints[joint].turns());
  identity_.joints = static_cast<std::uint8_t>(turns_.size());
  identity_.watchdog_ms = static_cast<std::uint16_t>(profile.link.watchdog_ns / kMillisecond);
  identity_.simulated = 1;
  const WireFingerprint fingerprint = wireFingerprint(profile.robot->urdf_text);
  std::copy(fingerprint.begin(), fingerprint.end(), identity_.fingerprint);
  profile.robot->name.copy(identity_.robot, REINS_MAX_NAME);
  Physics::contactModelName().copy(identity_.force_sensor, REINS_MAX_NAME);
}

void ReinsFace::boot(std::uint32_t clock_id, Nanos now_ns) {
  identity_.clock_id = clock_id;
  reins_controller_init(&controller_, &identity_);
  boot_ns_ = talked_ns_ = now_ns;
  next_state_ns_ = now_ns + period_ns_ / 2;
}

void ReinsFace::step(Physics& physics, Nanos now_ns) {
  controller_.fault = physics.diverged();
  reins_controller_poll(&controller_, ownClockNs(now_ns));

  // One share for all joints, so that the tool keeps its direction while it speeds up or brakes.
  constexpr double kStepS = toSeconds(kPhysicsStepNs);
  double share = 1;
  for (std::size_t i = 0; i < targets_.size(); ++i) {
    const double most = (turns_[i] ? kTurnAccelerationRadps2 : kSlideAccelerationMps2) * kStepS;
    share = std::min(share, most / std::max(most, std::abs(controller_.velocity[i] - targets_[i].velocity)));
  }
  for (std::size_t i = 0; i < targets_.size(); ++i) {
    targets_[i].acceleration = share * (controller_.velocity[i] - targets_[i].velocity) / kStepS;
  }
  physics.step(targets_);
  for (std::size_t i = 0; i < targets_.size(); ++i) {
    JointTarget& target = targets_[i];
    target.velocity += target.acceleration * kStepS;
    const double lead =
        std::copysign(1.0, target.velocity) * (target.position - physics.sample().position[i]);
    if (lead < (turns_[i] ? kTurnLeadRad : kSlideLeadM) + std::abs(target.velocity) * kStepS) {
      target.position += target.velocity * kStepS;
    }
  }
}

void ReinsFace::talk(Bytes received, const Physics& physics, PacedLine& out, Nanos now_ns) {
  talked_ns_ = now_ns;
  ReinsFrame frame;
  // Before the new requests: the sample is from the last step, and must not claim to be later than them.
  if (now_ns >= next_state_ns_) {
    next_state_ns_ += ((now_ns - next_state_ns_) / period_ns_ + 1) * period_ns_;
    if (out.backlogNs(now_ns) < period_ns_ / 2) {
      const ReinsSample sample = toWire(physics.sample());
      reins_controller_state(&controller_, &sample, ownClockNs(now_ns), &frame);
      out.put(bytesOf(frame), now_ns);
    }
  }
  for (const std::uint8_t byte : received) {
    if (reins_controller_receive(&controller_, byte, ownClockNs(now_ns), &frame))
      out.put(bytesOf(frame), now_ns);
  }
}

std::uint64_t ReinsFace::ownClockNs(Nanos now_ns) const {
  return static_cast<std::uint64_t>(std::max(now_ns, talked_ns_) - boot_ns_);
}

}  // namespace reins
