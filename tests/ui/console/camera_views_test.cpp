// Choosing cameras in the console, and their pictures live and in review.

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTreeWidget>

#include "tests/core/camera/film.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/ui/console/virtual_console.h"
#include "ui/review/player.h"
#include "ui/review/review_page.h"
#include "ui/setup/camera_menus.h"
#include "ui/widgets/camera_view.h"

using namespace reins;
using test::VirtualConsole;

namespace {

/// The frame of a test film that a view shows, or -1.
int numberShown(const QWidget* view) {
  if (view == nullptr) return -1;
  const QImage& picture = static_cast<const CameraView*>(view)->picture();
  if (picture.isNull()) return -1;
  int number = 0;
  for (int bit = 0; bit < 8; ++bit)
    number |= (qGray(picture.pixel((2 * bit + 1) * picture.width() / 16, picture.height() / 2)) > 127 ? 1 : 0)
              << bit;
  return number;
}

/// Through the dialog, as the first camera.
bool chooseCamera(VirtualConsole& console, const std::string& source, bool required = false) {
  if (!console.choose("Cameras…")) return false;
  console.find<QComboBox>("Source of camera 1")->setCurrentText(source.c_str());
  console.find<QCheckBox>("Required")->setChecked(required);
  if (!console.click("Apply")) return false;
  return QTest::qWaitFor([&] {
    console.pass(0.02);
    return console.window.pad().hasFocus() && console.find("Camera wrist");
  });
}

}  // namespace

class CameraViewsTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { test::isolateUserFolders(); }

  void aChosenFilmIsShownRecordedAndScrubbed() {
    VirtualConsole console;
    QVERIFY(chooseCamera(console, console.folder.write("film.y4m", test::film(250))));
    console.drive("W", 2);
    const CameraFrame latest = *console.backend->status().cameras.at(0).latest;
    EVENTUALLY(numberShown(console.find("Camera wrist")) == test::numberIn(latest.jpeg));
    CHECK_CONTAINS(console.shown("Camera wrist"), "video file");
    console.tap("Enter");
    console.pass(3);
    EVENTUALLY(console.session().attempts().size() == 1 &&
               console.session().attempts()[0].outcome != Outcome::Open);

    console.turnTo("Review");
    Player& player = console.window.review().player();
    EVENTUALLY(player.recording());
    player.seek(0.2);
    EVENTUALLY(numberShown(console.find("Camera wrist")) >= 0);
    for (const double time_s : {1.2, 2.0, 0.5}) {
      player.seek(time_s);
      // Frame N is acquired N periods after frame 0, and so is this many before the latest.
      const double before = 30 * toSeconds(latest.times.received_ns - player.moment().tick().now_ns);
      const int expected = test::numberIn(latest.jpeg) - static_cast<int>(std::ceil(before - 1e-3));
      EVENTUALLY(numberShown(console.find("Camera wrist")) == expected);
    }
  }

  void addingACameraLeavesTheSceneAsItIs() {
    VirtualConsole console;
    console.drive("W", 1);
    const double opened_m = console.tick().observation.scene.slide.q_m;
    QVERIFY(opened_m > 0.01);
    QVERIFY(chooseCamera(console, console.folder.write("film.y4m", test::film(9))));
    console.pass(0.5);
    CHECK_NEAR(console.tick().observation.scene.slide.q_m, opened_m, 1e-3);
    QCOMPARE(console.backend->snapshot().counters[Reason::StateMissing].entries, 1);
  }

  void aRequiredCameraThatIsMissingIsMarkedAndClosesTheGate() {
    VirtualConsole console;
    QVERIFY(chooseCamera(console, "/dev/v4l/by-id/usb-absent", true));
    console.hold({"Space", "W"});
    QCOMPARE(console.tick().reason, Reason::CameraLost);
    CHECK_CONTAINS(console.shown("Camera wrist"), "NOT CONNECTED");
    CHECK_CONTAINS(console.strip(), "CAMERA_LOST");

    Profile next_day = loadProfile("drawer").value();
    recallCameras(next_day);
    QVERIFY(next_day.cameras == console.window.profile().cameras);
    Profile another_arm = loadProfile("so101").value();
    recallCameras(another_arm);
    QVERIFY(another_arm.cameras == loadProfile("so101").value().cameras);
  }

  void simulatedCamerasJoinTheTransformTree() {
    VirtualConsole console;
    QVERIFY(console.choose("Wrist and front cameras"));
    EVENTUALLY((console.turnTo("Frames"), console.strip().find("in force") != std::string::npos));
    EVENTUALLY(console.find<QTreeWidget>("Transform tree"));
    const auto* tree = console.find<QTreeWidget>("Transform tree");
    QCOMPARE(tree->findItems("_camera", Qt::MatchEndsWith | Qt::MatchRecursive).size(), 2);
  }

  void reviewShowsTheCamerasInTheOrderOfDrive() {
    const test::ScratchFolder folder;
    const std::string film = folder.write("film.y4m", test::film(9));
    Profile profile = loadProfile("drawer").value();
    profile.cameras = {{.name = "wrist", .source = film}, {.name = "front", .source = film}};
    VirtualConsole console(profile);
    console.drive("W", 0.3);
    console.tap("Enter");
    console.pass(3);
    EVENTUALLY(console.session().attempts().size() == 1 &&
               console.session().attempts()[0].outcome != Outcome::Open);
    console.turnTo("Review");
    const Player& player = console.window.review().player();
    EVENTUALLY(player.recording());
    CHECK_TEXT(player.moment().status.cameras.at(0).info.name, "wrist");
  }

  void theDialogRefusesBadNames() {
    VirtualConsole console;
    QVERIFY(console.choose("Cameras…"));
    for (const char* box : {"Source of camera 1", "Source of camera 2"})
      console.find<QComboBox>(box)->setCurrentText("Simulated");
    QVERIFY(console.find("Apply")->isEnabled());
    for (const char* name : {"wrist", "", "a b"}) {
      console.find<QLineEdit>("Name of camera 2")->setText(name);
      QVERIFY2(!console.find("Apply")->isEnabled(), name);
    }
  }

  void anOldPictureIsNeverShownAsLive() {
    CameraView view(CameraView::Purpose::Live);
    view.resize(200, 150);
    VirtualConsole console;
    QVERIFY(chooseCamera(console, console.folder.write("film.y4m", test::film(9))));
    console.pass(0.2);
    const CameraStatus status = console.backend->status().cameras.at(0);
    const Nanos limit_ns = *status.latest->times.acquired_ns + status.info.max_age_ns;
    view.setStatus(status, limit_ns);
    EVENTUALLY(numberShown(&view) >= 0);
    QVERIFY(!view.accessibleDescription().contains("FROZEN"));
    view.setStatus(status, limit_ns + 1);
    QVERIFY(view.accessibleDescription().contains("FROZEN"));

    CameraStatus slow = status;
    slow.slowdown = Slowdown::SlowComputer;
    for (const double share : {0.5, 1.0}) {
      slow.measured_rate_hz = share * slow.info.rate_hz;
      view.setStatus(slow, limit_ns);
      QCOMPARE(view.accessibleDescription().contains("only"), share < 1);
    }
  }

  void withNothingToSeeItWarnsBeforeRecording() {
    QVERIFY(!VirtualConsole().find("Warning before recording"));
    VirtualConsole console(loadProfile("so101").value());
    console.pass(1);
    QVERIFY(console.find("Warning before recording"));
    QVERIFY(chooseCamera(console, console.folder.write("film.y4m", test::film(9))));
    console.pass(0.2);
    QVERIFY(!console.find("Warning before recording"));
  }
};

QTEST_MAIN(CameraViewsTest)
#include "camera_views_test.moc"
