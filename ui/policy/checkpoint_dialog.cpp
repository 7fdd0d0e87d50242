#include "ui/policy/checkpoint_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

#include "ui/theme/controls.h"
#include "ui/widgets/dialogs.h"

namespace reins {
namespace {

/// The build folder has the same layout as an installation.
QString adapterPath() {
  return QDir::cleanPath(QCoreApplication::applicationDirPath() +
                         "/../share/reins/policies/lerobot_adapter.py");
}

QString asOneWord(QString text) {
  static const QRegularExpression special(R"([\s'"\\])");
  return text.contains(special) ? "'" + text.replace("'", R"('\'')") + "'" : text;
}

}  // namespace

CheckpointDialog::CheckpointDialog(QWidget* parent, std::function<void(const QString&)> on_chosen)
    : QDialog(parent),
      on_chosen_(std::move(on_chosen)),
      form_(new QFormLayout(this)),
      checkpoint_(
          addPathRow(tr("Checkpoint's folder"), QSettings().value("policy/checkpoint").toString(), true)),
      python_(addPathRow(tr("Python with LeRobot"), QSettings().value("policy/python", "python3").toString(),
                         false)),
      dataset_(addPathRow(tr("Training set"), {}, true)),
      units_(new QComboBox),
      problem_(plainLabel({}, Tone::Fault)) {
  setWindowTitle(tr("LeRobot checkpoint"));
  setMinimumWidth(80 * kGrid);
  dataset_->setPlaceholderText(tr("Only if it has moved since the training"));
  units_->setAccessibleName(tr("Units of the joints"));
  units_->addItem(tr("As the export from Reins says"));
  units_->addItem(tr("Degrees"), "degrees");
  units_->addItem(tr("Percent"), "percent");
  form_->addRow(units_->accessibleName(), units_);
  form_->addRow(problem_);
  form_->addRow(dialogButtons(*this, tr("Load")).box);
}

QLineEdit* CheckpointDialog::addPathRow(const QString& label, const QString& path, bool is_folder) {
  auto* field = new QLineEdit(path);
  field->setAccessibleName(label);
  QPushButton* browse = pushButton(tr("Browse…"), [this, field, label, is_folder] {
    auto* dialog = new QFileDialog(this, label, typedPath(*field));
    dialog->setFileMode(is_folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    // An environment's Python is a link, and its target does not have the environment's packages.
    dialog->setOption(QFileDialog::DontResolveSymlinks);
    connect(dialog, &QFileDialog::fileSelected, field, &QLineEdit::setText);
    openDialog(dialog);
  });
  auto* row = new QHBoxLayout;
  row->addWidget(field, 1);
  row->addWidget(browse);
  form_->addRow(label, row);
  return field;
}

void CheckpointDialog::accept() {
  if (!QFileInfo(typedPath(*checkpoint_)).isDir())
    return problem_->setText(tr("Choose the folder that the training wrote."));
  if (typedPath(*python_).isEmpty()) return problem_->setText(tr("Choose the Python that has LeRobot."));
  QSettings().setValue("policy/checkpoint", checkpoint_->text());
  QSettings().setValue("policy/python", python_->text());
  QStringList words{typedPath(*python_), adapterPath(), typedPath(*checkpoint_)};
  if (!typedPath(*dataset_).isEmpty()) words << "--dataset" << typedPath(*dataset_);
  if (units_->currentIndex() > 0) words << "--units" << units_->currentData().toString();
  for (QString& word : words) word = asOneWord(word);
  QDialog::accept();
  on_chosen_(words.join(' '));
}

}  // namespace reins
