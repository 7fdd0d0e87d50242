#include <QActionGroup>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenuBar>

#include "ui/console/console_window.h"
#include "ui/input/control_pad.h"
#include "ui/review/export_dialog.h"
#include "ui/review/review_page.h"
#include "ui/sessions/sessions_page.h"
#include "ui/sessions/task_bar.h"
#include "ui/setup/camera_menus.h"
#include "ui/setup/port_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/preferences.h"

namespace reins {
namespace {

/// Says what the fault does in this scene. Empty where it does nothing.
QString faultEntry(Fault fault, const Profile& profile) {
  QString text = Wording::fault(fault);
  if (fault == Fault::Jam && !profile.drawer) text = ConsoleWindow::tr("Put a wall in the tool's way");
  if (fault == Fault::Slip && !profile.drawer) {
    if (std::ranges::all_of(profile.bodies, &Prop::fixed)) return {};
    text = ConsoleWindow::tr("Make loose bodies slippery");
  }
  return QString("&%1  ").arg(indexOf(fault) + 1) + text;
}

}  // namespace

void ConsoleWindow::addMenus() {
  const std::array titles{tr("&Session"), tr("&Robot"), tr("Si&mulator"), tr("&View"), tr("&Help")};
  for (std::size_t i = 0; i < titles.size(); ++i) {
    menus_[i] = menuBar()->addMenu(titles[i]);
    menus_[i]->setToolTipsVisible(true);
  }
  addSessionMenu();
  menu(Menu::Robot).addAction(tr("&Connect…"), Qt::CTRL | Qt::Key_K, this, &ConsoleWindow::choosePort);
  addSimulatorMenu();
  addCameraMenus(context_, menu(Menu::Robot), menu(Menu::Simulator));
  addViewMenu();
}

void ConsoleWindow::addSessionMenu() {
  QMenu& session = menu(Menu::Session);
  session.addAction(tr("Ne&xt attempt"), this, [this] { pad_->press(Press::NextAttempt); });
  session.addAction(tr("Add a &note"), Qt::CTRL | Qt::Key_N, this, [this] {
    returnToPad();
    note_->setFocus();
  });
  session.addAction(tr("&Tasks and target…"), this, [this] { task_bar_->editTasks(); });
  session.addAction(tr("Next tas&k"), Qt::CTRL | Qt::Key_T, this, [this] { task_bar_->nextTask(); });
  QAction* practice =
      session.addAction(tr("&Practice"), this, [this](bool on) { commands_.setPractice(on); });
  practice->setCheckable(true);
  practice->setToolTip(tr("Motion is recorded, and opens no attempt."));
  connect(&session, &QMenu::aboutToShow, practice,
          [this, practice] { practice->setChecked(moment().tick().practice); });
  session.addSeparator();
  session.addAction(tr("All &sessions"), this, [this] { showPage(sessions_); });
  session.addAction(tr("&Open for review…"), Qt::CTRL | Qt::Key_O, this, [this] {
    showPage(review_);
    review_->askToOpen();
  });
  QMenu* recent = session.addMenu(tr("&Recent sessions"));
  connect(&session, &QMenu::aboutToShow, recent, [this, recent] {
    recent->clear();
    for (const QString& path : recentFiles(Recent::Sessions)) {
      recent->addAction(QString(path).replace("&", "&&"), this, [this, path] {
        review_->open(path.toStdString());
        showPage(review_);
      });
    }
    if (recent->isEmpty()) recent->addAction(tr("None yet"))->setEnabled(false);
  });
  session.addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, this, &ConsoleWindow::exportSession);
  session.addSeparator();
  session.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void ConsoleWindow::exportSession() {
  if (review_->isVisible()) return review_->askToExport();
  if (sessions_->isVisible()) return sessions_->askToExport();
  auto* dialog = new ExportDialog({moment().status.session_path}, {}, this);
  connect(dialog, &ExportDialog::exported, this, [this](const QString& report) { say(report); });
  openDialog(dialog);
}

void ConsoleWindow::choosePort() {
  auto* dialog = new PortDialog(moment().status.port, profile_.link.baud, this);
  connect(dialog, &QDialog::accepted, this, [this, dialog] { commands_.connectTo(dialog->choice()); });
  openDialog(dialog);
}

void ConsoleWindow::addSimulatorMenu() {
  QMenu& simulator = menu(Menu::Simulator);
  QAction* why_not = simulator.addAction(tr("Only for the built-in simulator"));
  simulator.addAction(tr("&Clear faults"), this, [this] { commands_.clearFaults(); });
  simulator.addSeparator();
  for (const Fault fault : allValues<Fault>()) {
    QAction* action = simulator.addAction(faultEntry(fault, profile_), this,
                                          [this, fault] { commands_.injectFault(fault); });
    action->setCheckable(true);
    connect(&simulator, &QMenu::aboutToShow, action, [this, action, fault] {
      action->setChecked(moment().tick().faults.has(fault));
      action->setText(faultEntry(fault, profile_));
      action->setVisible(!action->text().isEmpty());
    });
  }
  simulator.addSeparator();
  QAction* vary = simulator.addAction(tr("&Vary the scene at each attempt…"), this, [this] {
    if (std::exchange(scene_seed_, std::nullopt)) return commands_.varyScene(std::nullopt);
    QInputDialog* dialog =
        question(*this, tr("Vary the scene"), tr("Seed (the same seed gives the same scenes):"), tr("OK"));
    dialog->setIntRange(0, std::numeric_limits<int>::max());
    dialog->setIntValue(1);
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this](int seed) { commands_.varyScene(scene_seed_ = seed); });
    openDialog(dialog);
  });
  vary->setCheckable(true);
  QAction* demonstrate = simulator.addAction(tr("&Demonstrate the task"), this, [this](bool on) {
    const Result<> ready = commands_.demonstrate(on ? std::optional(scene_seed_.value_or(1)) : std::nullopt);
    if (!ready) return say(qString(ready.error().message), Tone::Fault);
    const Wording wording(profile_);
    if (on)
      say(tr("Hold %1 and %2, and a script does the task.")
              .arg(wording.key(Key::Enable), wording.key(Key::Plan)));
  });
  demonstrate->setCheckable(true);
  connect(&simulator, &QMenu::aboutToShow, this, [this, &simulator, why_not, vary, demonstrate] {
    demonstrate->setChecked(moment().snapshot.has_demonstrator);
    const bool ours = moment().status.port.path.empty();
    for (QAction* action : simulator.actions()) action->setEnabled(ours && action != why_not);
    why_not->setVisible(!ours);
    vary->setChecked(scene_seed_.has_value());
    vary->setVisible(profile_.scene().varies());
    demonstrate->setVisible(profile_.goal.has_value());
  });
}

void ConsoleWindow::addViewMenu() {
  QMenu& view = menu(Menu::View);
  auto* themes = new QActionGroup(&view);
  for (const ThemeKind kind : allValues<ThemeKind>()) {
    QAction* action = view.addAction(kind == ThemeKind::Dark ? tr("&Dark theme") : tr("&Light theme"), this,
                                     [kind] { chooseTheme(kind); });
    action->setCheckable(true);
    action->setChecked(theme().kind == kind);
    themes->addAction(action);
  }
  QMenu* languages = view.addMenu(tr("L&anguage"));
  auto* choices = new QActionGroup(languages);
  // Each language is named in itself, so that its speakers can find it.
  const std::array names{tr("As the system"), QString("English"),
                         QString("한국어 (기계 번역, machine-written)")};
  for (const Language language : allValues<Language>()) {
    QAction* action = languages->addAction(names[indexOf(language)], this, [this, language] {
      chooseLanguage(language);
      rebuildSoon();
    });
    action->setCheckable(true);
    action->setChecked(language == chosenLanguage());
    choices->addAction(action);
    action->setEnabled(canShow(language));
    if (!action->isEnabled()) action->setText(tr("Korean needs a font, such as the package fonts-nanum"));
  }
  view.addSeparator();
}

}  // namespace reins
