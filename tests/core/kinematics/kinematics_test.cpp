#include <numeric>

#include <kdl/chainfksolverpos_recursive.hpp>
#include <kdl/chainjnttojacsolver.hpp>

#include "core/kinematics/clearance.h"
#include "core/kinematics/convex.h"
#include "core/kinematics/evaluation.h"
#include "core/kinematics/joint_edges.h"
#include "core/kinematics/link_twists.h"
#include "core/kinematics/mesh_pieces.h"
#include "core/kinematics/pose_ik.h"
#include "core/kinematics/postures.h"
#include "core/kinematics/wrench_estimator.h"
#include "tests/core/kinematics/kdl_peer.h"
#include "tests/core/kinematics/test_robots.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/checks.h"

using namespace reins;
using namespace reins::test;

namespace {

using Values = std::vector<double>;
constexpr double kNudge = 1e-6;

Values nudged(Values q, std::size_t joint, double by) {
  q[joint] += by;
  return q;
}

Twist rateBetween(const Pose& before, const Pose& after) {
  return (0.5 / kNudge) *
         Twist{after.position - before.position, toRotationVector(after.rotation * inverse(before.rotation))};
}

Robot withFreeBase(const std::string& type, const std::string& axis) {
  return robotOf(
      "<robot><link name='w'/><link name='tool'><inertial><mass value='2'/><inertia ixx='2' iyy='3' izz='4'/>"
      "</inertial></link><joint name='j' type='" +
      type + "'><parent link='w'/><child link='tool'/><axis xyz='" + axis + "'/></joint></robot>");
}

}  // namespace

class KinematicsTest : public QObject {
  Q_OBJECT
 private slots:
  void randomTreesAgreeWithKdl() {
    for (unsigned seed = 0; seed < 100; ++seed) {
      Random random(seed);
      const Robot robot = robotOf(randomTreeUrdf(random, {}));
      const Arm arm = armOf(robot, robot.links.back().name);
      const KDL::Chain chain = kdlChain(robot, arm.tipLink());
      Values q = random.numbers(arm.size(), 2);
      std::vector<Twist> columns(arm.size());
      KDL::Frame frame;
      KDL::Jacobian jacobian(arm.size());
      KDL::ChainFkSolverPos_recursive(chain).JntToCart(toKdl(q), frame);
      KDL::ChainJntToJacSolver(chain).JntToJac(toKdl(q), jacobian);
      CHECK_NEAR(difference(arm.jacobian(q, columns), fromKdl(frame)), 0, 1e-9);
      for (std::size_t i = 0; i < arm.size(); ++i) {
        for (int axis = 0; axis < 6; ++axis) CHECK_NEAR(columns[i][axis], jacobian(axis, i), 1e-9);
      }

      const auto names = independentJoints(robot);
      q = random.numbers(names.size(), 2);
      const Values v = random.numbers(names.size(), 2);
      const Values a = random.numbers(names.size(), 5);
      const Wrench wrench_L{random.vector(10), random.vector(2)};
      const Quat R_WL = LinkPoses::make(robot, names)->update(q).back().rotation;
      const ExternalWrench external{
          robot.links.size() - 1, {}, {R_WL * wrench_L.force, R_WL * wrench_L.torque}};
      Values effort(names.size());
      Dynamics::make(robot, names)->inverse(q, v, a, effort, {&external, 1});
      const Values expected = kdlTreeEfforts(robot, q, v, a, wrench_L);
      for (std::size_t i = 0; i < names.size(); ++i) CHECK_NEAR(effort[i], expected[i], 1e-9);
    }
  }

  void randomTreesWithMimicsAgreeWithFiniteDifferences() {
    for (unsigned seed = 0; seed < 60; ++seed) {
      Random random(seed);
      const Robot robot = robotOf(randomTreeUrdf(random, {.branches = seed % 2 == 0, .mimics = true}));
      const Pose X_LT = random.pose();
      const Arm arm = *Arm::make(robot, robot.links.back().name, X_LT);
      LinkPoses poses = *LinkPoses::make(robot, arm.jointNames());
      const auto energy = [&](const Values& at) {
        double sum = 0;
        const auto X_WL = poses.update(at);
        for (std::size_t i = 0; i < X_WL.size(); ++i)
          sum += 9.81 * robot.links[i].inertial.mass_kg * (X_WL[i] * robot.links[i].inertial.centre_m).z;
        return sum;
      };
      const Values q = random.numbers(arm.size(), 2);
      CHECK_NEAR(difference(arm.toolPose(q), poses.update(q).back() * X_LT), 0, 1e-12);
      Values gravity(arm.size());
      Dynamics::make(robot, arm.jointNames())->gravity(q, gravity);
      TaskInverse task(arm);
      task.update(q);
      Values gradient(arm.size());
      task.addStrengthGradient(TaskInverse::Part::Position, 1, gradient);
      const std::vector<Twist> columns(task.jacobian().begin(), task.jacobian().end());
      for (std::size_t i = 0; i < arm.size(); ++i) {
        const Values before = nudged(q, i, -kNudge);
        const Values after = nudged(q, i, kNudge);
        CHECK_NEAR(difference(columns[i], rateBetween(arm.toolPose(before), arm.toolPose(after))), 0, 1e-7);
        CHECK_NEAR(difference(columns[i], arm.toolTwist(q, nudged(Values(arm.size()), i, 1))), 0, 1e-12);
        poses.update(q);
        const Twist v_WL_W = LinkTwists(robot).update(poses, nudged(Values(arm.size()), i, 1)).back();
        const Pose X_WL_before = poses.update(before).back();
        CHECK_NEAR(difference(v_WL_W, rateBetween(X_WL_before, poses.update(after).back())), 0, 1e-7);
        CHECK_NEAR(gravity[i], (energy(after) - energy(before)) / (2 * kNudge), 1e-5);
        const auto strength = [&](const Values& at) {
          return task.update(at), task.strength(TaskInverse::Part::Position);
        };
        CHECK_NEAR(gradient[i], (strength(after) - strength(before)) / (2 * kNudge), 1e-3);
      }
    }
  }

  void aFloatingBodyObeysNewtonAndEuler() {
    const auto efforts = evaluateEfforts(
        withFreeBase("floating", "1 0 0"),
        {{{"j", {1, 2, 3, 0.6, 0, 0, 0.8}}}, {{"j", {5, 5, 5, 1, 2, 3}}}, {{"j", {1, 0, 0, 0.5, 0, 0}}}});
    CHECK_OK(efforts);
    const Values expected{2, 0, 2 * 9.81, 2 * 0.5 + (4 - 3) * 2 * 3, (2 - 4) * 3 * 1, (3 - 2) * 1 * 2};
    for (std::size_t i = 0; i < 6; ++i) CHECK_NEAR(efforts->own.at("j")[i], expected[i], 1e-12);
  }

  void aPlanarJointStaysInItsPlane() {
    const Vec3 normal{1.0 / 3, 2.0 / 3, -2.0 / 3};
    const Pose pose = evaluateLink(withFreeBase("planar", "1 2 -2"), 1, {{{"j", {3, 4, 0.7}}}})->X_WL;
    CHECK_NEAR(dot(pose.position, normal), 0, 1e-12);
    CHECK_NEAR(norm(pose.position), 5, 1e-12);
    CHECK_NEAR(norm(toRotationVector(pose.rotation) - 0.7 * normal), 0, 1e-12);
  }

  void estimatesTheToolWrenchFromEffort() {
    for (const std::string axes : {"zyzyzyz", "zyyzyz", "zyyyz", "zyyy"}) {
      const Robot robot = robotOf(uprightArmUrdf(axes));
      const Arm arm = armOf(robot);
      const Values q(arm.size(), 0.8);
      const Values v(arm.size(), 0.5);
      const ExternalWrench pushed{
          arm.tipLink(), {}, {{3, -2, 1}, arm.size() >= 6 ? Vec3{0.1, 0.2, -0.3} : Vec3{}}};
      Values effort(arm.size());
      Dynamics::make(robot, arm.jointNames())->inverse(q, v, v, effort, {&pushed, 1});
      const auto contact = axes == "zyyy" ? WrenchEstimator::Contact::Point : WrenchEstimator::Contact::Grip;
      WrenchEstimator estimator = *WrenchEstimator::make(robot, arm, contact);
      const auto [wrench, complete] = estimator.estimate(q, v, v, effort);
      QVERIFY(complete);
      CHECK_NEAR(norm(wrench.force - pushed.wrench_W.force) + norm(wrench.torque - pushed.wrench_W.torque), 0,
                 1e-9);
      QVERIFY(!estimator.estimate(Values(arm.size()), {}, {}, effort).complete);
      effort[1] = kUnknown;
      QVERIFY(!isFinite(estimator.estimate(q, v, v, effort).wrench_W.force));
    }
  }

  void separationIsTheWidestGapInAnyDirection() {
    Random random(3);
    const auto any_solid = [&](int kind) {
      LoadedShape loaded{{.type = static_cast<ShapeType>(kind % 4),
                          .size_m = {0.2, 0.5, 0.9},
                          .radius_m = 0.2,
                          .length_m = 0.7},
                         {{}}};
      for (int i = 0; i < 30; ++i)
        loaded.parts[0].vertices.push_back(
            {{float(random.number(0, 0.3)), float(random.number(0, 0.5)), float(random.number(0, 0.2))}, {}});
      return Convex(loaded);
    };
    for (int i = 0; i < 1600; ++i) {
      const Convex a = any_solid(i);
      const Convex b = any_solid(i / 4);
      const Pose X_WA = random.pose();
      const Pose X_WB = i % 3 == 0 ? Pose{random.vector(1), X_WA.rotation} : random.pose();
      const auto gap_along = [&](const Vec3& n) {
        return dot(n, X_WA * a.support(inverse(X_WA.rotation) * -n) -
                          X_WB * b.support(inverse(X_WB.rotation) * n)) -
               a.rounding() - b.rounding();
      };
      // A gap along the normal is a lower bound, and the two points are an upper one.
      const Separation found = *separation(a, X_WA, b, X_WB);
      CHECK_NEAR(gap_along(found.normal), found.distance_m, 1e-5);
      CHECK_NEAR(norm(found.point_a - found.point_b), std::abs(found.distance_m), 1e-9);
      for (int k = 0; k < 20; ++k)
        QVERIFY(gap_along(random.pose().rotation * Vec3{1, 0, 0}) <= std::max(found.distance_m, 0.0) + 1e-9);
      QVERIFY(found.distance_m < 0.01 || !separation(a, X_WA, b, X_WB, found.distance_m - 0.001));
    }
  }

  void thePiecesOfAForkLeaveItsGapOpen() {
    MeshPart fork;  // Two prongs 0.1 m apart, and the plate that joins them.
    const auto add_plate = [&](const Vec3& corner, const Vec3& side) {
      const Vec3 up{0, 0, 0.08};
      for (const Vec3& p :
           {corner, corner + side, corner + up, corner + up, corner + side, corner + side + up}) {
        fork.vertices.push_back({{float(p.x), float(p.y), float(p.z)}, {}});
      }
    };
    add_plate({0, 0, 0}, {0.3, 0, 0});
    add_plate({0, 0.1, 0}, {0.3, 0, 0});
    add_plate({0, 0, 0}, {0, 0.1, 0});
    const Convex probe(std::vector{Vec3{0.25, 0.04, 0.03}});
    QVERIFY(separation(probe, {}, Convex(cornersOf({fork})), {})->distance_m < 0);
    double least_m = kUnlimited;
    for (const auto& corners : cornersOfPieces({fork}))
      least_m = std::min(least_m, separation(probe, {}, Convex(corners), {})->distance_m);
    CHECK_NEAR(least_m, 0.04, 1e-6);
  }

  void noPairThatCouldMeetInTimeIsLeftOut() {
    constexpr double kTimeS = 0.2;
    const Robot robot = robotOf(uprightArmUrdf("zyzyzyz"));
    const Arm arm = armOf(robot);
    const JogSettings settings{.obstacles = {{"post",
                                              {.type = ShapeType::Cylinder,
                                               .X_LS = {{0.3, 0.1, 0.4}, {}},
                                               .radius_m = 0.05,
                                               .length_m = 0.8}}},
                               .table = TableTop{.height_m = 0.05}};
    Clearance used = *Clearance::make(robot, arm, settings);
    Clearance all = used;
    PostureSampler sampler(3);
    Values q(7), v(7), gradient(7);
    int needed = 0;
    for (int i = 0; i < 300; ++i) {
      sampler.draw(arm, q);
      sampler.draw(arm, v);
      used.near(q, 0.01, 0.01);
      const auto found = used.addReachable(v, kTimeS);
      const auto every = all.near(q, kUnlimited, kUnlimited);
      for (const Proximity& pair : every) {
        std::ranges::fill(gradient, 0.0);
        all.addGradient(pair, 1, gradient);
        const double closing_mps = -std::inner_product(v.begin(), v.end(), gradient.begin(), 0.0);
        if (pair.slack() > std::max(0.01, kTimeS * closing_mps)) continue;
        const auto same = [&](const Proximity& other) {
          return other.link == pair.link && other.label == pair.label &&
                 other.separation.point_a == pair.separation.point_a;
        };
        QCOMPARE(std::ranges::count_if(found, same), std::ranges::count_if(every, same));
        needed += pair.slack() > 0.01 ? 1 : 0;
      }
    }
    QVERIFY(needed > 100);
  }

  void poseIkReachesReachablePosesWithinLimits() {
    for (const std::string axes : {"zyzyzyz", "zyyzyz", "zyyyz", "zyyy", "XYZzyz", "zzZz"}) {
      const Arm arm = armOf(robotOf(uprightArmUrdf(axes)));
      PoseIk solver(arm);
      PostureSampler sampler(7);
      Values known(arm.size());
      for (int i = 0; i < 60; ++i) {
        sampler.draw(arm, known);
        const auto [q, residual] = solver.solveNearest(arm.toolPose(known), midRange(arm)).front();
        QVERIFY(residual.solved);
        CHECK_NEAR(difference(arm.toolPose(q), arm.toolPose(known)), 0, 2e-5);
        double nearer = 0;
        for (std::size_t k = 0; k < q.size(); ++k) {
          QVERIFY(std::abs(q[k]) <= arm.joints()[k].limits.upper);
          nearer += known[k] * known[k] - q[k] * q[k];
        }
        QVERIFY2(nearer > -1e-2, (axes + " " + formatDouble(nearer)).c_str());
      }
    }
  }

  void poseIkListsElbowUpAndDownAndAdmitsDefeat() {
    const Arm arm = armOf(robotOf(uprightArmUrdf("yyy")));
    PoseIk solver(arm);
    const auto both = solver.solveNearest(arm.toolPose(Values{0.2, 1, 0.1}), Values{1, -1, 1}, 5);
    QCOMPARE(both.size(), 2U);
    CHECK_NEAR(both[0].q[1], -1, 1e-9);
    CHECK_NEAR(both[1].q[1], 1, 1e-9);

    const IkResidual miss = solver.solveNearest({{0, 0, 1.3}, {}}, Values{1, -1, 1}, 5).front().residual;
    QVERIFY(!miss.solved);
    CHECK_NEAR(miss.position_m, 0.5, 1e-6);
  }

  void perTickCallsAllocateNothing() {
    const Robot robot = robotOf(uprightArmUrdf("zyzyzyz"));
    const Arm arm = armOf(robot);
    LinkPoses poses = *LinkPoses::make(robot, arm.jointNames());
    JointEdges edges = *JointEdges::make(robot, arm.jointNames());
    WrenchEstimator estimator = *WrenchEstimator::make(robot, arm);
    PoseIk solver(arm);
    const Values q(7, 0.5);
    const Values seed(7, 0.1);
    Values out(7);
    const std::size_t before = allocationCount();
    arm.toolTwist(q, q);
    edges.update(q);
    estimator.estimate(q, q, q, q);
    solver.solve(poses.update(q).back(), seed, out);
    QCOMPARE(allocationCount(), before);
    Pose X_WT;
    for (const JointEdge& edge : edges.all()) X_WT = X_WT * edge.X_PL;
    CHECK_NEAR(difference(X_WT, arm.toolPose(out)), 0, 2e-5);
  }
};

QTEST_APPLESS_MAIN(KinematicsTest)
#include "kinematics_test.moc"
