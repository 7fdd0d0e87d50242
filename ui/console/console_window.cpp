#include "ui/console/console_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

#include "core/profile/profile_file.h"
#include "ui/input/control_pad.h"
#include "ui/review/review_page.h"
#include "ui/scene/scene_view.h"
#include "ui/sessions/tally_panel.h"
#include "ui/theme/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/four_facts.h"
#include "ui/widgets/preferences.h"

namespace reins {
namespace {

constexpr int kFrameMs = 32;
constexpr Nanos kRestingFrameNs = 250 * kMillisecond;
constexpr QSize kRoomySize(1600, 920);
constexpr int kSideWidth = 36 * kGrid;

/// Puts a page or a tab in a layout, so that it can be replaced there.
QWidget* inHolder(QWidget* content) {
  auto* holder = new QWidget;
  auto* layout = new QVBoxLayout(holder);
  layout->setContentsMargins({});
  layout->addWidget(content);
  return holder;
}

}  // namespace

ConsoleWindow::ConsoleWindow(Feed& feed, Commands& commands, const Profile& profile, ConsoleHost host)
    : feed_(feed),
      commands_(commands),
      profile_(profile),
      host_(std::move(host)),
      live_(feed, profile),
      context_{feed,
               commands,
               profile_,
               live_.moment(),
               [this](const QString& text, Tone tone) { say(text, tone); },
               [this] { returnToPad(); },
               [this](const Profile& changed) { return adopt(changed, moment().status.port); }} {
  applyPreferences();
  setWindowIcon(applicationIcon());
  pad_ = new ControlPad(feed, commands, profile, this);
  connect(pad_, &ControlPad::refused, this, [this](const QString& why) { say(why, Tone::Limiting); });
  new QShortcut(Qt::Key_F6, this, [this] { returnToPad(); });
  tally_ = new SessionTally(moment(), this);
  live_.poll();
  build();
  if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
    resize(kRoomySize.boundedTo(screen()->availableSize() - QSize(2, 32)));
    // Wayland does not tell how much of the screen is free.
    if (size() != kRoomySize) setWindowState(Qt::WindowMaximized);
  }
  frame_timer_.setTimerType(Qt::PreciseTimer);
  connect(&frame_timer_, &QTimer::timeout, this, &ConsoleWindow::refresh);
  frame_timer_.start(kFrameMs);
}

// Deletes the widgets first, because they refer to this class's members.
ConsoleWindow::~ConsoleWindow() { delete takeCentralWidget(); }

void ConsoleWindow::build() {
  const int page = pages_ ? pages_->currentIndex() : 0;
  pad_->setParent(this);
  delete takeCentralWidget();
  per_profile_.clear();
  setup_ = nullptr;
  setWindowTitle(QString("%1 - Reins").arg(qString(profile_.name)));

  auto* stop = new StopButton;
  connect(stop, &StopButton::pressed, this, [this] { commands_.stop(); });
  side_ = makeSide();
  pages_ = new QStackedWidget;

  auto* top = new QHBoxLayout;
  top->addWidget(perProfile([this] { return strip_ = new StatusStrip(profile_); }));
  top->addWidget(stop);
  auto* middle = new QHBoxLayout;
  middle->addWidget(side_);
  middle->addWidget(pages_, 1);
  auto* content = new QWidget;
  auto* rows = new QVBoxLayout(content);
  rows->setContentsMargins(kGrid, 4, kGrid, kGrid);
  rows->setSpacing(kGrid);
  rows->addLayout(top);
  rows->addLayout(middle, 1);
  setCentralWidget(content);

  delete page_bar_;  // Or the new menu bar would inherit it.
  setMenuBar(new QMenuBar);
  page_bar_ = new QTabBar;
  page_bar_->setAccessibleName(tr("Pages"));
  page_bar_->setDrawBase(false);
  page_bar_->setUsesScrollButtons(false);
  page_bar_->setFocusPolicy(Qt::NoFocus);
  page_modes_.clear();
  addMenus();
  addPages();
  menuBar()->setCornerWidget(page_bar_);
  page_bar_->setCurrentIndex(page);
  connect(page_bar_, &QTabBar::currentChanged, this, &ConsoleWindow::switchToPage);
  content->show();  // Now, so that the pad can take the focus if the window is being activated.
  switchToPage(page_bar_->currentIndex());
}

void ConsoleWindow::rebuildSoon() {
  QTimer::singleShot(0, this, [this] {
    const std::string reviewed = review_->path();
    pad_->setProfile(profile_);
    live_.setProfile(profile_);
    build();
    if (!reviewed.empty()) review_->open(reviewed);
  });
}

QWidget* ConsoleWindow::perProfile(WidgetFactory make) {
  QWidget* widget = make();
  per_profile_.emplace_back(widget, std::move(make));
  return widget;
}

void ConsoleWindow::showAppliedProfile() {
  setWindowTitle(QString("%1 - Reins").arg(qString(profile_.name)));
  pad_->setProfile(profile_);
  live_.setProfile(profile_);
  scene_->setProfile(profile_);
  for (auto& [widget, make] : per_profile_) {
    QWidget* replacement = make();
    delete widget->parentWidget()->layout()->replaceWidget(widget, replacement);
    delete std::exchange(widget, replacement);
    // The layout would show it only at the next turn of the event loop, after presentAll has skipped it.
    if (!widget->testAttribute(Qt::WA_WState_ExplicitShowHide)) widget->show();
  }
  switchToPage(page_bar_->currentIndex());
}

bool ConsoleWindow::adopt(const Profile& profile, const PortChoice& port) {
  if (refusesDialog(*this)) return false;
  if (!sameRobotAndLink(profile, profile_)) {
    host_.start_over(profile, port);
    return true;
  }
  if (const Result<> applied = commands_.applyProfile(formatProfile(profile)); !applied) {
    say(qString(applied.error().message), Tone::Fault);
    return false;
  }
  if (port != moment().status.port) commands_.connectTo(port);
  if (profile.ball.has_value() != profile_.ball.has_value()) rebuildSoon();  // The Serve page comes or goes.
  profile_ = host_.in_force(profile);
  QTimer::singleShot(0, this, [this] {
    showAppliedProfile();
    returnToPad();
    say(tr("The settings are in force, and the change is recorded."));
  });
  return true;
}

QWidget* ConsoleWindow::makeSide() {
  note_ = new QLineEdit;
  note_->setAccessibleName(tr("Note"));
  note_->setPlaceholderText(tr("Note on the latest attempt (Ctrl+N)"));
  note_->setMaxLength(2000);
  connect(note_, &QLineEdit::returnPressed, this, [this] {
    if (!note_->text().trimmed().isEmpty()) {
      commands_.addNote(note_->text().trimmed().toStdString());
      strip_->say(tr("Note recorded."), Tone::Text);
    }
    note_->clear();
    returnToPad();
  });
  session_name_ = plainLabel({}, Tone::Quiet);
  session_name_->setFont(textFont(TypeSize::Small));
  session_name_->setAlignment(Qt::AlignTop);
  session_name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  // The column scrolls, because Wayland disconnects a maximised window that is too tall for the screen.
  QWidget* side = gaugeColumn({pad_, perProfile([this] { return new FourFacts(profile_); }),
                               new TallyPanel(*tally_), note_, session_name_, live_.log().makeDigest()},
                              5);
  side->setFixedWidth(kSideWidth);
  pad_->show();
  return side;
}

void ConsoleWindow::addPage(const QString& title, QWidget* page, StatusStrip::Mode mode) {
  page_modes_.push_back(mode);
  pages_->addWidget(inHolder(page));
  const int index = page_bar_->addTab(title);
  menu(Menu::View)
      .addAction(title, QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)), this,
                 [this, index] { page_bar_->setCurrentIndex(index); });
}

void ConsoleWindow::showPage(QWidget* page) {
  page_bar_->setCurrentIndex(pages_->indexOf(page->parentWidget()));
}

void ConsoleWindow::addTab(const QString& title, QWidget* tab) { tabs_->addTab(inHolder(tab), title); }

void ConsoleWindow::switchToPage(int index) {
  const bool driving = page_modes_[index] == StatusStrip::Mode::Driving;
  strip_->setMode(page_modes_[index]);
  side_->setVisible(driving);
  pages_->setCurrentIndex(index);
  (driving ? pad_ : pages_->currentWidget()->layout()->itemAt(0)->widget())->setFocus();
  presentAll();
}

void ConsoleWindow::returnToPad() {
  if (side_->isHidden()) page_bar_->setCurrentIndex(0);
  pad_->setFocus();
}

void ConsoleWindow::say(const QString& text, Tone tone) {
  strip_->say(text, tone);
  live_.log().add(monotonicNowNs(), tr("console"), text, tone);
}

void ConsoleWindow::warmUp() {
  grab();
  presentAll();
  grab();
}

void ConsoleWindow::refresh() {
  const NoticeSet notices = live_.poll();
  tally_->observe();
  for (const Tick& tick : live_.newTicks()) first_jog_.observe(tick);
  emit polled();
  for (const Notice notice : allValues<Notice>()) {
    if (!notices.has(notice)) continue;
    strip_->say(live_.wording().notice(notice, moment().tick().latest_attempt),
                Wording::isRefusal(notice) ? Tone::Limiting : Tone::Text);
  }
  if (live_.isLively() || moment().now_ns - presented_ns_ >= kRestingFrameNs) presentAll();
}

void ConsoleWindow::presentAll() {
  presented_ns_ = moment().now_ns;
  pad_->setLackingAxes(moment().tick().lacking_axes);
  pad_->showDevices(moment().tick());
  const QString session = qString(moment().status.session_path);
  session_name_->setText(tr("Session: %1").arg(session.section('/', -1)));
  session_name_->setToolTip(plainToolTip(session));
  presentWithin(*centralWidget(), moment());
}

void ConsoleWindow::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) commands_.stop();
}

// Without a window manager, a window has the keyboard only if it asks.
void ConsoleWindow::showEvent(QShowEvent* event) {
  if (!event->spontaneous()) QTimer::singleShot(0, this, &QWidget::activateWindow);
}

void ConsoleWindow::closeEvent(QCloseEvent*) { QSettings().setValue("window/geometry", saveGeometry()); }

}  // namespace reins
