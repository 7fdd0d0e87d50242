// What the window holds. A new page, tab or menu entry is a line in addPages().

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include "core/profile/servos.h"
#include "ui/console/console_window.h"
#include "ui/console/guidance.h"
#include "ui/input/control_pad.h"
#include "ui/plan/plan_panel.h"
#include "ui/plan/plan_preview.h"
#include "ui/plots/plot_panel.h"
#include "ui/policy/chunk_preview.h"
#include "ui/policy/policy_panel.h"
#include "ui/review/review_page.h"
#include "ui/scene/leader_ghost.h"
#include "ui/scene/scene_view.h"
#include "ui/serve/serve_page.h"
#include "ui/sessions/task_bar.h"
#include "ui/setup/first_jog_hint.h"
#include "ui/setup/floor_offer.h"
#include "ui/setup/servo_views.h"
#include "ui/setup/setup_page.h"
#include "ui/theme/controls.h"
#include "ui/widgets/counters.h"
#include "ui/widgets/leader_meters.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/task_gauge.h"

namespace reins {

void ConsoleWindow::addPages() {
  addPage(tr("Drive"), makeDrivePage(), StatusStrip::Mode::Driving);

  addTab(tr("Plots"), perProfile([this] {
           auto* plots = new PlotPanel(profile_, &live_.history());
           connect(plots, &PlotPanel::failed, this, [this](const QString& why) { say(why, Tone::Fault); });
           return plots;
         }));
  addTab(tr("Frames"),
         perProfile([this] { return new FramesPanel(live_.frames(), profile_.gate.max_state_age_ns); }));
  addTab(tr("Events"), live_.log().makeView());
  addPlanTab();
  addPolicyTab();
  if (usesServos(profile_)) addTab(tr("Servos"), perProfile([this] { return makeServoPanel(profile_); }));
  if (profile_.ball) addServePage();
  addReviewPage();
  addSetupPage();
  addSessionsPage();
  addHelpPage();
  addServoMenus(context_, menu(Menu::Robot), [this](const Profile& arm, const PortChoice& port) {
    first_jog_.end();  // That was another arm's.
    return adopt(arm, port);
  });
}

void ConsoleWindow::addPlanTab() {
  scene_->addDecorator(PlanPreview(feed_));
  addTab(tr("Plan"), perProfile([this] {
           auto* plan = new PlanPanel(profile_, feed_, commands_);
           connect(plan, &PlanPanel::said, this,
                   [this](const QString& text, Tone tone) { strip_->say(text, tone); });
           connect(plan, &PlanPanel::ordered, this, &ConsoleWindow::returnToPad);
           connect(plan, &PlanPanel::previewChanged, scene_, [this] {
             if (scene_->isVisible()) scene_->present(moment());
           });
           return plan;
         }));
}

void ConsoleWindow::addPolicyTab() {
  scene_->addDecorator(previewChunk);
  addTab(tr("Policy"), perProfile([this] { return new PolicyPanel(context_); }));
}

void ConsoleWindow::addServePage() {
  QWidget* page = perProfile([this] {
    auto* serve = new ServePage(context_);
    connect(this, &ConsoleWindow::polled, serve, [this, serve] { serve->observe(live_.newTicks()); });
    return serve;
  });
  addPage(tr("Serve"), page, StatusStrip::Mode::Driving);
}

void ConsoleWindow::addReviewPage() {
  review_ = new ReviewPage(profile_);
  connect(review_, &ReviewPage::said, this, &ConsoleWindow::say);
  connect(review_, &ReviewPage::opened, this,
          [](const QString& path) { rememberFile(Recent::Sessions, path); });
  addPage(tr("Review"), review_, StatusStrip::Mode::Replay);
}

void ConsoleWindow::addSetupPage() {
  QWidget* page = perProfile([this] {
    const int section = setup_ ? setup_->section() : 0;
    setup_ = new SetupPage(profile_, moment().status.port, host_);
    setup_->showSection(section);
    connect(setup_, &SetupPage::said, this, &ConsoleWindow::say);
    connect(setup_, &SetupPage::applied, this, &ConsoleWindow::adopt);
    commands_.testDevices(std::nullopt);  // A page that is replaced does not end its test.
    connect(setup_, &SetupPage::deviceTestWanted, this,
            [this](const std::optional<std::vector<std::string>>& pedal_paths) {
              commands_.testDevices(pedal_paths);
            });
    return setup_;
  });
  addPage(tr("Set-up"), page, StatusStrip::Mode::NotDriving);
  menu(Menu::Robot).addAction(tr("&Set up"), this, [this] { showPage(setup_); });
  menu(Menu::Robot).addAction(tr("&Open a URDF or a profile…"), this, [this] {
    showPage(setup_);
    setup_->askForRobot();
  });
}

void ConsoleWindow::addHelpPage() {
  addPage(tr("Help"), perProfile([this] { return help_ = Help::makePage(profile_); }),
          StatusStrip::Mode::NotDriving);
  menu(Menu::Help).addAction(tr("&Keys and stops"), Qt::Key_F1, this, [this] { showPage(help_); });
  menu(Menu::Help).addAction(tr("Show the &first steps"), this, [this] {
    hint_->setWanted(true);
    page_bar_->setCurrentIndex(0);
  });
}

StepHint* ConsoleWindow::makeHint() {
  if (!FirstJogHint::isWantedFor(profile_)) return new FirstRunHint(profile_);
  // An attempt that was left open would take in the jog, and be aborted by its stop.
  if (first_jog_.begin() && moment().tick().attempt) pad_->press(Press::NextAttempt);
  return new FirstJogHint(profile_, &first_jog_);
}

QWidget* ConsoleWindow::makeDrivePage() {
  tabs_ = new QTabWidget;
  tabs_->setFocusPolicy(Qt::TabFocus);
  tabs_->tabBar()->setAccessibleName(tr("Panels"));

  QWidget* gauges = gaugeColumn(
      {perProfile([this] { return new TaskGauge(profile_); }),
       perProfile([this] { return new LimitMeters(profile_); }),
       perProfile([this] { return new LeaderMeters(profile_); }),
       perProfile([this] { return new JointMeters(profile_); }),
       perProfile([this] { return (new ToolMeters(profile_))->onlyIfTall(); }), new ReasonCountersPanel},
      5);

  auto* page = new QWidget;
  auto* row = new QHBoxLayout(page);
  row->setContentsMargins({});
  row->setSpacing(kGrid);
  scene_ = new SceneView(profile_);
  scene_->addDecorator(addLeaderGhost);
  auto* centre = new QVBoxLayout;
  centre->addWidget(perProfile([this] { return hint_ = makeHint(); }));
  centre->addWidget(perProfile([this] {
    return new FloorOffer(profile_, [this] {
      Profile floored = profile_;
      floored.jog.table.emplace();
      context_.apply(floored);
    });
  }));
  centre->addWidget(makeStartBanner());
  centre->addWidget(task_bar_ = new TaskBar(context_, *tally_));
  centre->addWidget(splitter("drive", makeSceneWithCameras(scene_, tabs_), tabs_, 5, 4), 1);
  row->addLayout(centre, 1);
  row->addWidget(gauges);
  return page;
}

}  // namespace reins
