#include "ui/plan/plan_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QSpinBox>
#include <QToolButton>

#include "core/planning/trajectory.h"
#include "core/profile/pose_text.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/dialogs.h"

namespace reins {
namespace {

constexpr int kFollowMs = 50;
constexpr int kProgressSteps = 1000;

QLabel* rowLabel(const QString& text) {
  QLabel* label = fieldLabel(text);
  label->setMinimumWidth(8 * kGrid);
  return label;
}

}  // namespace

PlanPanel::PlanPanel(const DriveSetup& profile, const Feed& feed, Commands& commands)
    : profile_(profile),
      wording_(profile),
      feed_(feed),
      commands_(commands),
      plan_(feed.plan()),
      state_(plainLabel(describe(plan_))),
      progress_(new QProgressBar),
      again_(toolButton({}, tr("Plan again"),
                        [this] {
                          if (last_order_) order(*last_order_);
                        })),
      discard_(toolButton({}, tr("Discard"), [this] { commands_.discardPlan(); })) {
  state_->setAccessibleName(tr("State of the plan"));
  progress_->setRange(0, kProgressSteps);
  progress_->setTextVisible(false);
  progress_->setFixedHeight(kGrid);
  progress_->setAccessibleName(tr("Progress of the plan"));

  auto* last_row = new QHBoxLayout;
  last_row->addWidget(progress_, 1);
  last_row->addWidget(again_);
  last_row->addWidget(discard_);
  auto* rows = new QVBoxLayout(this);
  rows->setSpacing(kGrid);
  rows->addLayout(makePoseRow());
  rows->addLayout(makeReplayRow());
  rows->addWidget(state_);
  rows->addLayout(last_row);
  rows->addStretch();

  connect(&timer_, &QTimer::timeout, this, &PlanPanel::followPlan);
  timer_.start(kFollowMs);
}

QLayout* PlanPanel::makePoseRow() {
  pose_ = new QComboBox;
  pose_->setEditable(true);
  pose_->setInsertPolicy(QComboBox::NoInsert);
  pose_->setCompleter(nullptr);
  pose_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  pose_->setAccessibleName(tr("Pose"));
  pose_->setToolTip(tr(
      "A name, \"tool X Y Z ROLL PITCH YAW\" in m and degrees, or \"joints\" and their values in rad or m."));
  pose_->addItem(qString(kHomePose));
  if (!profile_.planning.rest_posture.empty()) pose_->addItem(qString(kParkPose));
  for (const NamedPose& pose : profile_.planning.poses) pose_->addItem(qString(pose.name));
  connect(pose_->lineEdit(), &QLineEdit::returnPressed, this, [this] { goToPose(false); });

  const auto fillIn = [this](bool joints) {
    const Observation seen = feed_.snapshot().tick.observation;
    if (!seen.fresh) return said(tr("Where the arm is now is unknown."), Tone::Limiting);
    pose_->setEditText(qString(joints
                                   ? jointsText(std::span(seen.state.position).first(profile_.start.size()))
                                   : toolText(seen.X_WT)));
  };
  auto* row = new QHBoxLayout;
  row->addWidget(rowLabel(tr("Pose")));
  row->addWidget(pose_, 1);
  row->addWidget(toolButton({}, tr("Tool now"), [fillIn] { fillIn(false); }));
  row->addWidget(toolButton({}, tr("Joints now"), [fillIn] { fillIn(true); }));
  row->addWidget(toolButton({}, tr("By joints"), [this] { goToPose(false); }));
  row->addWidget(toolButton({}, tr("Straight line"), [this] { goToPose(true); }));
  return row;
}

QLayout* PlanPanel::makeReplayRow() {
  attempt_ = new QSpinBox;
  attempt_->setRange(1, 999'999);
  attempt_->setAccessibleName(tr("Attempt"));
  session_ = new QLineEdit;
  session_->setPlaceholderText(tr("of this session"));
  session_->setAccessibleName(tr("Session to replay from"));
  session_->setClearButtonEnabled(true);

  auto* row = new QHBoxLayout;
  row->addWidget(rowLabel(tr("Attempt")));
  row->addWidget(attempt_);
  row->addWidget(session_, 1);
  row->addWidget(toolButton({}, tr("Another session…"), [this] {
    askForSession(*this, tr("Session to replay from"),
                  [this](const QString& path) { session_->setText(path); });
  }));
  row->addWidget(toolButton({}, tr("Replay on the arm"), [this] {
    order({"attempt " + std::to_string(attempt_->value()),
           ReplayAttempt{session_->text().trimmed().toStdString(), attempt_->value()}});
  }));
  return row;
}

void PlanPanel::goToPose(bool straight) {
  const Result<NamedPose> pose = readPose(pose_->currentText().toStdString(), profile_);
  if (!pose) {
    // Discard the previous plan, so that the keys cannot run one that differs from the field.
    commands_.discardPlan();
    return said(qString(pose.error().message), Tone::Limiting);
  }
  if (pose->joints.empty() && !pose->X_WT)
    return order(pose->name == kParkPose ? PlanOrder{pose->name, Park{}} : PlanOrder{pose->name, GoHome{}});
  order({pose->name, GoTo{pose->joints, pose->X_WT.value_or(Pose{}), straight}});
}

void PlanPanel::order(PlanOrder order) {
  commands_.loadPlan(order);
  last_order_ = std::move(order);
  emit ordered();
}

void PlanPanel::followPlan() {
  PlanStatus plan = feed_.plan();
  const bool changed = plan.revision != plan_.revision;
  if (changed || plan.phase == PlanPhase::Ready) emit previewChanged();
  if (!changed) return;
  plan_ = std::move(plan);
  state_->setText(describe(plan_));
  if (plan_.phase >= PlanPhase::Done)
    emit said(state_->text(), plan_.phase == PlanPhase::Done ? Tone::Text : Tone::Limiting);
}

void PlanPanel::present(const Moment& moment) {
  followPlan();
  const bool runs = plan_.phase == PlanPhase::Running;
  const double time_s = moment.tick().plan_time_s;
  if (runs && std::isfinite(time_s))
    progress_->setValue(static_cast<int>(kProgressSteps * time_s / plan_.trajectory->duration()));
  if (!runs && plan_.phase != PlanPhase::Dropped)
    progress_->setValue(plan_.phase == PlanPhase::Done ? kProgressSteps : 0);
  setUnavailable(*again_, last_order_ ? QString() : tr("Nothing has been planned here yet."));
  setUnavailable(*discard_, plan_.phase != PlanPhase::None ? QString() : tr("There is no plan."));
}

QString PlanPanel::describe(const PlanStatus& plan) const {
  const QString name = qString(plan.name);
  const QString enable = wording_.key(Key::Enable);
  switch (plan.phase) {
    case PlanPhase::None:
      return tr("No plan. Hold %1 and %2 to go home, or plan a move above.")
          .arg(enable, wording_.key(Key::Home));
    case PlanPhase::Planning:
      return tr("Planning \"%1\", from where the arm comes to stand.").arg(name);
    case PlanPhase::Ready:
      return tr("\"%1\" is ready, and takes %2 s. Hold %3 and %4 to run it.")
          .arg(name, QString::number(plan.trajectory->duration(), 'f', 1), enable, wording_.key(plan.key));
    case PlanPhase::Running:
      return tr("\"%1\" is running. Let go to stop.").arg(name);
    case PlanPhase::Done:
      return tr("\"%1\" is done.").arg(name);
    case PlanPhase::Refused:
      return tr("\"%1\" is refused: %2.").arg(name, qString(plan.problem));
    case PlanPhase::Dropped:
      return tr("\"%1\" was dropped: %2.").arg(name, qString(plan.problem));
  }
  return {};
}

}  // namespace reins
