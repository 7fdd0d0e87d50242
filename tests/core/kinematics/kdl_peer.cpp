#include "tests/core/kinematics/kdl_peer.h"

#include <kdl/tree.hpp>
#include <kdl/treeidsolver_recursive_newton_euler.hpp>

namespace reins::test {
namespace {

KDL::Vector vector(const Vec3& v) { return {v.x, v.y, v.z}; }

KDL::Segment segmentOf(const Robot& robot, const Joint& joint) {
  const Link& link = robot.links[joint.child];
  const auto& [mass_kg, centre_m, i] = link.inertial;
  const KDL::Joint moving(joint.name, vector(joint.X_PL.position), vector(joint.X_PL.rotation * joint.axis),
                          joint.turns() ? KDL::Joint::RotAxis : KDL::Joint::TransAxis);
  return KDL::Segment(link.name, joint.hasOneAxis() ? moving : KDL::Joint(joint.name), toKdl(joint.X_PL),
                      KDL::RigidBodyInertia(mass_kg, vector(centre_m),
                                            KDL::RotationalInertia(i.xx, i.yy, i.zz, i.xy, i.xz, i.yz)));
}

}  // namespace

KDL::Frame toKdl(const Pose& pose) {
  const Quat& q = pose.rotation;
  return {KDL::Rotation::Quaternion(q.x, q.y, q.z, q.w), vector(pose.position)};
}

KDL::JntArray toKdl(std::span<const double> values) {
  KDL::JntArray array(values.size());
  std::copy(values.begin(), values.end(), array.data.data());
  return array;
}

Pose fromKdl(const KDL::Frame& frame) {
  Pose pose{{frame.p.x(), frame.p.y(), frame.p.z()}, {}};
  frame.M.GetQuaternion(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
  return pose;
}

KDL::Chain kdlChain(const Robot& robot, std::size_t tip_link) {
  KDL::Chain chain;
  for (const std::size_t joint : jointsOnPath(robot, tip_link))
    chain.addSegment(segmentOf(robot, robot.joints[joint]));
  return chain;
}

std::vector<double> kdlTreeEfforts(const Robot& robot, std::span<const double> q, std::span<const double> v,
                                   std::span<const double> a, const Wrench& on_last_link) {
  KDL::Tree tree(robot.links[0].name);
  for (const Joint& joint : robot.joints)
    tree.addSegment(segmentOf(robot, joint), robot.links[joint.parent].name);
  KDL::TreeIdSolver_RNE solver(tree, {0, 0, -9.81});
  KDL::JntArray efforts(q.size());
  solver.CartToJnt(toKdl(q), toKdl(v), toKdl(a),
                   {{robot.links.back().name, {vector(on_last_link.force), vector(on_last_link.torque)}}},
                   efforts);
  return {efforts.data.data(), efforts.data.data() + q.size()};
}

}  // namespace reins::test
