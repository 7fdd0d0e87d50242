#include "core/model/derived_robot.h"

namespace reins {

void couple(Robot& robot, std::size_t leader, const std::vector<Follower>& followers) {
  for (const auto& [name, multiplier, offset] : followers) {
    const std::size_t index = robot.findJoint(name).value();
    for (Joint& joint : robot.joints) {
      if (auto& mimic = joint.mimic; mimic && mimic->leader == index)
        mimic = Mimic{leader, mimic->multiplier * multiplier, mimic->multiplier * offset + mimic->offset};
    }
    robot.joints[index].mimic = Mimic{leader, multiplier, offset};
  }
}

std::shared_ptr<const Robot> withFollowers(const std::shared_ptr<const Robot>& robot,
                                           const std::string& leader,
                                           const std::vector<Follower>& followers) {
  std::shared_ptr<const Robot> described = robot->as_described ? robot->as_described : robot;
  if (followers.empty()) return described;
  auto coupled = std::make_shared<Robot>(*described);
  coupled->as_described = described;
  couple(*coupled, coupled->findJoint(leader).value(), followers);
  return coupled;
}

std::shared_ptr<const Robot> withRange(const std::shared_ptr<const Robot>& robot, const std::string& joint,
                                       const std::vector<double>& range) {
  if (range.empty()) return robot;
  auto narrowed = std::make_shared<Robot>(*robot);
  if (!narrowed->as_described) narrowed->as_described = robot;
  Joint& limited = narrowed->joints[narrowed->findJoint(joint).value()];
  limited.limits.lower = range.front();
  limited.limits.upper = range.back();
  if (limited.turns()) limited.type = JointType::Revolute;
  return narrowed;
}

}  // namespace reins
