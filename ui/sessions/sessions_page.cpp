#include "ui/sessions/sessions_page.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QShowEvent>
#include <QTreeWidget>

#include "core/profile/bundled.h"
#include "core/profile/profile_file.h"
#include "core/session/recorder.h"
#include "core/session/rename.h"
#include "ui/review/export_dialog.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/preferences.h"

namespace reins {
namespace {

enum SessionColumn { NameColumn, RobotColumn, TaskColumn, DateColumn, AttemptsColumn, TrainableColumn };

QString pathOf(const QTreeWidgetItem& item) { return item.data(NameColumn, Qt::UserRole).toString(); }

QString absolute(const std::string& path) { return QFileInfo(qString(path)).absoluteFilePath(); }

}  // namespace

SessionsPage::SessionsPage(const PageContext& context) : context_(context) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(kGrid);
  row->addWidget(makeStarts());
  row->addWidget(makeList(), 1);
  setFocusProxy(table_);
  showChoices();
}

QWidget* SessionsPage::makeStarts() {
  auto* column = new QVBoxLayout;
  column->addWidget(headingLabel(tr("With the settings in force")));
  column->addWidget(pushButton(tr("New session"), [this] {
    Profile profile = context_.profile;
    profile.task = context_.moment.status.task.value_or(profile.task);
    emit sessionChosen(profile, {});
  }));
  column->addSpacing(kGrid);
  column->addWidget(headingLabel(tr("With a bundled robot, simulated")));
  for (const std::string& name : bundledProfileNames())
    column->addWidget(pushButton(qString(name), [this, name] { startWith(name); }));
  column->addWidget(plainLabel(tr("Your own robot opens in Set-up."), Tone::Quiet));
  column->addStretch();
  QWidget* side = card(column);
  side->setFixedWidth(32 * kGrid);
  return side;
}

QWidget* SessionsPage::makeList() {
  table_ = table(tr("Sessions"),
                 {tr("Session"), tr("Robot"), tr("Task"), tr("Date"), tr("Attempts"), tr("Trainable")});
  table_->setFocusPolicy(Qt::StrongFocus);
  table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  table_->setStyleSheet("QTreeView::item { height: 28px; padding-right: 12px; }");
  table_->setSortingEnabled(true);
  table_->sortByColumn(DateColumn, Qt::DescendingOrder);
  table_->header()->setStretchLastSection(false);
  table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  table_->header()->setSectionResizeMode(TaskColumn, QHeaderView::Stretch);
  connect(table_, &QTreeWidget::itemSelectionChanged, this, &SessionsPage::showChoices);
  connect(table_, &QTreeWidget::itemDoubleClicked, this, [this] { open_->click(); });

  total_ = plainLabel({}, Tone::Quiet);
  continue_ = pushButton(tr("Continue"), [this] { continueSelected(); });
  open_ = pushButton(tr("Open"), [this] { emit reviewChosen(selected().first().toStdString()); });
  rename_ = pushButton(tr("Rename…"), [this] { askToRename(); });
  export_ = pushButton(tr("Export…"), [this] { askToExport(); });
  auto* footer = new QHBoxLayout;
  footer->addWidget(total_, 1);
  for (QPushButton* button : {continue_, open_, rename_, export_}) footer->addWidget(button);
  auto* column = new QVBoxLayout;
  column->addWidget(table_, 1);
  column->addLayout(footer);
  return card(column);
}

void SessionsPage::present(const Moment& moment) {
  if (absolute(moment.status.session_path) != live_path_) list();
}

void SessionsPage::showEvent(QShowEvent* event) {
  if (!event->spontaneous()) list();
}

void SessionsPage::list() {
  live_path_ = absolute(context_.moment.status.session_path);
  QStringList paths = QStringList{live_path_} + recentFiles(Recent::Sessions);
  for (const QFileInfo& file :
       QDir(qString(sessionFolder())).entryInfoList({"*.reins"}, QDir::Files, QDir::Time))
    paths << file.absoluteFilePath();
  paths.removeDuplicates();
  const QStringList chosen = to_select_.isEmpty() ? selected() : QStringList{std::exchange(to_select_, {})};
  table_->clear();
  unread_.clear();
  for (const QString& path : paths) {
    if (!QFileInfo::exists(path)) continue;
    auto* item = new QTreeWidgetItem;
    item->setData(NameColumn, Qt::UserRole, path);
    fill(*item);
    table_->addTopLevelItem(item);
    if (chosen.contains(path))
      table_->setCurrentItem(item, 0, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    const auto known = known_.find(path);
    const bool settled = known != known_.end() && known->second.modified == QFileInfo(path).lastModified() &&
                         known->second.summary && !known->second.summary->being_written;
    if (!settled) unread_ << path;
  }
  showChoices();
  readNext();
}

// One at a time, so that the other workers stay free.
void SessionsPage::readNext() {
  if (unread_.isEmpty() || std::exchange(reading_, true)) return;
  const QString path = unread_.takeFirst();
  inBackground(
      this,
      [path] { return Known{QFileInfo(path).lastModified(), SessionSummary::read(path.toStdString())}; },
      [this, path](Known known) {
        reading_ = false;
        known_.insert_or_assign(path, std::move(known));
        for (QTreeWidgetItem* item : table_->findItems({}, Qt::MatchContains)) {
          if (pathOf(*item) == path) fill(*item);
        }
        showChoices();
        readNext();
      });
}

void SessionsPage::fill(QTreeWidgetItem& item) const {
  const QString path = pathOf(item);
  const QFileInfo file(path);
  const auto known = known_.find(path);
  const Result<SessionSummary>* summary = known != known_.end() ? &known->second.summary : nullptr;
  const bool dated = summary && *summary && (*summary)->last_run.isValid();
  item.setText(NameColumn, path == live_path_ ? tr("%1 (this session)").arg(file.completeBaseName())
                                              : file.completeBaseName());
  item.setFont(NameColumn, textFont(TypeSize::Normal, path == live_path_ ? QFont::Bold : QFont::Normal));
  item.setToolTip(NameColumn, plainToolTip(path));
  item.setText(DateColumn,
               (dated ? (*summary)->last_run : file.lastModified()).toString("yyyy-MM-dd HH:mm:ss"));
  if (!summary) return item.setText(TaskColumn, tr("Reading…"));
  const QString about =
      *summary ? (*summary)->tasks.join("; ") : qString(summary->error().message).remove(path + ": ");
  item.setText(TaskColumn, about);
  item.setToolTip(TaskColumn, plainToolTip(about));
  if (!*summary) return item.setText(RobotColumn, tr("unreadable"));
  item.setText(RobotColumn, (*summary)->robot);
  item.setData(AttemptsColumn, Qt::DisplayRole, static_cast<qlonglong>((*summary)->tally.attempts));
  item.setData(TrainableColumn, Qt::DisplayRole, static_cast<qlonglong>((*summary)->tally.trainable));
}

QStringList SessionsPage::selected() const {
  QStringList paths;
  for (const QTreeWidgetItem* item : table_->selectedItems()) paths << pathOf(*item);
  return paths;
}

void SessionsPage::showChoices() {
  const QStringList paths = selected();
  const QString not_one = paths.size() == 1 ? QString() : tr("Choose one session in the list.");
  setUnavailable(*continue_, paths == QStringList{live_path_} ? tr("It is being recorded.") : not_one);
  setUnavailable(*open_, not_one);
  setUnavailable(*rename_, not_one);
  setUnavailable(*export_, paths.isEmpty() ? not_one : QString());
  qlonglong trainable = 0;
  for (const QTreeWidgetItem* item : table_->selectedItems())
    trainable += item->data(TrainableColumn, Qt::DisplayRole).toLongLong();
  total_->setText(paths.size() > 1
                      ? tr("Sessions: %1. Trainable attempts: %2.").arg(paths.size()).arg(trainable)
                      : tr("With Ctrl or Shift, choose several to export them as one."));
}

void SessionsPage::choose(const std::function<Result<Profile>()>& load, const std::string& path) {
  inBackground(this, load, [this, path](const Result<Profile>& profile) {
    if (!profile) return context_.say(qString(profile.error().message), Tone::Fault);
    emit sessionChosen(*profile, path);
  });
}

void SessionsPage::startWith(const std::string& robot) {
  choose([robot] { return loadProfile(robot); }, {});
}

void SessionsPage::continueSelected() {
  const std::string path = selected().first().toStdString();
  choose([path] { return lastProfileOf(path); }, path);
}

void SessionsPage::askToExport() {
  QStringList paths = selected().isEmpty() ? QStringList{live_path_} : selected();
  paths.sort();
  std::vector<std::string> sessions;
  for (const QString& path : paths) sessions.push_back(path.toStdString());
  auto* dialog = new ExportDialog(sessions, {}, this);
  connect(dialog, &ExportDialog::exported, this,
          [this](const QString& report) { context_.say(report, Tone::Text); });
  openDialog(dialog);
}

void SessionsPage::askToRename() {
  const QString path = selected().first();
  QInputDialog* dialog = question(*this, tr("Rename"), tr("The session's name:"), tr("Rename"));
  dialog->setTextValue(QFileInfo(path).completeBaseName());
  connect(dialog, &QInputDialog::textValueSelected, this,
          [this, path](const QString& name) { rename(path, name.trimmed()); });
  openDialog(dialog);
}

void SessionsPage::rename(const QString& from, const QString& name) {
  if (name.isEmpty() || name.contains('/') || name.startsWith('.'))
    return context_.say(tr("A name cannot be empty, hold a slash or begin with a dot."), Tone::Limiting);
  const QString to = QFileInfo(from).dir().filePath(name.endsWith(".reins") ? name : name + ".reins");
  if (to == from) return;
  inBackground(
      this, [from, to] { return renameSession(from.toStdString(), to.toStdString()); },
      [this, from, to](const Result<>& done) {
        if (!done) return context_.say(qString(done.error().message), Tone::Fault);
        rememberFile(Recent::Sessions, to);
        to_select_ = to;
        list();
        emit renamed(from.toStdString(), to.toStdString());
      });
}

}  // namespace reins
