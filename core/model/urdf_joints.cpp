#include "core/model/urdf_parts.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace reins {
namespace {

std::string subject(const Joint& joint) { return "joint " + inQuotes(joint.name); }

void readAxis(UrdfSource& source, pugi::xml_node owner, Joint& joint) {
  const pugi::xml_node node = source.single(owner, "axis");
  if (!node) return;
  const Vec3 axis = source.vector(node, "xyz");
  const double length = norm(axis);
  if (length < 1e-9) {
    source.fail(node, "the axis of " + subject(joint) + " is zero; give a direction, such as 0 0 1");
    return;
  }
  if (std::abs(length - 1) > 1e-3) {
    source.warn(node, "the axis of " + subject(joint) + " has length " + formatFixed(length, 3) +
                          "; only its direction is used");
  }
  joint.axis = {axis.x / length, axis.y / length, axis.z / length};
}

void readRange(UrdfSource& source, pugi::xml_node node, Joint& joint) {
  if (!node.attribute("lower") && !node.attribute("upper")) {
    source.fail(node, subject(joint) + " has no lower and upper limit, so it could not move; give them" +
                          (joint.turns() ? ", or make it continuous" : ""));
  }
  JointLimits& limits = joint.limits;
  limits.lower = source.number(node, "lower", 0);
  limits.upper = source.number(node, "upper", 0);
  if (limits.lower > limits.upper) {
    source.fail(node, "the lower limit of " + subject(joint) + ", " + formatDouble(limits.lower) +
                          ", is above its upper limit, " + formatDouble(limits.upper));
  } else if (limits.lower == limits.upper && !source.error()) {
    source.warn(node, subject(joint) + " has equal lower and upper limits, so it cannot move");
  } else if (joint.turns() && limits.upper - limits.lower >= 45 && limits.upper - limits.lower <= 720) {
    source.warn(node, "the limits of " + subject(joint) + " look like degrees; URDF takes radians");
  }
}

void readLimits(UrdfSource& source, pugi::xml_node owner, Joint& joint) {
  const pugi::xml_node node = source.single(owner, "limit");
  const bool bounded = joint.type != JointType::Continuous;
  if (!node) {
    if (bounded)
      source.fail(owner, std::string(nameOf(joint.type)) + " " + subject(joint) + " needs a <limit>");
    return;
  }
  source.warnOfOtherAttributes(
      node, {"lower", "upper", "velocity", "effort", "acceleration", "deceleration", "jerk"});
  if (bounded) readRange(source, node, joint);
  if (source.error()) return;  // Every number would read as zero, and be warned of.
  // Files write 0 or -1 for "not known".
  if (const double velocity = source.number(node, "velocity", 0); velocity > 0) {
    joint.limits.velocity = velocity;
  } else {
    source.warn(node,
                subject(joint) + " has no velocity limit above zero, so the profile's joint speed applies");
  }
  if (const double effort = source.number(node, "effort", 0); effort > 0) joint.limits.effort = effort;
}

void readMimic(UrdfSource& source, pugi::xml_node node, NamedJoint& named) {
  if (!named.joint.hasOneAxis()) {
    source.warn(
        node, "<mimic> is ignored on " + std::string(nameOf(named.joint.type)) + " " + subject(named.joint));
    return;
  }
  source.warnOfOtherAttributes(node, {"joint", "multiplier", "offset"});
  named.leader = source.text(node, "joint");
  named.mimic_line = source.lineOf(node);
  named.joint.mimic =
      Mimic{.multiplier = source.number(node, "multiplier", 1), .offset = source.number(node, "offset", 0)};
}

void readMotion(UrdfSource& source, pugi::xml_node node, Joint& joint) {
  const std::string type = source.text(node, "type");
  if (const auto known = fromName<JointType>(type)) {
    joint.type = *known;
  } else {
    joint.type = JointType::Revolute;  // It was probably meant to move, so it may be part of the arm.
    source.fail(node,
                subject(joint) + " has the type " + inQuotes(type) + "; known are " + choicesOf<JointType>());
  }
  if (joint.hasOneAxis() || joint.type == JointType::Planar) readAxis(source, node, joint);
  if (joint.hasOneAxis()) readLimits(source, node, joint);
  const pugi::xml_node dynamics = source.single(node, "dynamics");
  joint.damping = source.number(dynamics, "damping", 0);
  joint.friction = source.number(dynamics, "friction", 0);
}

NamedJoint readJoint(UrdfSource& source, pugi::xml_node node) {
  NamedJoint named;
  Joint& joint = named.joint;
  joint.name = source.text(node, "name");
  joint.line = source.lineOf(node);
  source.warnOfOtherChildren(node, {"origin", "parent", "child", "axis", "limit", "mimic", "dynamics",
                                    "calibration", "safety_controller"});
  named.parent = source.text(source.required(node, "parent"), "link");
  named.child = source.text(source.required(node, "child"), "link");
  if (source.error()) return named;  // Without these there is no tree, and so no chain to be away from.

  source.refuseXacroIn(node);
  joint.X_PL = source.origin(node);
  if (source.excuse(named.child, "Its link is put at its parent's origin")) joint.X_PL = {};
  readMotion(source, node, joint);
  if (source.excuse(named.child, "The joint has no range of its own")) {
    joint.limits = {.lower = 0, .upper = 0};
    if (joint.type == JointType::Continuous) joint.type = JointType::Revolute;
    if (!(std::abs(norm(joint.axis) - 1) < 1e-9)) joint.axis = {1, 0, 0};
  }
  if (const pugi::xml_node mimic = source.single(node, "mimic")) readMimic(source, mimic, named);
  if (source.excuse(named.child, "The joint mimics nothing")) joint.mimic.reset();
  return named;
}

}  // namespace

std::vector<NamedJoint> readJoints(UrdfSource& source) {
  std::vector<NamedJoint> joints;
  std::size_t moving = 0;
  // Direct children only: transmissions and ros2_control have <joint> elements too.
  for (const pugi::xml_node node : source.robot().children("joint")) {
    if (joints.size() == kMaxLinks) source.fail(node, "more than " + std::to_string(kMaxLinks) + " joints");
    if (source.error()) break;
    joints.push_back(readJoint(source, node));
    if (joints.back().joint.type != JointType::Fixed && ++moving > kMaxMovingJoints)
      source.fail(node, "more than " + std::to_string(kMaxMovingJoints) + " joints that move");
  }
  return joints;
}

}  // namespace reins
