// What the window holds. A new page, tab or menu entry is a line in addPages().

#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include "ui/console/console_window.h"
#include "ui/plots/plot_panel.h"
#include "ui/scene/scene_view.h"
#include "ui/theme/controls.h"
#include "ui/widgets/counters.h"
#include "ui/widgets/meters.h"
#include "ui/widgets/task_gauge.h"

namespace reins {

void ConsoleWindow::addPages() {
  addPage(tr("Drive"), makeDrivePage(), StatusStrip::Mode::Driving);

  auto* plots = new PlotPanel(profile_, &live_.history());
  connect(plots, &PlotPanel::failed, this, [this](const QString& why) { say(why, Tone::Fault); });
  addTab(tr("Plots"), plots);
  addTab(tr("Events"), live_.log().makeView());
}

QWidget* ConsoleWindow::makeDrivePage() {
  tabs_ = new QTabWidget;
  tabs_->setFocusPolicy(Qt::TabFocus);
  tabs_->tabBar()->setAccessibleName(tr("Panels"));

  auto* gauges = new QWidget;
  gauges->setFixedWidth(37 * kGrid);
  auto* column = new QVBoxLayout(gauges);
  column->setContentsMargins({});
  column->setSpacing(kGrid);
  column->addWidget(new TaskGauge(profile_));
  column->addWidget(new LimitMeters(profile_));
  column->addWidget(new JointMeters(profile_));
  column->addWidget(new ReasonCountersPanel, 1);

  auto* page = new QWidget;
  auto* row = new QHBoxLayout(page);
  row->setContentsMargins({});
  row->setSpacing(kGrid);
  scene_ = new SceneView(profile_);
  row->addWidget(splitter("drive", scene_, tabs_, 5, 4), 1);
  row->addWidget(gauges);
  return page;
}

}  // namespace reins
