#include "core/profile/bundled.h"
#include "core/profile/lerobot_calibration.h"
#include "core/profile/profile_file.h"
#include "core/text/text.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

Result<Profile> extended(const std::string& text) {
  return parseProfile("extends = 'drawer'\n" + text, "p.toml");
}

}  // namespace

class ProfileTest : public QObject {
  Q_OBJECT
 private slots:
  void theDrawerHasTheContractsNumbers() {
    const Profile profile = loadProfile("drawer").value();
    QCOMPARE(profile.drivenJoints().size(), 8U);
    QVERIFY(profile.robot->warnings.empty());
    QCOMPARE(profile.motion.linear_mps, 0.02);
    QCOMPARE(profile.gate.max_force_n, 5);
    QCOMPARE(profile.goal->q_m, 0.25);
    QCOMPARE(profile.drawer->travel_m, 0.3);
  }

  void whatIsWrittenReadsBackTheSame() {
    std::vector<Result<Profile>> profiles{
        extended("task = \"\\uC11C\\uB78D \\\"1\\\"\\n\"\ngripper = false\ndrawer = false\n[robot]\nrpy_deg "
                 "= [0, 30, 90]\n"
                 "[[obstacles]]\nname = 'post'\nshape = 'cylinder'\nradius_m = 0.05\nlength_m = "
                 "1\n[[frames]]\nname = 'camera'\n")};
    for (const std::string& name : bundledProfileNames()) profiles.push_back(loadProfile(name));
    for (const auto& profile : profiles) {
      CHECK_OK(profile);
      const std::string text = formatProfile(*profile);
      const auto again = parseProfile(text, "other.toml");
      CHECK_OK(again);
      CHECK_TEXT(formatProfile(*again), text);
      QCOMPARE(again->gripper.has_value(), profile->gripper.has_value());
    }
    CHECK_CONTAINS(formatProfile(*profiles[0]), "rpy_deg = [0, 30, 90]");
  }

  void aFileNameThatIsNotUtf8LeavesTheCopyReadable() {
    const Profile profile = loadProfile(folder_.write("T\xFCr.toml", "extends = 'drawer'")).value();
    const auto again = parseProfile(formatProfile(profile), "copy");
    CHECK_OK(again);
    CHECK_TEXT(again->name, "T\ufffdr");
    CHECK_REFUSED(loadProfile(folder_.write("r.urdf", "<robot name='r'><link name='&#xD800;'/></robot>")),
                  "r.urdf:1: <link> name: \"\ufffd\ufffd\ufffd\" has a code that is no character");
  }

  void readsAProfileAsEditorsSaveIt() {
    const std::string path = folder_.write(
        "My arm.TOML", "\xEF\xBB\xBF# mine\r\nExtends = 'Drawer'\r\n\r\n[Gate]\r\n\tMAX_FORCE_N = '4'\r\n");
    const auto profile = loadProfile(path);
    CHECK_OK(profile);
    QCOMPARE(profile->gate.max_force_n, 4);
    QCOMPARE(profile->goal->max_force_n, 4);
    CHECK_TEXT(profile->name, "My arm");
  }

  void theBundledLeaderIsNamedInAnyLetterCase() {
    CHECK_TEXT(extended("[leader]\nport = 'Bundled '").value().leader.port, kBundledLeader);
  }

  void readsLeRobotsCalibrationAsPeopleEditIt() {
    const Profile arm = loadProfile("so101").value();
    std::string text = "// Left arm\n{\n";
    for (int id = 0; const std::string& joint : arm.drivenJointNames()) {
      text += jsonString(joint) + ": {'id': " + std::to_string(++id) +
              ", 'drive_mode': 0, 'homing_offset': -12, 'range_min': 600, 'range_max': 3150,},\n";
    }
    text = replaceAll(text, "'", "\"");
    const auto calibration = parseLeRobotCalibration(text + "}", "c.json", arm);
    CHECK_OK(calibration);
    QCOMPARE(calibration->at(5).homing_offset, -12);
    CHECK_REFUSED(parseLeRobotCalibration(text + "\"gripper\": {}}", "c.json", arm),
                  "c.json:9: \"gripper\" is given twice");
  }

  void takesABareUrdfAndFindsItsGripper() {
    const std::string path = folder_.write("robots/arm.urdf", bundledFile("arm7.urdf").value());
    const auto profile = loadProfile(path, "tool");
    CHECK_OK(profile);
    CHECK_TEXT(profile->gripper->joint, "gripper");
    QVERIFY(!profile->goal && !profile->drawer && profile->start.empty());
    CHECK_REFUSED(loadProfile(path, "nose"), "nose");
    CHECK_OK(loadProfile(folder_.write("robots/p.toml", "[robot]\nurdf = 'arm.urdf'\n")));
  }

  void namesTheLineAndTheCause() {
    CHECK_REFUSED(extended("[gate]\nmax_froce_n = 3"), "p.toml:3: unknown key \"max_froce_n\"");
    CHECK_REFUSED(extended("[gate]\nmax_force_n = -3"), "p.toml:3: max_force_n is -3");
    CHECK_REFUSED(extended("[gate]\nmax_force_n = nan"), "p.toml:3: max_force_n is nan");
    CHECK_REFUSED(extended("[gate]\nmax_force_n = 3,5"), "decimal point");
    CHECK_REFUSED(extended("```"), "Delete the lines of backticks");
    CHECK_REFUSED(extended("[gate]\nmax_force_n = 3\nMax_Force_N = 9"), "given twice");
    CHECK_REFUSED(extended("[keys]\nx_plus = Up"), "Put text in quotes");
    CHECK_REFUSED(extended("[keys]\nx_plus = \"\\\"\n"), "the backslash key as '\\'");
    CHECK_REFUSED(extended("[link]\nbaud = 9600.5"), "whole number");
    CHECK_REFUSED(extended("[link]\nrate_hz = 20"), "two periods");
    CHECK_REFUSED(extended("[posture]\nstart = [0, 1]"), "p.toml:3: start has 2 values");
    CHECK_REFUSED(extended("[gripper]\njoint = 'wrist_roll'"), "not part of the arm");
    CHECK_REFUSED(parseProfile("extends = 'so101'\n[gripper]\njoint = 'claw'", "p.toml"),
                  "p.toml:3: the robot has no joint \"claw\"");
    CHECK_REFUSED(extended("[[obstacles]]\nshape = 'sphere'"), "needs radius_m");
    CHECK_REFUSED(extended("[robot]\nurdf = 'absent.urdf'"), "absent.urdf");
    CHECK_REFUSED(parseProfile("format = 2", "p.toml"), "has format 2");
    CHECK_REFUSED(parseProfile("", "p.toml"), "needs a [robot]");
    CHECK_REFUSED(loadProfile("drawr"), "drawer");
  }

  void refusesWhatIsPastItsLimits() {
    std::string deep = "a";
    for (int i = 0; i < 100'000; ++i) deep += ".a";
    CHECK_REFUSED(parseProfile(deep + " = 1", "p.toml"), "limit");
    CHECK_REFUSED(parseProfile(std::string(kMaxProfileBytes + 1, '\n'), "p.toml"), "limit");
  }

 private:
  test::ScratchFolder folder_;
};

QTEST_APPLESS_MAIN(ProfileTest)
#include "profile_test.moc"
