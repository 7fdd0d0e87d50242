#include <cstdio>

#include "core/frames/frame_tree.h"
#include "core/gate/gate.h"
#include "core/kinematics/arm.h"
#include "core/model/urdf.h"

/// Prints the height of a robot's link "tool" with all joints at zero, and what a gate with no input says.
int main(int argc, char** argv) {
  using namespace reins;
  if (argc != 2) return 2;
  const auto arm = readUrdf(argv[1]).and_then([](const Robot& robot) { return Arm::make(robot, "tool"); });
  if (!arm) return 1;
  FrameTree tree;
  const auto tool = tree.addStatic("world", "tool", arm->toolPose(std::vector<double>(arm->size())));
  if (!tool) return 1;
  const std::string reason(nameOf(Gate().decide({}).reason));
  std::printf("%.2f %s\n", tree.info(*tool).X_PF.position.z, reason.c_str());
}
