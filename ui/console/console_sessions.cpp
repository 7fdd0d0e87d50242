// What the window offers for collecting: the Sessions page, the cameras, and the ways back to where one was.

#include <QMenu>
#include <QSettings>
#include <QToolButton>

#include "core/profile/bundled.h"
#include "ui/console/console_window.h"
#include "ui/review/review_page.h"
#include "ui/sessions/session_tally.h"
#include "ui/sessions/sessions_page.h"
#include "ui/setup/camera_menus.h"
#include "ui/theme/controls.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/scene_with_cameras.h"

namespace reins {
namespace {

constexpr const char* kLargeCamerasSetting = "drive/large_cameras";

}  // namespace

void ConsoleWindow::addSessionsPage() {
  sessions_ = new SessionsPage(context_);
  connect(sessions_, &SessionsPage::sessionChosen, this,
          [this](const Profile& profile, const std::string& path) {
            if (refusesDialog(*this)) return;
            // Only a port that the operator has already chosen for this robot carries over.
            const bool same = profile.name == profile_.name && sameRobotAndLink(profile, profile_);
            const PortChoice port = same ? moment().status.port : PortChoice();
            path.empty() ? host_.start_over(profile, port) : host_.continue_session(profile, port, path);
          });
  connect(sessions_, &SessionsPage::reviewChosen, this, [this](const std::string& path) {
    review_->open(path);
    showPage(review_);
  });
  connect(sessions_, &SessionsPage::renamed, this, [this](const std::string& from, const std::string& to) {
    if (review_->path() == from && !review_->showsLiveSession()) review_->open(to);
  });
  connect(review_, &ReviewPage::amended, tally_, &SessionTally::recountSoon);
  addPage(tr("Sessions"), sessions_, StatusStrip::Mode::NotDriving);
  rememberFile(Recent::Sessions, qString(moment().status.session_path));
}

QWidget* ConsoleWindow::makeSceneWithCameras(QWidget* scene, QWidget* below) {
  auto* view = new SceneWithCameras(scene, CameraView::Purpose::Live);
  view->warn(!profile_.ball, [this] { chooseCameras(context_, this); });
  QAction* large = menu(Menu::View).addAction(tr("Large &cameras"), Qt::CTRL | Qt::Key_L);
  large->setCheckable(true);
  large->setChecked(QSettings().value(kLargeCamerasSetting).toBool());
  menu(Menu::View).addSeparator();
  connect(large, &QAction::toggled, view, [](bool on) { QSettings().setValue(kLargeCamerasSetting, on); });
  connect(this, &ConsoleWindow::polled, view, [this, view, large, below, shown = false]() mutable {
    const bool any = !moment().status.cameras.empty();
    if (any != large->isEnabled()) large->setEnabled(any);
    if (shown == (any && large->isChecked())) return;
    shown = !shown;
    view->setLargeCameras(shown);
    below->setVisible(!shown);
  });
  return view;
}

QWidget* ConsoleWindow::makeStartBanner() {
  auto* banner = new Banner(tr("Where to begin"), Tone::Intent);
  const auto dismiss = [this, banner] {
    host_.start = ConsoleHost::Start::AsAsked;
    banner->setText({});
  };
  const QStringList last = QSettings().value(robotSetting("ports", profile_.name)).toStringList();
  if (host_.start == ConsoleHost::Start::FirstTime) {
    banner->setText(tr("Other robots:"));
    for (const std::string& name : bundledProfileNames()) {
      if (name != profile_.name)
        banner->addButton(toolButton({}, qString(name), [this, name] { sessions_->startWith(name); }));
    }
  } else if (host_.start == ConsoleHost::Start::AsLastTime && !last.isEmpty()) {
    banner->setText(tr("This is the simulator. Last time, the arm was on %1.").arg(last[0]));
    banner->addButton(toolButton({}, tr("Connect to it"), [this, last] {
      if (!refusesDialog(*this)) commands_.connectTo({last[0].toStdString(), last.value(1).toInt()});
    }));
  }
  banner->addButton(toolButton("close", tr("Close"), dismiss));
  connect(this, &ConsoleWindow::polled, banner, [this, dismiss, known = PortChoice()]() mutable {
    const PortChoice& port = moment().status.port;
    if (port.path.empty() || port == known || !moment().isFresh()) return;
    known = port;
    QSettings().setValue(robotSetting("ports", profile_.name),
                         QStringList{qString(port.path), QString::number(port.baud)});
    dismiss();
  });
  return banner;
}

}  // namespace reins
