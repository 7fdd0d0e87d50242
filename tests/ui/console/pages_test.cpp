// Review, export and set-up, and what holds for every page.

#include <QComboBox>
#include <QDirIterator>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

#include "core/placement/drawer_placement.h"
#include "core/profile/bundled.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/ui/console/virtual_console.h"
#include "ui/plots/plot_panel.h"
#include "ui/review/attempt_list.h"
#include "ui/review/export_dialog.h"
#include "ui/review/player.h"
#include "ui/review/review_page.h"
#include "ui/scene/scene_view.h"
#include "ui/setup/cell_editor.h"
#include "ui/setup/cell_form.h"
#include "ui/setup/key_editor.h"
#include "ui/setup/setup_page.h"
#include "ui/widgets/preferences.h"

using namespace reins;
using test::nearlyOpen;
using test::VirtualConsole;

namespace {

double luminance(const QColor& colour) {
  const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
  return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

}  // namespace

class PagesTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { test::isolateUserFolders(); }
  void cleanup() { chooseLanguage(Language::English); }

  void reviewReplaysAmendsAndExportsWithoutMoving() {
    VirtualConsole console(nearlyOpen());
    console.drive("W", 1.5);
    console.tap("Enter");
    console.pass(0.5);
    console.drive("W", 0.3);
    console.backend->injectFault(Fault::Jam);
    console.drive("W", 1);
    console.tap("Enter");
    console.pass(3);
    EVENTUALLY(console.session().attempts().size() == 2 &&
               console.session().attempts()[1].outcome == Outcome::Aborted);

    console.turnTo("Review");
    Player& player = console.window.review().player();
    EVENTUALLY(player.recording() && player.recording()->stretch().attempt == 2);
    player.jumpToStop(true);
    QCOMPARE(player.moment().tick().reason, Reason::Idle);
    player.jumpToStop(true);
    CHECK_CONTAINS(console.shown("The gate at the cursor"), "CONTACT_LIMIT");
    player.jumpToStop(false);
    QCOMPARE(player.moment().tick().reason, Reason::Idle);
    QVERIFY(console.click("Overlay"));

    auto* list = static_cast<AttemptList*>(console.find("Attempts"));
    list->setCurrentItem(list->topLevelItem(0));
    EVENTUALLY(player.recording()->stretch().attempt == 1);
    QCOMPARE(console.find<PlotPanel>("Plots")->content().overlay.name, "#2");
    player.seek(1);
    CHECK_NEAR(player.moment().tick().observation.scene.slide.q_m, 0.24, 0.001);
    player.play(true);
    console.hold({"Space", "W"});
    QVERIFY(console.tick().reasons.has(Reason::FocusLost) && console.tick().intent.keys.empty());
    player.seek(1e9);
    CHECK_CONTAINS(console.shown("Task"), "success");

    console.find<QLineEdit>("Note")->setText("<b>shaky</b>");
    QVERIFY(console.click("Exclude"));
    EVENTUALLY(console.find("Include again"));
    CHECK_TEXT(console.session().attempts()[0].exclusion.value(), "<b>shaky</b>");

    QVERIFY(console.click("Export…"));
    auto* preview = console.find<QTreeWidget>("Preview of the selection");
    preview->window()->findChildren<QComboBox*>()[1]->setCurrentIndex(1);
    EVENTUALLY(preview->topLevelItemCount() == 2);
    QVERIFY(preview->topLevelItem(0)->text(2).contains("shaky"));
    QVERIFY(!console.find<QAbstractButton>("Export")->isEnabled());
    const auto* dialog = qobject_cast<ExportDialog*>(preview->window());
    auto* format = dialog->findChildren<QComboBox*>()[0];
    format->setCurrentIndex(indexOf(ExportFormat::LeRobot));
    QCOMPARE(dialog->request().value().layout, Layout::Lean);
    format->setCurrentIndex(indexOf(ExportFormat::Csv));
    dialog->findChildren<QComboBox*>()[1]->setCurrentIndex(0);
    QVERIFY(console.click("Export"));
    EVENTUALLY(QFile::exists(console.folder.path("session-export.csv").c_str()));

    console.window.review().open(console.folder.write("other.reins", "no session"));
    EVENTUALLY(!player.isVisible() && list->topLevelItemCount() == 0);
  }

  void setUpChangesSpeedAndKeysAndRecordsIt() {
    VirtualConsole console;
    console.turnTo("Set-up");
    QVERIFY(!console.find("Apply")->isEnabled());
    console.turnTo("Motion");
    console.find<QDoubleSpinBox>("State age")->setValue(5);
    EVENTUALLY(console.find("Apply")->toolTip().contains("two periods"));
    console.find<QDoubleSpinBox>("State age")->setValue(50);
    console.find<QDoubleSpinBox>("Linear speed")->setValue(30);

    console.turnTo("Keys");
    QVERIFY(console.click("X +"));
    console.tap("S");
    QVERIFY(console.window.findChild<KeyEditor*>()->bindings() == KeyBindings());
    QVERIFY(console.find("S is taken by \"X −\". Press another key."));
    console.tap("Up");
    const QPointer<QWidget> review = &console.window.review(), view = &console.window.sceneView();
    QVERIFY(console.click("Apply"));
    EVENTUALLY(console.window.pad().hasFocus());
    QVERIFY2(review && view, "Apply keeps the widgets that do not depend on the profile's values");
    console.pass(0.2);
    console.hold({"Space", "Up"});
    console.pass(0.3);
    CHECK_NEAR(console.tick().action.jog.v_WT_T.linear.x, 0.03, 1e-9);
    EVENTUALLY(console.session().configurations().size() == 2);
    console.release({"Up", "Space"});
    console.turnTo("Set-up");
    QVERIFY2(console.find("Default keys"), "it is still on the tab from which it was applied");
  }

  void aTallSetUpMarksWhatApplyWillChange() {
    VirtualConsole console;
    console.turnTo("Set-up");
    QVERIFY(!console.find<QPlainTextEdit>("As a profile file"));
    console.window.resize(1920, 1050);
    EVENTUALLY(console.find<QPlainTextEdit>("As a profile file"));
    const auto* text = console.find<QPlainTextEdit>("As a profile file");
    QVERIFY(text->extraSelections().isEmpty());
    console.turnTo("Motion");
    console.find<QDoubleSpinBox>("Linear speed")->setValue(30);
    EVENTUALLY(text->extraSelections().size() == 1);
    QCOMPARE(text->extraSelections()[0].cursor.block().text(), "linear_mps = 0.03");
  }

  void aLeaderIsChosenAndItsJointsAreShownWhole() {
    VirtualConsole console(loadProfile("so101").value());
    const auto choose = [&](int index) {
      console.turnTo("Set-up");
      console.turnTo("Devices");
      auto* port = console.find<QComboBox>("Leader's port");
      port->setCurrentIndex(index);
      emit port->activated(index);
      console.pass(0.05);
    };
    choose(1);
    CHECK_CONTAINS(console.find<QLabel>("State: Leader arm")->text().toStdString(), "Apply");
    QVERIFY(console.click("Apply"));
    EVENTUALLY(console.window.pad().hasFocus());
    choose(1);
    const QWidget* meters = console.find("Leader");
    QVERIFY(meters);
    EVENTUALLY(meters->parentWidget()->rect().contains(meters->geometry()));
    choose(0);
    QVERIFY(!console.find("Leader"));
  }

  void aBareUrdfIsOfferedAFloorAndItsCellIsEdited() {
    const test::ScratchFolder files;
    VirtualConsole console(
        loadProfile(files.write("mine.urdf", std::string(*bundledFile("arm7.urdf")))).value());
    QVERIFY(console.click("Add a floor"));
    EVENTUALLY(!console.find("Add a floor"));
    QCOMPARE(console.backend->profile().jog.table.value().height_m, 0.0);

    console.turnTo("Set-up");
    console.turnTo("Cell");
    const auto field = [&](const QString& name) {
      std::ignore = QTest::qWaitFor([&] { return console.find<QDoubleSpinBox>(name); }, 60'000);
      return console.find<QDoubleSpinBox>(name);
    };
    QVERIFY(console.choose("Body, to touch or grasp"));
    QVERIFY(console.click("Remove"));
    QVERIFY(console.choose("Obstacle, to keep away from"));
    field("Size Z")->setValue(400);
    field("Turn Z")->setValue(30);
    QVERIFY(console.choose("Pose of the joints"));
    field("shoulder_yaw")->setValue(-45);
    QVERIFY(console.click("Apply"));
    EVENTUALLY(console.window.pad().hasFocus());
    const Profile applied = console.backend->profile();
    QVERIFY(applied.bodies.empty() && applied.jog.table);
    CHECK_NEAR(applied.jog.obstacles.at(0).shape.size_m.z, 0.4, 1e-9);
    CHECK_NEAR(toRpy(applied.jog.obstacles.at(0).shape.X_LS.rotation).z, M_PI / 6, 1e-6);
    CHECK_NEAR(applied.planning.poses.at(0).joints.at(0), -M_PI / 4, 1e-6);
  }

  void theGoalFollowsARenamedBody() {
    Profile profile = loadProfile("so101-pick").value();
    CellEditor editor;
    editor.setProfile(profile);
    auto* list = editor.findChild<QTreeWidget*>();
    list->setCurrentItem(list->findItems("cube", Qt::MatchExactly, 1).at(0));
    QLineEdit* name = editor.findChildren<CellForm*>().last()->findChild<QLineEdit*>();
    name->selectAll();
    connect(&editor, &CellEditor::changed, [&] { editor.applyTo(profile); });
    QTest::keyClicks(name, "bowling_pin");  // On the way it has the container's name.
    CHECK_TEXT(std::get<Inside>(profile.conditions.at(0)).body, "bowling_pin");
    CHECK_TEXT(std::get<Inside>(profile.conditions.at(0)).container, "bowl");
  }

  void aTypedPoseIsPlannedAndRunsWhileTheKeysAreHeld() {
    VirtualConsole console(parseProfile("[robot]\nurdf = 'bundled:arm7.urdf'\ntip = 'tool'", "free").value());
    console.turnTo("Plan");
    const auto state = [&] {
      console.pass(0.1);
      return console.find<QLabel>("State of the plan")->text();
    };
    console.find<QComboBox>("Pose")->setEditText("joints 0.3 0.8");
    QVERIFY(console.click("By joints"));
    QVERIFY(state().startsWith("No plan"));
    console.find<QComboBox>("Pose")->setEditText("joints 0.3 0.8 0 1.2 0 1 0");
    QVERIFY(console.click("By joints"));
    EVENTUALLY(state().contains("is ready"));
    console.drive("G", 0.3);
    QVERIFY(state().contains("was dropped"));
    QVERIFY(console.click("Plan again"));
    EVENTUALLY(state().contains("is ready"));
    console.drive("G", 60);
    CHECK_CONTAINS(state().toStdString(), "is done");
    CHECK_NEAR(console.tick().observation.state.position[0], 0.3, 1e-3);
  }

  void anotherRobotStartsOverAndABrokenOneChangesNothing() {
    VirtualConsole console;
    console.turnTo("Set-up");
    console.turnTo("Keys");
    auto* setup = console.window.findChild<SetupPage*>();
    setup->openRobot(console.folder.write("broken.urdf", "<robot name='r'><link").c_str());
    EVENTUALLY(console.find("Apply")->toolTip().contains("Nothing has changed"));
    CHECK_TEXT(setup->draft().name, "drawer");
    setup->openRobot("serve");
    QVERIFY(console.find<QComboBox>("Tool link"));
    QVERIFY(console.click("Start a new session"));
    CHECK_TEXT(console.started_over.value().name, "serve");
  }

  void aPlacedDrawerCanBeOpened_data() {
    QTest::addColumn<QString>("tip");
    QTest::newRow("panda") << "panda_hand_tcp";
    QTest::newRow("ur5") << "";
    QTest::newRow("iiwa14") << "";
  }

  void aPlacedDrawerCanBeOpened() {
    SKIP_WITHOUT_REFERENCE_DATA();
    QFETCH(QString, tip);
    const Profile arm =
        loadProfile(test::referenceFolder() + "/urdf/" + QTest::currentDataTag() + ".urdf", tip.toStdString())
            .value();
    const Result<Profile> placed = placeDrawer(arm, {});
    CHECK_OK(placed);
    VirtualConsole console(*placed);
    console.drive("W", 12.5);
    QCOMPARE(console.tick().latest_attempt.outcome, Outcome::Success);
  }

  void aDrawerBeyondReachIsRefusedWithTheReach() {
    Profile cramped = loadProfile("drawer").value();
    CHECK_OK(placeDrawer(cramped, {}));
    cramped.jog.workspace = Workspace{{-0.7, -0.2, 0}, {-0.3, 0.2, 1}};
    CHECK_REFUSED(placeDrawer(cramped, {.travel_m = 1}), "travel is 1000 mm");
  }

  void everyPageFitsASmallScreenInEachLanguage() {
    for (const Language language : {Language::Korean, Language::English}) {
      chooseLanguage(language);
      VirtualConsole console;
      const QSize least = console.window.minimumSizeHint();
      QVERIFY2(least.width() <= 1366 && least.height() <= 720,
               qPrintable(QString("%1 x %2").arg(least.width()).arg(least.height())));
      for (const QWidget* widget : console.window.findChildren<QWidget*>()) {
        if (dynamic_cast<const View*>(widget) && widget->layout() == nullptr)
          QVERIFY(!widget->accessibleName().isEmpty());
      }
    }
  }

  void helpNeedsNoScrollingOnASmallScreen() {
    for (const Language language : {Language::Korean, Language::English}) {
      chooseLanguage(language);
      VirtualConsole console(loadProfile("so101").value());
      console.turnTo(ConsoleWindow::tr("Help"));
      QCOMPARE(console.window.size(), QSize(1366, 720));
      for (const QTextBrowser* column : console.window.findChildren<QTextBrowser*>()) {
        QVERIFY(column->isVisible());
        QVERIFY2(column->document()->size().height() <= column->viewport()->height(),
                 qPrintable(column->accessibleName()));
      }
    }
  }

  void plotsThatWereOutOfSightAreDrawnWhenScrolledToOrSaved() {
    VirtualConsole console;
    console.drive("W", 1);
    auto* plots = console.find<PlotPanel>("Plots");
    QStringList chosen;
    QStringList all;
    for (const Lane& lane : plots->content().lanes) chosen << lane.id;
    for (const Lane& lane : Lanes::of(console.window.profile())) all << lane.id;
    plots->chooseLanes(all);
    plots->setPaused(true);
    auto* scroll = plots->findChild<QScrollArea*>();
    QScrollBar* bar = scroll->verticalScrollBar();
    EVENTUALLY(bar->maximum() > 2 * scroll->height());

    std::vector<QImage> files;
    const QString path = console.folder.path("plots.png").c_str();
    for (const int position : {bar->maximum(), bar->maximum() / 2, 0}) {
      plots->chooseLanes(all);
      bar->setValue(position);
      const QImage seen = scroll->viewport()->grab().toImage();
      CHECK_OK(plots->save(path));
      files.emplace_back(path);
      QCOMPARE(files.back(), files.front());
      // Saving has filled every lane, and this shows them.
      QVERIFY(QMetaObject::invokeMethod(scroll->widget()->findChild<QWidget*>(), "replot"));
      QCOMPARE(scroll->viewport()->grab().toImage(), seen);
    }
    plots->chooseLanes(chosen);
  }

  void everyTextHasATranslationAndEveryTranslationItsText() {
    // x22 is a quotation mark, which moc cannot read in a raw string.
    const QString literal = R"re(\x22((?:[^\x22\\]|\\.)*)\x22)re";
    const QRegularExpression piece(literal);
    const QRegularExpression call(R"re(\b(?:tr\(|QT_TR_NOOP\(|translate\(\s*\x22\w+\x22,)((?:\s*)re" +
                                  literal + ")+)");
    QSet<QString> used;
    QDirIterator files(qString(test::sourceFolder()) + "/ui", {"*.cpp", "*.h"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
      const QString code = qString(readFile(files.next().toStdString(), kMebibyte).value());
      for (const auto& match : call.globalMatch(code)) {
        QString text;
        for (const auto& part : piece.globalMatch(match.captured(1))) text += part.captured(1);
        used << text.replace("\\\"", "\"");
      }
    }
    const auto texts = readTranslations(resourceFile("reins_ko.ts"));
    const QSet<QString> translated(texts.keyBegin(), texts.keyEnd());
    CHECK_TEXT((used - translated).values().join('\n').toStdString(), "");
    CHECK_TEXT((translated - used).values().join('\n').toStdString(), "");
  }

  void aTranslationKeepsItsPlaceholders() {
    const auto texts = readTranslations(resourceFile("reins_ko.ts"));
    QCOMPARE(texts.value("STOP"), "정지");
    const auto placeholders = [](const QString& text) {
      QStringList found;
      for (const auto& match : QRegularExpression("%\\d").globalMatch(text)) found << match.captured();
      found.sort();
      return found;
    };
    for (const auto& [source, text] : texts.asKeyValueRange())
      QCOMPARE(placeholders(text), placeholders(source));
  }

  void everyToneCanBeRead() {
    for (const ThemeKind kind : allValues<ThemeKind>()) {
      for (const Tone tone : allValues<Tone>()) {
        const double ink = luminance(themeOf(kind)[tone]) + 0.05,
                     paper = luminance(themeOf(kind).panel) + 0.05;
        QVERIFY2(std::max(ink / paper, paper / ink) >= 4.5, qPrintable(qString(nameOf(tone))));
      }
    }
  }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
