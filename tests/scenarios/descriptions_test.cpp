// Vendors' kinds of description, driven with no set-up.

#include "core/control/complete_profile.h"
#include "core/kinematics/arm.h"
#include "core/kinematics/link_poses.h"
#include "core/model/urdf.h"
#include "core/profile/profile_file.h"
#include "core/text/text.h"
#include "tests/scenarios/set_up.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace reins;
using test::faultCase;
using test::Rig;

namespace {

/// A point 60 mm along each of the two fingers, in the tool's frame, as the simulator has them now.
std::vector<Vec3> fingertips(Rig& rig) {
  const Profile profile = rig.backend().profile();
  LinkPoses poses = LinkPoses::make(*profile.robot, profile.drivenJointNames()).value();
  const Observation seen = rig.seen();
  const auto X_WL = poses.update(seen.state.position);
  std::vector<Vec3> tips_T;
  for (std::size_t link = 0; link < X_WL.size(); ++link) {
    if (!profile.robot->links[link].collisions.empty())
      tips_T.push_back(inverse(seen.X_WT) * (X_WL[link] * Vec3{0.06, 0, 0}));
  }
  return tips_T;
}

/// Hinges 90 mm apart carry fingers of 60 by 5 mm, which close as the value rises.
std::string hingedFingers(const std::string& limits) {
  return replaceAll(readFile(faultCase("gripper_closes_upward.urdf"), kMebibyte).value(),
                    "lower=\"0\" upper=\"0.7\"", limits);
}

/// The arm of that file, with something else on its last link.
std::string armWith(const std::string& hand) {
  const std::string text = readFile(faultCase("gripper_closes_upward.urdf"), kMebibyte).value();
  return text.substr(0, text.find("<link name=\"tool0\"")) + hand + "</robot>";
}

}  // namespace

class DescriptionsTest : public QObject {
  Q_OBJECT
 private slots:
  void openPartsEveryFinger_data() {
    QTest::addColumn<bool>("with_names");
    for (const char* file :
         {"gripper_closes_upward.urdf", "gripper_horn_first.urdf", "gripper_two_free_fingers.urdf"}) {
      QTest::addRow("%s named", file) << true;
      QTest::addRow("%s by geometry alone", file) << false;
    }
  }

  void openPartsEveryFinger() {
    QFETCH(const bool, with_names);
    const std::string text =
        readFile(faultCase(std::string(words(QTest::currentDataTag())[0])), kMebibyte).value();
    const std::string nameless =
        replaceAll(replaceAll(replaceAll(text, "finger", "part"), "gripper", "j7"), "tool0", "end");
    Rig rig(folder_.write("arm.urdf", with_names ? text : nameless));
    QCOMPARE(rig.backend().profile().start.size(), 6U);
    const std::vector<Vec3> before = fingertips(rig);
    rig.hold({Key::GripperOpen}, 0.5);
    const std::vector<Vec3> after = fingertips(rig);
    QCOMPARE(after.size(), 2U);
    for (std::size_t i = 0; i < 2; ++i) QVERIFY(std::abs(after[i].y) > std::abs(before[i].y) + 0.005);
  }

  void fingersThatCrossOrHaveTwoPartsAreStillFingers() {
    const std::string text = readFile(faultCase("gripper_closes_upward.urdf"), kMebibyte).value();
    const std::string crossing = replaceAll(text, "lower=\"0\" upper=\"0.7\"", "lower=\"0.9\" upper=\"1.2\"");
    QVERIFY(!loadProfile(folder_.write("crossing.urdf", crossing))->gripper->opens_upward);

    const std::string pad =
        "<link name='finger_end'/><joint name='finger_end' type='continuous'><parent link='left_finger'/>"
        "<child link='finger_end'/><origin xyz='0.06 0 0'/><mimic joint='drive'/></joint></robot>";
    const std::string linked = replaceAll(replaceAll(text, "\"finger_joint", "\"drive"), "</robot>", pad);
    const Profile profile = loadProfile(folder_.write("linked.urdf", linked)).value();
    CHECK_TEXT(profile.tip + " " + profile.gripper.value().joint, "tool0 drive");
  }

  void fingersStopWhereTheyMeet() {
    Rig rig(folder_.write("arm.urdf", hingedFingers("lower='0' upper='1.5'")));
    rig.hold({Key::GripperClose}, 5);
    const std::vector<Vec3> tips = fingertips(rig);
    // They touch with their middles 3.5 mm apart, and may then squeeze by 2 mm.
    CHECK_NEAR(std::abs(tips[0].y - tips[1].y), 0.0015, 0.001);
    QCOMPARE(rig.backend().profile().gripper->range.front(), 0.0);
  }

  void fingersThatCouldTurnRoundOpenToTheirWidest() {
    const std::string wide = hingedFingers("lower='-6.28' upper='6.28'");
    const std::string endless =
        replaceAll(wide, "finger_joint\" type=\"revolute", "finger_joint\" type=\"continuous");
    const std::string uncoupled = replaceAll(wide, "<mimic joint=\"finger_joint\"/>", "");
    for (const std::string& text : {wide, endless, uncoupled}) {
      const Profile profile = loadProfile(folder_.write("arm.urdf", text)).value();
      const JointLimits& limits = profile.robot->joints[profile.drivenJoints().back()].limits;
      CHECK_NEAR(limits.lower, -M_PI / 2, 0.01);
      CHECK_NEAR(limits.upper, 0.83, 0.01);
      CHECK_NEAR(profile.gripper->start, (limits.lower + limits.upper) / 2, 1e-9);
    }
  }

  void limitsThatLetFingersOnlyMeetAreKept() {
    for (const char* limits : {"lower='0' upper='0.7'", "lower='-1.8' upper='0.88'"})
      QVERIFY(loadProfile(folder_.write("arm.urdf", hingedFingers(limits)))->gripper->range.empty());
  }

  void aLoneJawOfACadExportMeetsTheFixedOne() {
    // The servo's origin lies beside the roll axis, and the camera is as far from the wrist as the jaw's end.
    const std::string hand =
        "<link name='servo'><collision><origin xyz='0.05 -0.02 -0.01'/><geometry><box size='0.1 0.004 0.02'/>"
        "</geometry></collision><collision><origin xyz='0.03 0.08 0'/><geometry><box size='0.01 0.01 0.01'/>"
        "</geometry></collision></link>"
        "<joint name='a' type='fixed'><parent link='l6'/><child link='servo'/><origin xyz='0 0.02 "
        "0.01'/></joint>"
        "<link name='jaw'><collision><origin xyz='0.03 0 0'/><geometry><box size='0.06 0.004 "
        "0.02'/></geometry>"
        "</collision></link><joint name='b' type='continuous'><parent link='servo'/><child link='jaw'/>"
        "<origin xyz='0.04 0 -0.01'/><axis xyz='0 0 1'/></joint>";
    const Profile profile =
        loadProfile(folder_.write("arm.urdf", armWith(hand))).and_then(completeProfile).value();
    CHECK_NEAR((Arm::make(*profile.robot, "l6")->toolPose(profile.start).rotation * Vec3{1, 0, 0}).z, -1,
               1e-4);
    QCOMPARE(profile.gripper.value().range.size(), 2U);
    CHECK_NEAR(profile.gripper->range[0], -0.31, 0.01);
    CHECK_NEAR(profile.gripper->range[1], M_PI / 2, 0.01);
  }

  void aRangeIsShownStoredAndChanged() {
    const std::string urdf = folder_.write("arm.urdf", hingedFingers("lower='0' upper='1.5'"));
    const Profile guessed = loadProfile(urdf).value();
    const std::string said = test::runReins({"model", urdf}).out;
    CHECK_CONTAINS(said, "It is kept from 0 to 0.8");
    for (const std::string& text : {said.substr(said.find("[robot]")), formatProfile(guessed)})
      QCOMPARE(parseProfile(text, "p.toml").value().gripper->range, guessed.gripper->range);

    const auto upper = [&](const std::string& keys) {
      return parseProfile("[robot]\nurdf = " + jsonString(urdf) + "\n[gripper]\n" + keys, "p.toml")
          .map([](const Profile& p) { return p.robot->joints[p.drivenJoints().back()].limits.upper; });
    };
    QCOMPARE(upper("joint = 'finger_joint'\nstart = 1.4").value(), 1.5);  // As earlier releases stored it.
    QCOMPARE(upper("start = 1.4").value(), guessed.gripper->range.back());
    QCOMPARE(upper("range = []").value(), 1.5);
    QCOMPARE(upper("range = [0.1, 1.2]").value(), 1.2);
    CHECK_REFUSED(upper("range = [0.1, 1.2]\nstart = 1.3"), "start is outside");
    for (const char* range : {"[0, 1.6]", "[-0.1, 1]", "[1, 1]", "[1, 0]", "[1]", "[0, 0.5, 1]"})
      CHECK_REFUSED(upper(std::string("range = ") + range), "within the joint's limits");
  }

  void fingersWithNoTravelAreNamed() {
    CHECK_CONTAINS(
        test::runReins({"model", folder_.write("arm.urdf", hingedFingers("lower='0' upper='0'"))}).out,
        "the file gives no travel to finger_joint.");
  }

  void theToolPointsDownWithTheWristNearItsLimit() {
    const std::string text = replaceAll(hingedFingers("lower='0' upper='0.7'"),
                                        "lower=\"-2.1\" upper=\"2.1\"", "lower='-0.7' upper='0.7'");
    CHECK_CONTAINS(test::runReins({"model", folder_.write("arm.urdf", text)}).out, "pointing down");
  }

  void aHandOpensByStretchingOut() {
    const Profile profile = loadProfile(faultCase("tip_on_a_finger.urdf")).value();
    CHECK_TEXT(profile.tip, "grasp_frame");
    QVERIFY(!profile.gripper->opens_upward);
    QCOMPARE(profile.gripper->followers.size(), 11U);
  }

  void theStartPointsTheToolDown_data() {
    QTest::addColumn<QString>("tip");
    QTest::newRow("tool0_at_flange.urdf") << "tool0";
    QTest::newRow("tip_helper_link.urdf") << "l7";
    for (const char* file : {"leftover_xacro_tag.urdf", "side_branch_dangling_mimic.urdf",
                             "side_branch_no_range.urdf", "side_branch_swapped_range.urdf"})
      QTest::newRow(file) << "tool0";
  }

  void theStartPointsTheToolDown() {
    QFETCH(const QString, tip);
    Rig rig(faultCase(QTest::currentDataTag()));
    const Profile profile = rig.backend().profile();
    CHECK_TEXT(profile.tip, tip.toStdString());
    // In each of these files the last link points along its X.
    const Arm to_last_link = Arm::make(*profile.robot, "l6").value();
    CHECK_NEAR((to_last_link.toolPose(profile.start).rotation * Vec3{1, 0, 0}).z, -1, 1e-4);
  }

  void aBadRangeIsWarnedOfOnce() {
    for (const char* file : {"side_branch_no_range.urdf", "side_branch_swapped_range.urdf"}) {
      const Robot robot = readUrdf(faultCase(file)).value();
      QCOMPARE(std::ranges::count_if(
                   robot.warnings,
                   [](const std::string& warning) { return warning.find(":18: ") != std::string::npos; }),
               1);
    }
  }

  void theModelCommandGivesAProfileOfItsGuesses() {
    const std::string urdf = faultCase("gripper_two_free_fingers.urdf");
    const std::string said = test::runReins({"model", urdf}).out;
    CHECK_CONTAINS(
        said, "gripper is left_finger_joint, which opens as its value rises, and takes right_finger_joint");
    CHECK_CONTAINS(said, "pointing down");
    const auto stated = loadProfile(folder_.write("stated.toml", said.substr(said.find("[robot]"))));
    CHECK_OK(stated);
    QVERIFY(stated->guessed.empty());
    Profile guessed = loadProfile(urdf).value();
    QVERIFY(guessed.guessed.has(Guess::Tip) && guessed.guessed.has(Guess::Gripper));
    guessed.name = stated->name;
    guessed.start = stated->start;
    CHECK_TEXT(formatProfile(*stated), formatProfile(guessed));
  }

  void aStoredGripperGainsNoFollowers() {
    const std::string robot =
        "[robot]\nurdf = " + jsonString(faultCase("gripper_two_free_fingers.urdf")) + "\n[gripper]\n";
    const auto followed = [&](const std::string& keys) {
      return parseProfile(robot + keys, "p.toml").map([](const Profile& p) {
        return p.robot->joints.back().mimic.has_value();
      });
    };
    QVERIFY(!followed("joint = 'left_finger_joint'").value());
    QVERIFY(followed("speed = 0.01").value());
    CHECK_REFUSED(followed("followers = [{ joint = 'j6' }]"), "not part of the arm");
    CHECK_REFUSED(followed("followers = [{ joint = 'left_finger_joint' }]"), "cannot follow itself");
    CHECK_REFUSED(followed("followers = [{}]"), "no joint");
    CHECK_REFUSED(followed("followers = [3]"), "must be a section");
  }

  void aRobotOfThousandsOfJointsIsRefused() {
    std::string text = readFile(faultCase("tool0_at_flange.urdf"), kMebibyte).value();
    std::string more;
    for (int i = 0; i < 9000; ++i) {
      more += replaceAll(
          "<link name='x#'/><joint name='x#' type='fixed'><parent link='l6'/><child link='x#'/></joint>", "#",
          std::to_string(i));
    }
    text = replaceAll(text, "</robot>", more + "</robot>");
    CHECK_REFUSED(loadProfile(folder_.write("many.urdf", text)).and_then(completeProfile),
                  "at most 2000 links");
  }

  void otherFormatsAreNamed() {
    CHECK_REFUSED(loadProfile(faultCase("one_hinge.xml")), "one_hinge.xml:1: this is MJCF");
    CHECK_REFUSED(loadProfile(folder_.write("arm.usd", std::string("PXR-USDC\0\0", 10))), "this is USD");
  }

  void theOpenManipulatorAgreesWithItsMakersDescription() {
    SKIP_WITHOUT_REFERENCE_DATA();
    const Profile profile = loadProfile("open-manipulator-x").value();
    const Arm ours = Arm::make(*profile.robot, profile.tip).value();
    const Arm theirs =
        Arm::make(readUrdf(test::referenceFolder() + "/urdf/open_manipulator_x.urdf").value(), profile.tip)
            .value();
    for (const std::vector<double>& q : {profile.start, {1, -1, 0.5, 2}, {-2, 1.2, -0.9, -1}}) {
      const Pose difference = inverse(theirs.toolPose(q)) * ours.toolPose(q);
      CHECK_NEAR(norm(difference.position) + norm(toRotationVector(difference.rotation)), 0, 1e-9);
    }
  }

 private:
  test::ScratchFolder folder_;
};

QTEST_GUILESS_MAIN(DescriptionsTest)
#include "descriptions_test.moc"
