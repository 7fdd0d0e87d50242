#include "tests/bench/kinematics/pinocchio_peer.h"

#ifdef REINS_WITH_PINOCCHIO

#include <pinocchio/fwd.hpp>
// The header above must come first.
#include <pinocchio/algorithm/frames.hpp>
#include <pinocchio/algorithm/jacobian.hpp>
#include <pinocchio/algorithm/kinematics.hpp>
#include <pinocchio/algorithm/rnea.hpp>

namespace reins::test {
namespace {

namespace pin = pinocchio;

Eigen::Vector3d vector(const Vec3& v) { return {v.x, v.y, v.z}; }

pin::SE3 placement(const Pose& pose) {
  const Quat& q = pose.rotation;
  return {Eigen::Quaterniond(q.w, q.x, q.y, q.z), vector(pose.position)};
}

/// The special kinds for the three axes, as Pinocchio's own URDF reader chooses them.
pin::JointModel jointAbout(const Vec3& axis) {
  if (axis.x == 1) return pin::JointModelRX();
  if (axis.y == 1) return pin::JointModelRY();
  if (axis.z == 1) return pin::JointModelRZ();
  return pin::JointModelRevoluteUnaligned(vector(axis));
}

struct Peer {
  pin::Model model;
  pin::Data data;
  pin::FrameIndex tool = 0;
  pin::Data::Matrix6x jacobian;
};

auto mapped(std::span<const double> values) {
  return Eigen::Map<const Eigen::VectorXd>(values.data(), std::ssize(values));
}

}  // namespace

std::optional<PinocchioCalls> pinocchioFor(const Robot& robot, const Arm& arm) {
  const auto peer = std::make_shared<Peer>();
  const auto driven = armJoints(robot, arm.tipLink());
  std::vector<std::pair<pin::JointIndex, Pose>> mounts(1);
  for (const Joint& joint : robot.joints) {
    auto [carrier, X_JL] = mounts[joint.parent];
    X_JL = X_JL * joint.X_PL;
    if (std::count(driven.begin(), driven.end(), joint.child - 1) > 0) {
      carrier = peer->model.addJoint(carrier, jointAbout(joint.axis), placement(std::exchange(X_JL, {})),
                                     joint.name);
    }
    const auto& [mass_kg, centre_m, i] = robot.links[joint.child].inertial;
    peer->model.appendBodyToJoint(
        carrier, pin::Inertia(mass_kg, vector(centre_m), pin::Symmetric3(i.xx, i.xy, i.yy, i.xz, i.yz, i.zz)),
        placement(X_JL));
    mounts.emplace_back(carrier, X_JL);
  }
  const auto& [carrier, X_JT] = mounts[arm.tipLink()];
  peer->tool = peer->model.addFrame(pin::Frame("tool", carrier, 0, placement(X_JT), pin::OP_FRAME));
  peer->data = pin::Data(peer->model);
  peer->jacobian.setZero(6, peer->model.nv);

  return PinocchioCalls{
      [peer](auto q) {
        pin::forwardKinematics(peer->model, peer->data, mapped(q));
        return pin::updateFramePlacement(peer->model, peer->data, peer->tool).translation().x();
      },
      [peer](auto q) {
        pin::computeFrameJacobian(peer->model, peer->data, mapped(q), peer->tool, pin::LOCAL_WORLD_ALIGNED,
                                  peer->jacobian);
        return peer->jacobian(0, 0);
      },
      [peer](auto q, auto v, auto a) {
        return pin::rnea(peer->model, peer->data, mapped(q), mapped(v), mapped(a))[1];
      }};
}

}  // namespace reins::test

#else

std::optional<reins::test::PinocchioCalls> reins::test::pinocchioFor(const Robot&, const Arm&) {
  return std::nullopt;
}

#endif
