// Tasks and the target, curating in Review, the Sessions page, and exporting several sessions.

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSlider>
#include <QSpinBox>
#include <QTreeWidget>

#include "core/analysis/trim_attempt.h"
#include "core/text/files.h"
#include "tests/core/camera/film.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/ui/console/virtual_console.h"
#include "ui/review/export_dialog.h"
#include "ui/review/export_options.h"
#include "ui/review/player.h"
#include "ui/review/review_page.h"
#include "ui/sessions/session_summary.h"
#include "ui/widgets/scene_with_cameras.h"

using namespace reins;
using test::nearlyOpen;
using test::VirtualConsole;

namespace {

void succeed(VirtualConsole& console) {
  console.drive("W", 1.5);
  console.pass(1);
  console.tap("Enter");
  console.pass(0.5);
}

bool showsSoon(VirtualConsole& console, const QString& panel, const std::string& text) {
  return QTest::qWaitFor(
      [&] {
        console.pass(0.01);
        return console.shown(panel).find(text) != std::string::npos;
      },
      60'000);
}

}  // namespace

class CollectingTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { test::isolateUserFolders(); }

  void tasksAreChosenAndTheProgressFollowsReview() {
    VirtualConsole console(nearlyOpen());
    QVERIFY(console.choose("Tasks and target…"));
    console.find<QPlainTextEdit>("Tasks")->setPlainText(" Open <it> \n\nOpen it slowly\nOpen <it>");
    console.find<QSpinBox>("Target")->setValue(2);
    QVERIFY(console.click("Apply"));
    QVERIFY(showsSoon(console, "State of the gate", "in force"));
    EVENTUALLY(console.window.pad().hasFocus());
    QVERIFY(showsSoon(console, "Task and target", "Open <it>\n0 of 2"));
    succeed(console);
    QVERIFY(console.choose("Next task"));
    succeed(console);
    QVERIFY(showsSoon(console, "Task and target", "Open it slowly\n2 of 2: target reached"));
    EVENTUALLY(console.session().attempts().size() == 2 &&
               console.session().attempts()[1].outcome == Outcome::Success);
    CHECK_TEXT(console.session().attempts()[0].task, "Open <it>");
    CHECK_TEXT(lastProfileOf(console.session().path()).value().task, "Open it slowly");

    console.turnTo("Review");
    Player& player = console.window.review().player();
    EVENTUALLY(player.recording() && player.recording()->stretch().attempt == 2);
    auto* list = console.find<QTreeWidget>("Attempts");
    EVENTUALLY(!list->topLevelItem(0)->icon(0).isNull());
    QTest::keyClick(list, Qt::Key_X);
    EVENTUALLY(list->topLevelItem(1)->text(2).contains("excluded"));
    QTest::keyClick(list, Qt::Key_PageUp);
    EVENTUALLY(player.recording()->stretch().attempt == 1);

    auto* slider = console.find<QSlider>("Time");
    QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() / 4, slider->height() / 2});
    const double time_s = player.time();
    CHECK_NEAR(time_s / player.recording()->lengthS(), 0.25, 0.03);
    QTest::keyClick(list, Qt::Key_I);
    EVENTUALLY(list->topLevelItem(0)->text(2).contains("trimmed"));
    CHECK_NEAR(toSeconds(console.session().attempts()[0].trim.from_ns), time_s, 1e-6);

    auto* task = console.find<QComboBox>("Task of the attempt");
    task->setFocus();
    task->setEditText("Pull");
    QTest::keyClick(task, Qt::Key_Return);
    EVENTUALLY(console.session().attempts()[0].task == "Pull");
    console.turnTo("Drive");
    QVERIFY(showsSoon(console, "Task and target", "1 of 2 trainable"));
  }

  void aFlawThatIsTrimmedAwayIsNoLongerBlamed() {
    VirtualConsole console(nearlyOpen());
    console.hold({"Space", "W"});
    console.backend->waitUntil(console.backend->nowNs() + 150 * kMillisecond);
    console.release({"W", "Space"});
    console.pass(1);
    console.drive("W", 1.4);
    console.pass(1);
    console.tap("Enter");
    QVERIFY(showsSoon(console, "This session", "successes: 1\ntrainable: 0\nINPUT_STALE"));
    EVENTUALLY((console.pass(0.1), console.session().attempts().size() == 1 &&
                                       console.session().attempts()[0].outcome == Outcome::Success));
    CHECK_OK(trimAttempt(console.session().path(), 1, {kSecond, {}}));
    emit console.window.review().amended();
    QVERIFY(showsSoon(console, "This session", "trainable: 1"));
    console.drive("W", 0.2);
    console.tap("Enter");
    console.pass(0.5);
    CHECK_TEXT(console.shown("This session"), "attempts: 2\nsuccesses: 1\ntrainable: 1\n");
  }

  void theTallyBlamesOnlyWhatTheExportDoes() {
    const test::ScratchFolder folder;
    Profile profile = nearlyOpen();
    profile.cameras = {{.name = "front", .source = folder.write("one.y4m", test::film(9))}};
    VirtualConsole console(profile);
    console.drive("W", 0.2);
    // The old camera's last frame serves until the new one's first, which only the file shows.
    profile.cameras[0].source = folder.write("other.y4m", test::film(9));
    CHECK_OK(console.backend->applyProfile(formatProfile(profile)));
    console.drive("W", 1.3);
    console.pass(1);
    QCOMPARE(console.tick().latest_attempt.outcome, Outcome::Success);
    QVERIFY2(console.backend->snapshot().tally.causes.has(Reason::CameraLost), "the core counts a gap");
    QVERIFY2(console.shown("This session").find("CAMERA_LOST") == std::string::npos, "not even for a moment");
    QVERIFY(showsSoon(console, "This session", "trainable: 1"));
    CHECK_TEXT(console.shown("This session"), "attempts: 1\nsuccesses: 1\ntrainable: 1\n");
    CHECK_OK(console.backend->finish());
    const ExportRequest request{.sessions = {console.session().path()}, .format = ExportFormat::LeRobot};
    QCOMPARE(previewExport(request).value().selected, 1);
  }

  void reviewKeepsTheChosenAttemptInSight() {
    VirtualConsole console(parseProfile("extends = 'drawer'\ngoal = false", "judged.toml").value());
    for (int i = 0; i < 12; ++i) {
      console.drive("W", 0.1);
      console.tap("Y");
      console.tap("Enter");
      console.pass(0.3);
    }
    EVENTUALLY((console.pass(0.1), console.session().attempts().size() == 12 &&
                                       console.session().attempts().back().outcome == Outcome::Success));
    console.turnTo("Review");
    EVENTUALLY(console.find("It succeeded (Y)"));
    const auto* list = console.find<QTreeWidget>("Attempts");
    QCOMPARE(list->currentItem()->text(0), "12");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QVERIFY(list->visualItemRect(list->topLevelItem(0)).top() < 0);  // So the list had to scroll.
    QVERIFY(list->visualItemRect(list->currentItem()).top() >= 0);
    QVERIFY(list->visualItemRect(list->currentItem()).bottom() <= list->viewport()->height());
  }

  void theSessionsPageListsRenamesAndStartsAnew() {
    VirtualConsole console(nearlyOpen("tasks = ['Open it']"));
    succeed(console);
    EVENTUALLY(SessionSummary::read(console.session().path()).value().tally.trainable == 1);
    console.turnTo("Sessions");
    auto* table = console.find<QTreeWidget>("Sessions");
    QTreeWidgetItem* row = table->findItems("(this session)", Qt::MatchEndsWith).at(0);
    EVENTUALLY(row->text(5) == "1");
    QCOMPARE(row->text(1) + ", " + row->text(2), "near, Open it");
    table->setCurrentItem(row);
    QVERIFY(!console.find("Continue")->isEnabled());
    QVERIFY(console.click("Rename…"));
    console.window.findChild<QInputDialog*>()->setTextValue("월요일");
    QVERIFY(console.click("Rename"));
    EVENTUALLY(console.backend->status().session_path.ends_with("월요일.reins"));
    console.pass(0.1);
    QVERIFY(!console.tick().abort_latched);
    QVERIFY(console.click("koch"));
    EVENTUALLY(console.started_over && console.started_over->name == "koch");
  }

  void theExportDialogHasEveryOptionOfTheCommandLine() {
    const ExportOptions options({});
    QString help = QString::fromStdString(test::runReins({"export", "--help"}).out);
    QVERIFY(help.contains("--image-size"));
    // The dialog has these outside its list of options.
    help.remove(QRegularExpression("--(help|out|overwrite|dry-run)\\b"));
    const QString rest = options.inOwnWords(help);
    QVERIFY2(!rest.contains("--"), qPrintable(rest.mid(rest.indexOf("--"), 30)));
  }

  void aChangeOfCameraSizeIsNoDeadEnd() {
    const test::ScratchFolder folder;
    const std::string film = folder.write("film.y4m", test::film(9));
    std::vector<std::string> sessions;
    for (const int width : {64, 32}) {
      Profile profile = nearlyOpen();
      profile.cameras = {{.name = "front", .source = film, .width = width, .height = 32}};
      VirtualConsole console(profile);
      succeed(console);
      CHECK_OK(console.backend->finish());
      sessions.push_back(
          folder.write(std::to_string(width), readFile(console.session().path(), 64 * kMebibyte).value()));
    }
    VirtualConsole console;
    auto* dialog = new ExportDialog(sessions, {}, &console.window);
    dialog->show();
    console.find<QComboBox>("Format")->setCurrentIndex(indexOf(ExportFormat::Robomimic));
    EVENTUALLY(console.find<QLabel>("Problem"));
    QVERIFY(console.find<QLabel>("Problem")->text().endsWith("Choose one with “Picture size”"));
    console.find<QLineEdit>("Picture size")->setText("32x32");
    EVENTUALLY(
        console.find<QLabel>("What will be written")->text().startsWith("Episodes to write: 2, from 2 of 2"));
    QVERIFY(console.click("Export"));
    EVENTUALLY(QFile::exists(folder.path("64-export.hdf5").c_str()));
  }

  void aSlowCameraIsShownWithItsRemedy() {
    SceneWithCameras view(new QWidget, CameraView::Purpose::Live);
    Moment moment;
    moment.status.cameras = {{.info = {.name = "wrist", .rate_hz = 30}, .slowdown = Slowdown::DimLight}};
    view.present(moment);
    const auto warning = [&] {
      QString text;
      for (const QLabel* label : view.findChildren<QLabel*>())
        text += label->isVisibleTo(&view) ? label->text() : "";
      return text.toStdString();
    };
    CHECK_CONTAINS(warning(),
                   "wrist gives fewer than its 30 frames a second. The light may be too dim. Add light");
    moment.status.cameras[0].slowdown.reset();
    view.present(moment);
    CHECK_TEXT(warning(), "");
  }
};

QTEST_MAIN(CollectingTest)
#include "collecting_test.moc"
