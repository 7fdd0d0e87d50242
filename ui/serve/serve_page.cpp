#include "ui/serve/serve_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

#include "core/serve/serve_file.h"
#include "ui/scene/scene_view.h"
#include "ui/serve/comparison.h"
#include "ui/serve/search_panel.h"
#include "ui/serve/serve_sheet.h"
#include "ui/serve/table_map.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"

namespace reins {
namespace {

constexpr int kFrameMs = 40;
constexpr int kSlowMotion = 4;

void addBall(Picture& picture, const Vec3& position, const Colour& colour) {
  picture.add(
      {.type = ShapeType::Sphere, .X_LS = {position, {}}, .radius_m = kBallRadiusM, .colour = colour});
}

}  // namespace

ServePage::ServePage(const PageContext& context) : context_(context), wording_(context.profile) {
  const Profile& profile = context.profile;
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(kGrid);
  Result<ServeRobot> robot = ServeRobot::make(profile.robot, profile.tip, profile.X_LT, profile.start,
                                              profile.jog, profile.planning, profile.ball);
  if (!robot) {
    row->addWidget(plainLabel(qString(robot.error().message), Tone::Fault), 0, Qt::AlignCenter);
    return;
  }
  robot_ = std::make_shared<const ServeRobot>(std::move(*robot));
  search_ = new SearchPanel(robot_, {[this](const Serve& serve) { choose(serve); },
                                     [this](const std::vector<Serve>& serves) { showFound(serves); }});
  sheet_ = new ServeSheet;
  row->addWidget(search_);
  row->addWidget(splitter("serve", makeCentre(profile), makeTabs(), 2, 1), 1);
  row->addWidget(sheet_);
  connect(&animation_, &QTimer::timeout, this, [this] {
    time_ms_->setValue(time_ms_->value() + kFrameMs / kSlowMotion);
    if (time_ms_->value() == time_ms_->maximum() || time_ms_->isSliderDown()) animation_.stop();
  });
}

QWidget* ServePage::makeCentre(const Profile& profile) {
  scene_ = new SceneView(profile);
  scene_->addDecorator(
      [this](Picture& picture, const Stage& stage, const Moment&) { decorate(picture, stage); });
  scene_->orbit({-0.9, 0, 0.1}, 6.2, -1.85, 0.35);
  time_ms_ = new QSlider(Qt::Horizontal);
  time_ms_->setAccessibleName(tr("Time in the preview"));
  time_ms_->setFocusPolicy(Qt::TabFocus);
  time_ms_->setSingleStep(5);
  time_ms_->setPageStep(100);
  connect(time_ms_, &QSlider::valueChanged, this, [this] { scene_->refresh(); });
  play_ = pushButton(tr("Play on the arm"), [this] { play(); });
  setUnavailable(*play_, tr("Search, or choose a serve first."));
  plan_ = plainLabel(planText({}), Tone::Quiet);

  auto* controls = new QHBoxLayout;
  controls->addWidget(toolButton("play", tr("Preview in slow motion"), [this] { animate(); }));
  controls->addWidget(time_ms_, 1);
  controls->addWidget(play_);
  auto* centre = new QWidget;
  auto* column = new QVBoxLayout(centre);
  column->setContentsMargins({});
  column->addWidget(scene_, 1);
  column->addLayout(controls);
  column->addWidget(plan_);
  return centre;
}

QWidget* ServePage::makeTabs() {
  const ServeHandler chosen = [this](const Serve& serve) { choose(serve); };
  auto* library = new LibraryList(defaultLibraryPath(), chosen, context_.say);
  found_ = new ServeList(tr("Serves found"), false, chosen);
  found_->addServeButton(tr("Keep in the library"), [library](const Serve& serve) { library->keep(serve); });
  found_->addButton(tr("Open a search's file…"), [this] { openFile(); });
  comparison_ = new Comparison;
  tabs_ = new QTabWidget;
  tabs_->setFocusPolicy(Qt::TabFocus);
  tabs_->addTab(found_, tr("Found"));
  tabs_->addTab(library, tr("Library"));
  tabs_->addTab(comparison_, tr("Planned and observed"));
  return tabs_;
}

void ServePage::showFound(const std::vector<Serve>& serves) {
  std::vector<LibraryEntry> rows(serves.size());
  for (std::size_t i = 0; i < serves.size(); ++i) rows[i].serve = serves[i];
  found_->setServes(std::move(rows));
  if (!serves.empty()) found_->choose(serves.front().id);
  tabs_->setCurrentWidget(found_);
}

void ServePage::openFile() {
  askForFile(*this, tr("Open serves"), {tr("Serves (*.json)")}, {}, [this](const QString& path) {
    inBackground(
        this, [file = path.toStdString()] { return readLibrary(file); },
        [this](const Result<ServeLibrary>& library) {
          library ? found_->setServes(library->serves)
                  : context_.say(qString(library.error().message), Tone::Fault);
        });
  });
}

void ServePage::choose(const Serve& serve) {
  if (serve.joints != robot_->racket.jointNames()) {
    return context_.say(tr("Serve %1 is for another robot: %2.").arg(qString(serve.id), qString(serve.robot)),
                        Tone::Limiting);
  }
  shown_ = std::make_shared<const ServePreview>(serve, robot_);
  sheet_->setServe(serve);
  search_->map().setBall(serve.ball);
  setUnavailable(*play_, {});
  animation_.stop();
  time_ms_->setRange(0, static_cast<int>(1000 * shown_->duration()));
  time_ms_->setValue(static_cast<int>(1000 * serve.hit_s));
  scene_->refresh();
}

void ServePage::animate() {
  if (animation_.isActive()) return animation_.stop();
  time_ms_->setValue(0);
  animation_.start(kFrameMs);
}

void ServePage::play() {
  animation_.stop();
  time_ms_->setValue(0);
  played_name_ = "serve " + shown_->serve().id;
  comparison_->expect(shown_);
  tabs_->setCurrentWidget(comparison_);
  context_.commands.loadPlan(
      {played_name_, Perform{std::make_shared<const Trajectory>(shown_->serve().motion)}});
  context_.return_to_pad();
}

void ServePage::observe(std::span<const Tick> ticks) {
  if (played_name_.empty()) return;
  const PlanStatus plan = context_.feed.plan();
  const bool ours = plan.name == played_name_;
  for (const Tick& tick : ticks) {
    if (ours && !comparison_->hasBegun() && tick.plan_time_s >= plan.begins_s) {
      comparison_->begin(tick.now_ns - fromSeconds(tick.plan_time_s - plan.begins_s));
    }
  }
  comparison_->observe(ticks);
  plan_->setText(planText(ours ? plan : PlanStatus()));
}

QString ServePage::planText(const PlanStatus& plan) const {
  switch (plan.phase) {
    case PlanPhase::None:
      break;
    case PlanPhase::Planning:
      return tr("Planning the way to the serve's first posture…");
    case PlanPhase::Ready:
      return tr("Hold %1 and %2 to serve. Letting go stops the arm.")
          .arg(wording_.key(Key::Enable), wording_.key(plan.key));
    case PlanPhase::Running:
      return tr("Serving. Keep holding.");
    case PlanPhase::Done:
      return tr("Served.");
    case PlanPhase::Refused:
      return tr("Refused: %1").arg(qString(plan.problem));
    case PlanPhase::Dropped:
      return tr("Interrupted: %1").arg(qString(plan.problem));
  }
  return tr("The ghost and the dashed lines are the plan.");
}

void ServePage::decorate(Picture& picture, const Stage& stage) const {
  if (!shown_) return;
  const QColor planned = theme()[Tone::Intent];
  picture.lines.push_back({shown_->racketPath(), theme().tint(Tone::Intent, 0.6F), 1, Qt::DashLine});
  picture.lines.push_back({shown_->ballPath(), planned, 1.5, Qt::DashLine});
  if (comparison_->preview() == shown_.get())
    picture.lines.push_back({comparison_->ballPath(), theme()[Tone::Text]});
  // At time zero the ghost would only blur the robot itself.
  if (const double time_s = time_ms_->value() / 1000.0; time_s > 0) {
    stage.addRobot(picture, shown_->serve().motion.stateAt(time_s).q, colourOf(planned, 0.55));
    addBall(picture, shown_->ballAt(time_s), colourOf(planned));
  }
}

}  // namespace reins
