#include "ui/policy/policy_panel.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

#include "core/analysis/success_rates.h"
#include "ui/policy/checkpoint_dialog.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/dialogs.h"

namespace reins {
namespace {

constexpr int kShownDigits = 12;  // Of a fingerprint. The report has them all.

QSpinBox* addCount(QBoxLayout& row, const QString& label, int least, int most, std::int64_t value) {
  auto* box = new QSpinBox;
  box->setRange(least, most);
  box->setValue(static_cast<int>(value));
  box->setAccessibleName(label);
  row.addWidget(fieldLabel(label));
  row.addWidget(box);
  return box;
}

}  // namespace

PolicyPanel::PolicyPanel(const PageContext& context)
    : context_(context), wording_(context.profile), state_(plainLabel()) {
  auto* grid = new QGridLayout;
  commands_ = {addCommandRow(*grid, 0, tr("Policy"), tr("Its command, or choose a checkpoint")),
               addCommandRow(*grid, 1, tr("Against"), tr("A second policy to compare, or nothing"))};
  QToolButton* load_button = toolButton({}, tr("Load"), [this] { load(); });
  load_button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  grid->addWidget(load_button, 0, 3, 2, 1);
  fixed_in_series_.push_back(load_button);
  const std::vector<PolicyStatus>& loaded = context.moment.policies.loaded;
  if (loaded.empty()) commands_[0]->setText(QSettings().value("policy/command").toString());
  for (std::size_t i = 0; i < loaded.size(); ++i)
    commands_.at(i)->setText(qString(loaded[i].identity.command));
  state_->setAccessibleName(tr("State of the policy"));

  auto* content = new QWidget;
  auto* rows = new QVBoxLayout(content);
  rows->setSpacing(kGrid);
  rows->addLayout(grid);
  rows->addLayout(makeSeriesRow());
  rows->addWidget(state_);
  rows->addStretch();
  setAccessibleName(tr("Policy"));
  scrolling(this, content);
}

QLineEdit* PolicyPanel::addCommandRow(QGridLayout& grid, int row, const QString& label, const QString& hint) {
  auto* command = new QLineEdit;
  command->setAccessibleName(label);
  command->setPlaceholderText(hint);
  connect(command, &QLineEdit::returnPressed, this, &PolicyPanel::load);
  QToolButton* choose = toolButton({}, tr("Checkpoint…"), [this, command] {
    openDialog(new CheckpointDialog(this, [this, command](const QString& chosen) {
      command->setText(chosen);
      load();
    }));
  });
  grid.addWidget(fieldLabel(label), row, 0);
  grid.addWidget(command, row, 1);
  grid.addWidget(choose, row, 2);
  fixed_in_series_.insert(fixed_in_series_.end(), {command, choose});
  return command;
}

QLayout* PolicyPanel::makeSeriesRow() {
  const auto& series = context_.moment.policies.series;
  const SeriesPlan plan = series ? series->plan : SeriesPlan();
  auto* row = new QHBoxLayout;
  trials_ = addCount(*row, tr("Trials"), 1, kMaxTrials, plan.trials);
  time_limit_s_ = addCount(*row, tr("Seconds each"), 1, 3600, plan.time_limit_ns / kSecond);
  seed_ = addCount(*row, tr("First scene"), 0, 999'999'999, plan.seed);
  seed_->setToolTip(tr("The seed of a simulated scene. Keep these seeds out of training."));
  fixed_in_series_.insert(fixed_in_series_.end(), {trials_, time_limit_s_, seed_});
  row->addStretch();
  row->addWidget(start_ = toolButton({}, tr("Start series"), [this] { startSeries(); }));
  row->addWidget(end_ = toolButton({}, tr("End series"), [this] {
                   context_.commands.endSeries();
                   context_.return_to_pad();
                 }));
  return row;
}

void PolicyPanel::load() {
  std::vector<std::string> commands;
  for (const QLineEdit* field : commands_) {
    if (!field->text().trimmed().isEmpty()) commands.push_back(field->text().trimmed().toStdString());
  }
  QSettings().setValue("policy/command", commands_[0]->text());
  obey(context_.commands.loadPolicies(commands));
}

void PolicyPanel::startSeries() {
  obey(context_.commands.startSeries({.trials = trials_->value(),
                                      .time_limit_ns = time_limit_s_->value() * kSecond,
                                      .seed = seed_->value(),
                                      .shuffle_seed = QRandomGenerator::global()->generate()}));
}

void PolicyPanel::obey(const Result<>& done) {
  if (!done) return context_.say(qString(done.error().message), Tone::Limiting);
  context_.return_to_pad();
}

void PolicyPanel::present(const Moment& moment) {
  const PoliciesStatus& policies = moment.policies;
  const bool in_series = policies.series && policies.series->phase != SeriesPhase::Over;
  const QString fixed = in_series ? tr("This is fixed until the series is over.") : QString();
  for (QWidget* control : fixed_in_series_) setUnavailable(*control, fixed);
  setUnavailable(*start_, policies.loaded.empty() ? tr("Load a policy first.") : fixed);
  setUnavailable(*end_, in_series ? QString() : tr("No series is running."));

  QStringList lines;
  if (in_series) {
    lines << wording_.seriesStep(moment);
    if (policies.series->isBlind()) {
      lines << tr("Which policy runs is hidden until the end.");
    } else if (policies.series->phase == SeriesPhase::Prepare && !policies.series->trials.empty()) {
      lines << results(*policies.series);
    }
  } else {
    if (policies.series) lines << results(*policies.series);
    for (const PolicyStatus& policy : policies.loaded) lines << describe(policy);
    if (policies.loaded.empty()) lines << tr("No policy is loaded.");
  }
  state_->setText(lines.join('\n'));
}

QString PolicyPanel::describe(const PolicyStatus& policy) const {
  const PolicyIdentity& who = policy.identity;
  const QString name = qString(who.name.empty() ? who.command : who.name) +
                       (who.sha256.empty() ? QString() : " (" + qString(who.sha256).left(kShownDigits) + ")");
  if (policy.phase == PolicyPhase::Starting) return tr("Starting %1").arg(name);
  if (!policy.problem.empty()) return name + ": " + qString(policy.problem);
  if (&policy != context_.moment.policies.running()) return tr("%1 is ready for a series.").arg(name);
  return tr("%1 is ready. Hold %2 and %3 to run it.")
      .arg(name, wording_.key(Key::Enable), wording_.key(Key::Policy));
}

QString PolicyPanel::results(const Series& series) {
  QStringList lines;
  if (series.phase == SeriesPhase::Over && series.trials.size() < series.plannedTrials())
    lines << tr("Ended early, after %1 of %2 trials.").arg(series.trials.size()).arg(series.plannedTrials());
  for (std::size_t i = 0; i < series.policies.size(); ++i) {
    const PolicyScore score = scoreOf(series, i);
    lines << QString("%1. ").arg(i + 1) + qString(series.policies[i].name) + ": " +
                 tr("%1 of %2 succeeded (95 % interval: %3 to %4 %), and %5 more were assisted.")
                     .arg(score.successes)
                     .arg(score.trials)
                     .arg(100 * score.interval().lower, 0, 'f', 1)
                     .arg(100 * score.interval().upper, 0, 'f', 1)
                     .arg(score.assisted);
  }
  if (series.policies.size() > 1) {
    const PairedScore paired = pairedScoreOf(series);
    lines << tr("Scenes that only the first did: %1. Only the second: %2. McNemar's exact p: %3.")
                 .arg(paired.only_first)
                 .arg(paired.only_second)
                 .arg(paired.p(), 0, 'g', 3);
  }
  return lines.join('\n');
}

}  // namespace reins
