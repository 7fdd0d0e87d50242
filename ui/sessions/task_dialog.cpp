#include "ui/sessions/task_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

#include "core/profile/profile_file.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/dialogs.h"

namespace reins {

TaskDialog::TaskDialog(const std::vector<std::string>& tasks, int target, QWidget* parent)
    : QDialog(parent), lines_(new QPlainTextEdit), target_(new QSpinBox) {
  setWindowTitle(tr("Tasks and target"));
  resize(70 * kGrid, 42 * kGrid);
  lines_->setAccessibleName(tr("Tasks"));
  lines_->setTabChangesFocus(true);
  for (const std::string& task : tasks) lines_->appendPlainText(qString(task).replace('\n', ' '));
  target_->setAccessibleName(tr("Target"));
  target_->setRange(0, kMaxTargetAttempts);
  target_->setSpecialValueText(tr("None"));
  target_->setValue(target);

  const DialogButtons buttons = dialogButtons(*this, tr("Apply"));
  connect(lines_, &QPlainTextEdit::textChanged, this, [this, accept = buttons.accept] {
    setUnavailable(*accept, this->tasks().size() > kMaxTasks
                                ? tr("There can be at most %1 tasks.").arg(kMaxTasks)
                                : QString());
  });

  auto* form = new QFormLayout(this);
  form->addRow(
      plainLabel(tr("One task on each line, in the words that a policy will be given. The one that you "
                    "choose holds for the open attempt and those that follow."),
                 Tone::Quiet));
  form->addRow(lines_);
  form->addRow(tr("&Trainable attempts to collect in a session"), target_);
  form->addRow(buttons.box);
}

std::vector<std::string> TaskDialog::tasks() const {
  QStringList lines = lines_->toPlainText().split('\n');
  for (QString& line : lines) line = line.trimmed();
  lines.removeAll(QString());
  lines.removeDuplicates();
  std::vector<std::string> tasks;
  for (const QString& line : lines) tasks.push_back(line.toStdString());
  return tasks;
}

int TaskDialog::target() const { return target_->value(); }

}  // namespace reins
