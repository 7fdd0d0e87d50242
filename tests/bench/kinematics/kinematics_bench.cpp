// Times kinematics, dynamics, IK and transforms against other libraries in one process, and prints Markdown.
// Usage: kinematics_bench [URDF TIP]...   By default, the Panda and the UR5 of the reference data.

#include <algorithm>
#include <bit>
#include <cstdio>
#include <ctime>
#include <numbers>

#include <kdl/chainiksolverpos_lma.hpp>
#include <kdl/chainiksolvervel_wdls.hpp>

#include "core/frames/frame_tree.h"
#include "core/kinematics/dynamics.h"
#include "core/kinematics/jog_solver.h"
#include "core/kinematics/pose_ik.h"
#include "core/kinematics/postures.h"
#include "tests/bench/kinematics/pinocchio_peer.h"
#include "tests/bench/thread_clock.h"
#include "tests/core/frames/tf2_peer.h"
#include "tests/core/kinematics/kdl_peer.h"
#include "tests/core/kinematics/test_robots.h"
#include "tests/support/environment.h"

using namespace reins;
using namespace reins::test;

namespace {

constexpr std::size_t kCases = 2000;
constexpr Twist kJog{{0.02, 0, 0}, {}};
using Call = std::function<double(std::size_t index)>;

double threadMicroseconds() { return 1e6 * test::threadCpuSeconds(); }

/// Microseconds per call. The calls take turns over all cases, and each keeps its best round.
std::vector<double> race(const std::vector<Call>& calls, int rounds = 15) {
  std::vector<double> best(calls.size(), kUnlimited);
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t k = 0; k < calls.size(); ++k) {
      const double start = threadMicroseconds();
      for (std::size_t i = 0; i < kCases; ++i) calls[k](i);
      best[k] = std::min(best[k], (threadMicroseconds() - start) / kCases);
    }
  }
  return best;
}

void printRow(const std::string& operation, const char* peer, const std::vector<double>& us, double target) {
  std::printf("| %s | %.2f | %s %.2f | %.1f | %g%s |\n", operation.c_str(), us[0], peer, us[1], us[1] / us[0],
              target, us[1] / us[0] < target ? ", missed" : "");
}

/// A peer that computes something else is no peer.
void compare(const std::string& operation, const char* peer, double target, const Call& ours,
             const Call& theirs) {
  for (std::size_t i = 0; i < kCases; ++i) {
    if (std::abs(ours(i) - theirs(i)) < 1e-6) continue;
    std::printf("| %s | DISAGREES with %s in case %zu |\n", operation.c_str(), peer, i);
    std::exit(1);
  }
  printRow(operation, peer, race({ours, theirs}), target);
}

/// An arm with its cases, and our calls on them.
struct Subject {
  Subject(Robot loaded, const std::string& tip)
      : robot(std::move(loaded)),
        arm(armOf(robot, tip)),
        dynamics(*Dynamics::make(robot, arm.jointNames())),
        columns(arm.size()),
        out(arm.size()) {
    Random random(1);
    for (std::size_t i = 0; i < kCases; ++i) {
      for (const Joint& joint : arm.joints()) {
        q[i].push_back(random.number(std::max(joint.limits.lower, -7.0), std::min(joint.limits.upper, 7.0)));
      }
      v[i] = random.numbers(arm.size(), 2);
      a[i] = random.numbers(arm.size(), 5);
    }
  }

  Call pose() const {
    return [this](std::size_t i) { return arm.toolPose(q[i]).position.x; };
  }
  Call jacobian() {
    return [this](std::size_t i) {
      arm.jacobian(q[i], columns);
      return columns[0].linear.x;
    };
  }
  Call torque() {
    return [this](std::size_t i) {
      dynamics.inverse(q[i], v[i], a[i], out);
      return out[1];
    };
  }
  Call jog(bool self_collision) {
    const auto solver = std::make_shared<JogSolver>(
        *JogSolver::make(robot, arm, {.self_collision = self_collision, .objectives = {.posture = 1}}));
    return [this, solver](std::size_t i) {
      return solver->step(q[i], {.v_WT_W = kJog, .dt_s = 0.01}, out).factor;
    };
  }

  Robot robot;
  Arm arm;
  Dynamics dynamics;
  std::vector<Twist> columns;
  std::vector<double> out;
  std::vector<std::vector<double>> q{kCases}, v{kCases}, a{kCases};
};

void benchAgainstPinocchio(Subject& s) {
  const auto peer = pinocchioFor(s.robot, s.arm);
  const std::string name = s.robot.name + ": ";
  if (!peer) {
    const auto us = race({s.pose(), s.jacobian(), s.torque()});
    std::printf("| %sFK, Jacobian, inverse dynamics | %.2f, %.2f, %.2f | built without Pinocchio | | |\n",
                name.c_str(), us[0], us[1], us[2]);
    return;
  }
  compare(name + "FK", "Pinocchio", 1.5, s.pose(), [&](std::size_t i) { return peer->pose(s.q[i]); });
  compare(name + "Jacobian", "Pinocchio", 1.5, s.jacobian(),
          [&](std::size_t i) { return peer->jacobian(s.q[i]); });
  compare(name + "inverse dynamics", "Pinocchio", 1.2, s.torque(),
          [&](std::size_t i) { return peer->torque(s.q[i], s.v[i], s.a[i]); });
}

void benchJog(Subject& s, const KDL::Chain& chain) {
  KDL::ChainIkSolverVel_wdls wdls(chain);
  std::vector<KDL::JntArray> q(kCases);
  std::transform(s.q.begin(), s.q.end(), q.begin(), [](const auto& values) { return toKdl(values); });
  KDL::JntArray out(s.arm.size());
  const KDL::Twist twist({kJog.linear.x, 0, 0}, KDL::Vector::Zero());
  const auto us =
      race({s.jog(false), [&](std::size_t i) { return wdls.CartToJnt(q[i], twist, out); }, s.jog(true)}, 9);
  printRow(s.robot.name + ": jog step", "KDL wdls", us, 3);
  std::printf("| %s: jog step with self-collision | %.2f | | | |\n", s.robot.name.c_str(), us[2]);
}

/// Judges every solver alike: within 1e-5 on each axis, and within the limits after whole turns.
bool reaches(const Arm& arm, std::span<const double> q, const Pose& target) {
  for (std::size_t i = 0; i < q.size(); ++i) {
    constexpr double kTurn = 2 * std::numbers::pi;
    const JointLimits& limits = arm.joints()[i].limits;
    if (std::ceil((limits.lower - q[i]) / kTurn) > std::floor((limits.upper - q[i]) / kTurn)) return false;
  }
  const Pose at = arm.toolPose(q);
  return std::max(norm(at.position - target.position),
                  norm(toRotationVector(at.rotation * inverse(target.rotation)))) <=
         std::numbers::sqrt3 * 1e-5;
}

void benchPoseIk(Subject& s, const KDL::Chain& chain) {
  std::vector<Pose> targets(kCases);
  std::transform(s.q.begin(), s.q.end(), targets.begin(), [&](const auto& q) { return s.arm.toolPose(q); });
  const std::vector<double> seed = midRange(s.arm);
  const KDL::JntArray kdl_seed = toKdl(seed);
  PoseIk solver(s.arm);
  KDL::ChainIkSolverPos_LMA lma(chain, Eigen::Matrix<double, 6, 1>::Ones(), 1e-5);
  auto ours = s.q;
  std::vector<KDL::JntArray> theirs(kCases, kdl_seed);
  const auto us = race({[&](std::size_t i) { return solver.solve(targets[i], seed, ours[i]).position_m; },
                        [&](std::size_t i) { return lma.CartToJnt(kdl_seed, toKdl(targets[i]), theirs[i]); }},
                       3);
  double our_percent = 0;
  double their_percent = 0;
  for (std::size_t i = 0; i < kCases; ++i) {
    our_percent += reaches(s.arm, ours[i], targets[i]) ? 100.0 / kCases : 0;
    their_percent += reaches(s.arm, {theirs[i].data.data(), seed.size()}, targets[i]) ? 100.0 / kCases : 0;
  }
  printRow(s.robot.name + ": pose IK", "KDL LMA", us, 15);
  std::printf("| %s: poses solved | %.2f %% | KDL LMA %.2f %% | | 99.9 %%%s |\n", s.robot.name.c_str(),
              our_percent, their_percent, our_percent < 99.899 ? ", missed" : "");
}

void benchLookup() {
  constexpr int kEdges = 10;
  constexpr int kSamples = 10'000;
  Random random(2);
  FrameTree tree({.history = kSamples});
  Tf2Peer peer;
  for (int edge = 0; edge < kEdges; ++edge) {
    const std::string parent = "f" + std::to_string(edge);
    const std::string child = "f" + std::to_string(edge + 1);
    const FrameId id = *tree.addDynamic(parent, child);
    Pose pose = random.pose();
    for (int i = 0; i < kSamples; ++i) {
      pose = pose * Pose{random.vector(0.001), fromRotationVector(random.vector(0.002))};
      tree.set(id, {kSecond + i * kMillisecond}, pose);
      peer.set(parent, child, kSecond + i * kMillisecond, std::bit_cast<Tf2Peer::Numbers>(pose));
    }
  }
  const std::string target = "f0";
  const std::string source = "f10";
  for (const auto& [name, earliest_s] : {std::pair{"newest interval", 10.998}, {"any age in 10 s", 1.0}}) {
    std::vector<Nanos> times(kCases);
    for (Nanos& ns : times) ns = fromSeconds(random.number(earliest_s, 10.999));
    compare(
        std::string("lookup by name over 10 edges, ") + name, "tf2", 3,
        [&](std::size_t i) { return tree.lookup(target, source, {times[i]})->position.x; },
        [&](std::size_t i) { return peer.lookup(target, source, times[i])->front(); });
  }
}

void benchGrowth() {
  std::printf("\n| Joints | FK | Jacobian | Inverse dynamics | Jog step |\n|---|---|---|---|---|\n");
  for (const int repeats : {1, 2, 5, 10}) {
    std::string axes;
    for (int i = 0; i < repeats; ++i) axes += "zyzyzyx";
    Subject s(robotOf(uprightArmUrdf(axes)), "tool");
    const auto us = race({s.pose(), s.jacobian(), s.torque(), s.jog(false)}, 5);
    std::printf("| %zu | %.2f | %.2f | %.2f | %.2f |\n", s.arm.size(), us[0], us[1], us[2], us[3]);
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  if (const std::string folder = referenceFolder(); arguments.empty() && !folder.empty()) {
    arguments = {folder + "/urdf/panda.urdf", "panda_hand_tcp", folder + "/urdf/ur5.urdf", "tool0"};
  }
  if (arguments.empty() || arguments.size() % 2 != 0) {
    std::fprintf(stderr, "Usage: kinematics_bench URDF TIP [URDF TIP]...\n");
    return 2;
  }
  std::printf("| Operation | Reins, us | Peer, us | Times as fast | Target |\n|---|---|---|---|---|\n");
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    Subject subject(robotAt(arguments[i]), arguments[i + 1]);
    const KDL::Chain chain = kdlChain(subject.robot, subject.arm.tipLink());
    benchAgainstPinocchio(subject);
    benchJog(subject, chain);
    benchPoseIk(subject, chain);
  }
  benchLookup();
  benchGrowth();
}
