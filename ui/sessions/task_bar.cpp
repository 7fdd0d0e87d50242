#include "ui/sessions/task_bar.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <algorithm>

#include "ui/sessions/task_dialog.h"
#include "ui/theme/controls.h"
#include "ui/widgets/dialogs.h"

namespace reins {

TaskBar::TaskBar(const PageContext& context, const SessionTally& tally)
    : Readout(tr("Task and target")), context_(context), tally_(tally), button_(toolButton({}, tr("Tasks"))) {
  setFixedHeight(4 * kGrid);
  auto* menu = new QMenu(button_);
  button_->setMenu(menu);
  button_->setStyleSheet("QToolButton { padding-right: 14px; }");  // For its arrow.
  connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(kGrid, 0, 0, 0);
  row->addWidget(button_, 0, Qt::AlignLeft);
}

std::string TaskBar::current() const { return context_.moment.status.task.value_or(context_.profile.task); }

void TaskBar::fillMenu(QMenu& menu) {
  menu.clear();
  for (const std::string& task : context_.profile.tasks) {
    const QString text =
        fontMetrics().elidedText(qString(task).simplified(), Qt::ElideRight, 70 * kGrid).replace("&", "&&");
    QAction* action = menu.addAction(text + "\t" + tr("%1 trainable").arg(tally_.trainableOf(qString(task))),
                                     this, [this, task] { choose(task); });
    action->setCheckable(true);
    action->setChecked(task == current());
  }
  menu.addSeparator();
  menu.addAction(tr("&Tasks and target…"), this, [this] { editTasks(); });
}

void TaskBar::choose(const std::string& task) {
  if (task != current()) context_.commands.setTask(task);
  context_.return_to_pad();
}

void TaskBar::nextTask() {
  const std::vector<std::string>& tasks = context_.profile.tasks;
  if (refusesDialog(*this)) return;
  if (tasks.empty()) return editTasks();
  const auto found = std::ranges::find(tasks, current());
  choose(tasks.end() - found > 1 ? *std::next(found) : tasks.front());
}

void TaskBar::editTasks() {
  std::vector<std::string> listed = context_.profile.tasks;
  if (!current().empty() && std::ranges::count(listed, current()) == 0)
    listed.insert(listed.begin(), current());
  auto* dialog = new TaskDialog(listed, context_.profile.target_attempts, window());
  connect(dialog, &QDialog::accepted, this, [this, dialog] {
    Profile profile = context_.profile;
    profile.tasks = dialog->tasks();
    profile.target_attempts = dialog->target();
    profile.task = current();
    if (std::ranges::count(profile.tasks, profile.task) == 0)
      profile.task = profile.tasks.empty() ? "" : profile.tasks.front();
    if (context_.apply(profile)) choose(profile.task);
  });
  openDialog(dialog);
}

TaskProgress TaskBar::summarise(const Moment&) const {
  return {qString(current()).simplified(), tally_.tally().trainable, context_.profile.target_attempts};
}

QString TaskBar::progressText(const TaskProgress& progress) {
  if (progress.target == 0) return {};
  return (progress.trainable >= progress.target ? tr("%1 of %2: target reached") : tr("%1 of %2 trainable"))
      .arg(progress.trainable)
      .arg(progress.target);
}

void TaskBar::paint(QPainter& painter, const TaskProgress& progress) const {
  const Theme& colours = theme();
  drawBox(painter, rect(), colours.panel, {}, 6);
  QRect room = rect().adjusted(button_->geometry().right() + kGrid + 4, 0, -kGrid - 4, 0);
  if (progress.target > 0) {
    const bool reached = progress.trainable >= progress.target;
    QRectF track(room.right() - 12 * kGrid, room.center().y() - 3, 12 * kGrid, kGrid);
    painter.fillRect(track, colours.line);
    track.setWidth(track.width() * std::min(1.0, static_cast<double>(progress.trainable) / progress.target));
    painter.fillRect(track, colours[Tone::Goal]);
    room.setRight(room.right() - 13 * kGrid);
    const int used = drawLine(painter, room, progressText(progress), textFont(),
                              colours[reached ? Tone::Goal : Tone::Quiet], Qt::AlignRight);
    room.setRight(room.right() - used - kGrid);
  }
  const bool described = !progress.task.isEmpty();
  drawLine(painter, room, described ? progress.task : tr("No task is described yet"),
           textFont(TypeSize::Normal, described ? QFont::Bold : QFont::Normal),
           colours[described ? Tone::Text : Tone::Quiet]);
}

QString TaskBar::spoken(const TaskProgress& progress) const {
  return progress.task + "\n" + progressText(progress);
}

}  // namespace reins
