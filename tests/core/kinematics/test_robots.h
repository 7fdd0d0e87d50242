#pragma once

// Robots of our own for tests and benchmarks. Each aborts, with the reason, on a robot that does not load.

#include <random>
#include <string>
#include <vector>

#include "core/kinematics/arm.h"

namespace reins::test {

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  double number(double lower, double upper) {
    return lower + (upper - lower) * (static_cast<double>(engine_()) / 0x1p32);
  }
  Vec3 vector(double size) { return {number(-size, size), number(-size, size), number(-size, size)}; }
  Pose pose() { return {vector(1), fromRpy(vector(3))}; }
  std::vector<double> numbers(std::size_t count, double size);

 private:
  std::mt19937 engine_;
};

Robot robotOf(const std::string& urdf);
Robot robotAt(const std::string& path);
Arm armOf(const Robot& robot, const std::string& tip = "tool");

/// An upright arm with a joint for each letter of `axes`, such as "zyzyzyz". A capital makes it slide.
/// Its links are 0.2 m apart, with a rod for collisions, and it ends in the link "tool".
std::string uprightArmUrdf(const std::string& axes);

struct TreeRecipe {
  int joints = 12;
  bool branches = true;
  bool mimics = false;
};

/// Random joints of the four types with one axis or none, with random origins, axes and inertias.
/// Links are l0, l1 and so on, and joint jN carries link lN.
std::string randomTreeUrdf(Random& random, const TreeRecipe& recipe);

/// The names of all joints that can be driven.
std::vector<std::string> independentJoints(const Robot& robot);

/// The distance in m plus the angle in rad.
double difference(const Pose& a, const Pose& b);
double difference(const Twist& a, const Twist& b);

}  // namespace reins::test
