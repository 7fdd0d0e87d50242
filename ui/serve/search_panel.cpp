#include "ui/serve/search_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <atomic>
#include <mutex>

#include "core/serve/demonstration.h"
#include "ui/serve/chart.h"
#include "ui/serve/serve_words.h"
#include "ui/serve/table_map.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"

namespace reins {

/// State that the worker and the panel share. Either may end first.
struct SearchPanel::Run {
  SearchSettings settings;
  std::string demonstration;
  std::atomic<bool> stopping = false;

  std::mutex mutex;  // Guards the members below.
  SearchProgress progress;
  std::vector<QPointF> scores, best_scores;

  Result<SearchResult> search(const ServeRobot& robot) {
    REINS_ASSIGN(const Track track, loadDemonstration(demonstration));
    REINS_ASSIGN(const Toss toss, makeToss(robot, track, settings.rules));
    return searchServes(robot, toss, settings, [this](const SearchProgress& now) {
      const std::scoped_lock lock(mutex);
      progress = now;
      for (const double score : now.batch_scores)
        scores.emplace_back(static_cast<double>(scores.size()), score);
      best_scores.emplace_back(now.candidates, now.best_score);
      return !stopping;
    });
  }
};

SearchPanel::SearchPanel(std::shared_ptr<const ServeRobot> robot, Listener listener)
    : robot_(std::move(robot)),
      listener_(std::move(listener)),
      goal_(new QComboBox),
      toss_(new QComboBox),
      seed_(new QSpinBox),
      candidates_(new QSpinBox),
      doubles_(new QCheckBox(tr("Doubles"))),
      map_(new TableMap),
      start_(pushButton(tr("Search"), [this] { startOrStop(); })),
      chart_(new Chart(tr("Score"), tr("candidates"))),
      progress_(plainLabel(tr("A search moves nothing."), Tone::Quiet)) {
  for (const ServeKind kind : allValues<ServeKind>()) goal_->addItem(ServeWords::kind(kind));
  const std::array names{tr("Low (synthetic)"), tr("Medium (synthetic)"), tr("High (synthetic)")};
  for (std::size_t i = 0; i < names.size(); ++i)
    toss_->addItem(names[i], qString(kSyntheticDemonstrations[i]));
  toss_->setCurrentIndex(toss_->findData(qString(kDefaultDemonstration)));
  toss_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  seed_->setRange(0, 999'999);
  candidates_->setRange(20, 20'000);
  candidates_->setSingleStep(100);
  candidates_->setValue(SearchSettings().candidates);
  chart_->setCurves({}, candidates_->value());
  progress_->setFont(textFont(TypeSize::Small));

  auto* form = new QFormLayout;
  form->addRow(tr("Goal"), goal_);
  form->addRow(tr("Toss"), toss_);
  form->addRow(tr("Seed"), seed_);
  form->addRow(tr("Candidates"), candidates_);
  form->addRow(doubles_, pushButton(tr("Import a toss…"), [this] { importToss(); }));
  auto* column = new QVBoxLayout;
  column->addLayout(form);
  for (QWidget* widget : std::initializer_list<QWidget*>{map_, start_, chart_, progress_})
    column->addWidget(widget);
  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins({});
  whole->addWidget(card(column));
  setFixedWidth(34 * kGrid);

  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, [this] { showProgress(); });
  timer->start(250);
}

SearchPanel::~SearchPanel() {
  if (run_) run_->stopping = true;
}

SearchSettings SearchPanel::settings() const {
  SearchSettings result{.goal = ServeGoal::of(static_cast<ServeKind>(goal_->currentIndex())),
                        .rules = {.doubles = doubles_->isChecked()},
                        .seed = static_cast<std::uint64_t>(seed_->value()),
                        .candidates = candidates_->value()};
  if (const auto target = map_->target()) result.goal.aimAt(target->x(), target->y());
  return result;
}

void SearchPanel::importToss() {
  askForFile(*this, tr("Import a toss"), {tr("Tables (*.csv *.tsv *.txt)")}, {}, [this](const QString& path) {
    toss_->addItem(path.section('/', -1), path);
    toss_->setCurrentIndex(toss_->count() - 1);
  });
}

void SearchPanel::startOrStop() {
  if (run_) {
    run_->stopping = true;
    return;
  }
  run_ = std::make_shared<Run>();
  run_->settings = settings();
  run_->demonstration = toss_->currentData().toString().toStdString();
  best_id_.clear();
  start_->setText(tr("End the search"));
  showProgress();
  inBackground(
      this, [run = run_, robot = robot_] { return run->search(*robot); },
      [this](const Result<SearchResult>& result) { finish(result); });
}

void SearchPanel::showProgress() {
  if (!run_) return;
  const std::scoped_lock lock(run_->mutex);
  const SearchProgress& progress = run_->progress;
  chart_->setCurves(
      {{tr("each"), run_->scores, Tone::Quiet, Qt::NoPen}, {tr("best"), run_->best_scores, Tone::Intent}},
      run_->settings.candidates);
  progress_->setText(tr("%1 of %2 candidates, %3 legal.")
                         .arg(progress.candidates)
                         .arg(run_->settings.candidates)
                         .arg(progress.legal));
  if (progress.best && std::exchange(best_id_, progress.best->id) != progress.best->id)
    listener_.improved(*progress.best);
}

void SearchPanel::finish(const Result<SearchResult>& result) {
  showProgress();
  run_.reset();
  start_->setText(tr("Search"));
  if (result) return listener_.found(result->serves);
  progress_->setText(tr("No serve: %1").arg(qString(result.error().message)));
}

}  // namespace reins
