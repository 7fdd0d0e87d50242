#include "ui/setup/setup_page.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabWidget>

#include "core/placement/drawer_placement.h"
#include "core/profile/profile_file.h"
#include "ui/scene/scene_view.h"
#include "ui/setup/cell_editor.h"
#include "ui/setup/draft_text.h"
#include "ui/setup/floor_offer.h"
#include "ui/setup/guess_panel.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/preferences.h"

namespace reins {
namespace {

struct Checked {
  Profile profile;
  double reachable_m = kUnknown;
};

/// Checks the draft by parsing it as a profile file, so that whatever passes here can also be loaded.
Result<Checked> checkDraft(const Profile& draft, const ConsoleHost& host) {
  const auto same_robot = [&](const std::string&) -> Result<Robot> { return *draft.robot; };
  REINS_TRY(parseProfile(formatProfile(draft), "draft", same_robot));
  Checked checked;
  REINS_ASSIGN(checked.profile, host.complete(draft));
  if (checked.profile.drawer && checked.profile.drawer->X_WR) {
    REINS_ASSIGN(checked.reachable_m, reachableOpening(checked.profile));
  }
  return checked;
}

}  // namespace

SetupPage::SetupPage(const Profile& profile, const PortChoice& port, ConsoleHost host)
    : in_force_(profile),
      port_in_force_(port),
      host_(std::move(host)),
      draft_(profile),
      port_(port),
      sections_(new QTabWidget),
      draft_text_(new DraftText),
      preview_(new SceneView(profile, SceneView::Purpose::Preview)),
      problem_(plainLabel({}, Tone::Fault)),
      remark_(plainLabel({}, Tone::Quiet)),
      apply_(pushButton({}, [this] { emit applied(draft_, port_); })),
      save_(pushButton(tr("Save as a profile…"), [this] { save(); })) {
  for (const auto& [title, section] : {std::pair{tr("Robot"), makeRobotSection()},
                                       {tr("Motion"), makeMotionSection()},
                                       {tr("Cell"), makeCellSection()},
                                       {tr("Task"), makeSceneSection()},
                                       {tr("Keys"), makeKeySection()},
                                       {tr("Devices"), makeDeviceSection()}}) {
    sections_->addTab(scrolling(new QScrollArea, section), title);
  }
  auto* left = new QVBoxLayout;
  for (QWidget* part : std::initializer_list<QWidget*>{sections_, draft_text_}) {
    part->setFixedWidth(60 * kGrid);
    left->addWidget(part, part == sections_ ? 9 : 1);
  }
  draft_text_->hide();
  setFocusProxy(sections_);

  auto* words = new QVBoxLayout;
  words->addWidget(problem_);
  words->addWidget(remark_);
  auto* footer = new QHBoxLayout;
  footer->addLayout(words, 1);
  footer->addWidget(pushButton(tr("Revert"), [this] {
    port_ = port_in_force_;
    changeDraftOnWorker([original = in_force_](const Profile&) { return original; });
  }));
  footer->addWidget(save_);
  footer->addWidget(apply_);
  auto* right = new QVBoxLayout;
  floor_offer_ = new FloorOffer(draft_, [this] {
    sections_->setCurrentWidget(cell_->parentWidget()->parentWidget());
    cell_->add(NewItem::Floor);
  });
  right->addWidget(floor_offer_);
  right->addWidget(preview_, 1);
  right->addWidget(card(footer));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(kGrid);
  row->addLayout(left);
  row->addLayout(right, 1);
  showDraft();
  showVerdict({}, {});
}

int SetupPage::section() const { return sections_->currentIndex(); }

void SetupPage::showSection(int section) { sections_->setCurrentIndex(section); }

void SetupPage::resizeEvent(QResizeEvent*) {
  constexpr int kSectionsHeight = 72 * kGrid;  // Enough for the longest of them.
  constexpr int kLeastTextHeight = 24 * kGrid;
  const bool tall = height() >= kSectionsHeight + kLeastTextHeight;
  sections_->setMaximumHeight(tall ? kSectionsHeight : QWIDGETSIZE_MAX);
  draft_text_->setVisible(tall);
}

void SetupPage::present(const Moment& moment) {
  if (moment.status.port != port_in_force_) {
    port_ = port_in_force_ = moment.status.port;
    showDraft();
  }
  const bool same_arm = draft_.robot->urdf_text == in_force_.robot->urdf_text && draft_.tip == in_force_.tip;
  const auto& q = moment.tick().observation.state.position;
  cell_->setPosture({q.begin(), q.begin() + (same_arm && moment.isFresh() ? std::ssize(draft_.start) : 0)});
  preview_->present(moment);
  presentWithin(*sections_, moment);
}

void SetupPage::showDraft() {
  for (const auto& fill : field_updaters_) fill();
}

void SetupPage::check() {
  floor_offer_->setProfile(draft_);
  setUnavailable(*apply_, tr("Checking…"));
  inBackground(
      this, [draft = draft_, host = host_] { return checkDraft(draft, host); },
      [this, revision = ++revision_](const Result<Checked>& checked) {
        if (revision != revision_) return;
        if (!checked)
          return showVerdict(qString(checked.error().message).remove(QRegularExpression("^draft:\\d*:? ")),
                             {});
        draft_ = checked->profile;
        preview_->setProfile(draft_);
        const bool out_of_reach = draft_.goal && checked->reachable_m < draft_.goal->q_m;
        showVerdict({}, out_of_reach
                            ? tr("The arm can open the drawer to only %1, which is short of the goal.")
                                  .arg(quantityText(1000 * checked->reachable_m, 0, "mm"))
                            : QString());
      });
}

void SetupPage::showVerdict(const QString& problem, const QString& remark) {
  const bool new_session = !sameRobotAndLink(draft_, in_force_);
  const QString draft = qString(formatProfile(draft_)), in_force = qString(formatProfile(in_force_));
  const bool changed = port_ != port_in_force_ || draft != in_force;
  draft_text_->compare(draft, in_force);
  problem_->setText(problem + remark);
  problem_->setVisible(!problem_->text().isEmpty());
  remark_->setText(!changed
                       ? tr("These settings are in force. The arrows show where each key moves the tool.")
                   : new_session ? tr("Another robot or link ends this session and starts a new one.")
                                 : tr("Not yet in force. The session will record the change."));
  apply_->setText(new_session ? tr("Start a new session") : tr("Apply"));
  setUnavailable(*apply_, changed ? problem : tr("Nothing has changed."));
  setUnavailable(*save_, problem);
}

void SetupPage::changeDraftOnWorker(std::function<Result<Profile>(Profile)> change) {
  ++revision_;
  sections_->setEnabled(false);
  remark_->setText(tr("Working…"));
  setUnavailable(*apply_, remark_->text());
  inBackground(
      this,
      [change = std::move(change), draft = draft_, host = host_] {
        return change(draft).and_then(host.complete);
      },
      [this](const Result<Profile>& changed) {
        sections_->setEnabled(true);
        // The port belongs to the present robot, so another robot starts in the simulator.
        if (changed && changed->robot != draft_.robot)
          port_ = changed->robot == in_force_.robot ? port_in_force_ : PortChoice();
        draft_ = changed.value_or(draft_);
        showDraft();
        changed ? check() : showVerdict({}, qString(changed.error().message));
      });
}

void SetupPage::openRobot(const QString& source) {
  if (QFileInfo(source).isAbsolute()) rememberFile(Recent::Robots, source);
  guesses_->setSource(source);
  showSection(0);  // What was guessed of it is there.
  changeDraftOnWorker([source](const Profile& draft) {
    return loadProfile(source.toStdString()).map([&](Profile loaded) {
      if (loaded.keys == KeyBindings()) loaded.keys = draft.keys;
      if (!loaded.devices.any()) loaded.devices = draft.devices;
      return loaded;
    });
  });
}

void SetupPage::askForRobot() {
  askForFile(*this, tr("Open a robot"),
             {tr("Robots and profiles (*.urdf *.xacro *.toml)"), tr("All files (*)")}, {},
             [this](const QString& path) { openRobot(path); });
}

void SetupPage::save() {
  QDir().mkpath(profileFolder());
  const auto write = [this](const QString& path) {
    const Result<> written = writeFileAtomically(path.toStdString(), formatProfile(draft_));
    if (!written) return emit said(qString(written.error().message), Tone::Fault);
    rememberFile(Recent::Robots, path);
    showDraft();
    emit said(tr("Saved. To start with it: reins --robot %1").arg(path), Tone::Text);
  };
  askForFile(*this, tr("Save the profile"), {tr("Profiles (*.toml)")}, qString(draft_.name) + ".toml", write,
             profileFolder());
}

}  // namespace reins
