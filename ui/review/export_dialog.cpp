#include "ui/review/export_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QTimer>
#include <QTreeWidget>

#include "ui/review/export_options.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/wording.h"

namespace reins {
namespace {

constexpr const char* kLastFormatSetting = "export/format";

QString withEnding(QString path, ExportFormat format) {
  for (const ExportFormat other : allValues<ExportFormat>()) {
    const QString ending = qString(suffixOf(other));
    if (path.endsWith(ending)) path.chop(ending.size());
  }
  return path + qString(suffixOf(format));
}

}  // namespace

ExportDialog::ExportDialog(const std::vector<std::string>& sessions, const std::vector<std::int64_t>& chosen,
                           QWidget* parent)
    : QDialog(parent),
      choices_(new QWidget),
      options_(new ExportOptions(chosen)),
      attempts_(table(tr("Preview of the selection"), {tr("Attempt"), tr("Outcome"), tr("In the export")})),
      count_(plainLabel()),
      warnings_(plainLabel({}, Tone::Quiet)),
      problem_(plainLabel({}, Tone::Fault)),
      progress_(new QProgressBar) {
  setWindowTitle(tr("Export"));
  resize(140 * kGrid, 86 * kGrid);
  count_->setAccessibleName(tr("What will be written"));
  count_->setFont(textFont(TypeSize::Normal, QFont::Bold));
  problem_->setAccessibleName(tr("Problem"));
  progress_->hide();
  const DialogButtons buttons = dialogButtons(*this, tr("Export"));
  start_ = buttons.accept;

  QScrollArea* scroll = scrolling(new QScrollArea, options_);
  scroll->setFixedWidth(60 * kGrid);
  auto* right = new QVBoxLayout;
  right->addLayout(makeSessions());
  right->addWidget(attempts_, 1);
  for (QLabel* label : {count_, warnings_, problem_}) right->addWidget(label);
  right->addLayout(makeOutput(qString(sessions.at(0))));
  auto* row = new QHBoxLayout(choices_);
  row->setContentsMargins({});
  row->addWidget(scroll);
  row->addLayout(right, 1);
  auto* footer = new QHBoxLayout;
  footer->addWidget(progress_, 1);
  footer->addWidget(buttons.box);
  auto* column = new QVBoxLayout(this);
  column->addWidget(choices_, 1);
  column->addLayout(footer);

  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, [this] { progress_->setValue(job_->percent); });
  timer->start(100);
  for (const std::string& path : sessions) addSession(qString(path));
  const auto followFormat = [this] { out_->setText(withEnding(out_->text(), options_->format())); };
  options_->setFormat(fromName<ExportFormat>(QSettings().value(kLastFormatSetting).toString().toStdString())
                          .value_or(ExportFormat::Csv));
  followFormat();
  connect(options_, &ExportOptions::formatChanged, this, followFormat);
  connect(options_, &ExportOptions::changed, this, &ExportDialog::preview);
  connect(sessions_, &QListWidget::itemChanged, this, &ExportDialog::preview);
  preview();
}

ExportDialog::~ExportDialog() { job_->cancelled = true; }

QLayout* ExportDialog::makeSessions() {
  sessions_ = new QListWidget;
  sessions_->setAccessibleName(tr("Sessions to export"));
  sessions_->setFixedHeight(10 * kGrid);
  sessions_->setSelectionMode(QAbstractItemView::NoSelection);
  QPushButton* add = pushButton(tr("Add a session…"), [this] {
    askForSession(
        *this, tr("Open a session"), [this](const QString& path) { addSession(path); },
        QFileInfo(sessions_->item(0)->data(Qt::UserRole).toString()).absolutePath());
  });
  auto* row = new QHBoxLayout;
  row->addWidget(sessions_, 1);
  row->addWidget(add, 0, Qt::AlignTop);
  return row;
}

void ExportDialog::addSession(const QString& path) {
  auto* item = new QListWidgetItem(QFileInfo(path).fileName());
  item->setData(Qt::UserRole, path);
  item->setToolTip(plainToolTip(path));
  sessions_->addItem(item);
  item->setCheckState(Qt::Checked);
}

QLayout* ExportDialog::makeOutput(const QString& first_session) {
  const QFileInfo session(first_session);
  out_ = new QLineEdit(session.absoluteDir().filePath(session.completeBaseName() + "-export"));
  out_->setAccessibleName(tr("Export to"));
  overwrite_ = new QCheckBox(tr("Replace it"));
  connect(overwrite_, &QCheckBox::toggled, this, &ExportDialog::checkReadiness);
  connect(out_, &QLineEdit::textChanged, this, [this] {
    overwrite_->setChecked(false);
    checkReadiness();
  });
  auto* row = new QHBoxLayout;
  row->addWidget(new QLabel(tr("Export to")));
  row->addWidget(out_);
  row->addWidget(overwrite_);
  row->addWidget(pushButton(tr("Browse…"), [this] {
    askForFile(*this, tr("Export to"), {tr("Export") + " (*" + qString(suffixOf(options_->format())) + ")"},
               out_->text(), [this](const QString& path) { out_->setText(path); });
  }));
  return row;
}

Result<ExportRequest> ExportDialog::request() const {
  REINS_ASSIGN(ExportRequest result, options_->request());
  for (int row = 0; row < sessions_->count(); ++row) {
    const QListWidgetItem& item = *sessions_->item(row);
    if (item.checkState() == Qt::Checked)
      result.sessions.push_back(item.data(Qt::UserRole).toString().toStdString());
  }
  result.out = typedPath(*out_).toStdString();
  result.overwrite = overwrite_->isChecked();
  return result;
}

QString ExportDialog::inOwnWords(const std::string& message) const {
  return options_->inOwnWords(qString(message)).replace(" --overwrite", " “" + overwrite_->text() + "”");
}

void ExportDialog::checkReadiness() {
  const QString out = typedPath(*out_);
  const bool exists =
      QFileInfo::exists(out) || (isTable(options_->format()) && QFileInfo::exists(out + ".json"));
  overwrite_->setVisible(exists);
  setUnavailable(*start_, out.isEmpty() ? tr("Say where to write it.")
                          : exists && !overwrite_->isChecked()
                              ? tr("That exists. Choose another name, or replace it.")
                              : not_ready_);
}

JobControl ExportDialog::startJob() {
  job_->cancelled = true;
  job_ = std::make_shared<Job>();
  problem_->hide();
  return {[job = job_](double share) { job->percent = qRound(100 * share); },
          [job = job_] { return job->cancelled.load(); }};
}

void ExportDialog::preview() {
  const JobControl control = startJob();
  not_ready_ = tr("Counting the episodes…");
  count_->setText(not_ready_);
  checkReadiness();
  inBackground(
      this,
      [asked = request(), control] {
        return asked.and_then([&](const ExportRequest& valid) { return previewExport(valid, control); });
      },
      [this, control](const Result<ExportSummary>& summary) {
        if (!control.cancelled()) showPreview(summary);
      });
}

void ExportDialog::showPreview(const Result<ExportSummary>& summary) {
  attempts_->clear();
  count_->clear();
  warnings_->hide();
  not_ready_ = !summary             ? inOwnWords(summary.error().message)
               : summary->rows == 0 ? tr("Nothing is selected.")
                                    : QString();
  checkReadiness();
  if (!summary) return report(summary.error());
  for (const ExportSummary::Entry& entry : summary->entries) {
    const bool in = entry.left_out.empty();
    const QString session =
        sessions_->count() > 1 ? QFileInfo(qString(entry.session)).completeBaseName() + ": " : "";
    const QString taken = entry.episodes > 1 ? tr("yes, in %1 parts").arg(entry.episodes) : tr("yes");
    auto* item = new QTreeWidgetItem(
        attempts_, {session + QString::number(entry.attempt.id), Wording::outcome(entry.attempt.outcome),
                    in ? taken : tr("no: %1").arg(inOwnWords(entry.left_out).simplified())});
    item->setForeground(1, theme()[Wording::toneOf(entry.attempt.outcome)]);
    item->setForeground(2, theme()[in ? Tone::Text : Tone::Quiet]);
    item->setToolTip(2, plainToolTip(item->text(2)));
  }
  attempts_->resizeColumnToContents(0);
  count_->setText(isForTraining(options_->format())
                      ? tr("Episodes to write: %1, from %2 of %3 attempts. Rows: %4.")
                            .arg(summary->episodes)
                            .arg(summary->selected)
                            .arg(summary->entries.size())
                            .arg(summary->rows)
                      : tr("Attempts to write: %1 of %2. Rows: %3.")
                            .arg(summary->selected)
                            .arg(summary->entries.size())
                            .arg(summary->rows));
  QStringList lines;
  for (const std::string& warning : summary->warnings) lines << inOwnWords(warning);
  warnings_->setText(lines.mid(0, 3).join('\n'));
  warnings_->setToolTip(plainToolTip(lines.join('\n')));
  warnings_->setVisible(!lines.isEmpty());
}

void ExportDialog::accept() {
  const JobControl control = startJob();
  choices_->setEnabled(false);
  setUnavailable(*start_, tr("It is being written."));
  progress_->show();
  inBackground(
      this,
      [asked = request(), control] {
        return asked.and_then([&](const ExportRequest& valid) { return exportSessions(valid, control); });
      },
      [this](const Result<ExportSummary>& summary) {
        progress_->hide();
        choices_->setEnabled(true);
        checkReadiness();
        if (!summary) return report(summary.error());
        QSettings().setValue(kLastFormatSetting, qString(nameOf(options_->format())));
        const bool training = isForTraining(options_->format());
        emit exported(
            (training ? tr("Episodes exported: %1, to %2") : tr("Attempts exported: %1, to %2"))
                .arg(QString::number(training ? summary->episodes : summary->selected), typedPath(*out_)));
        QDialog::accept();
      });
}

void ExportDialog::report(const Error& error) {
  problem_->setText(inOwnWords(error.message));
  problem_->show();
}

}  // namespace reins
