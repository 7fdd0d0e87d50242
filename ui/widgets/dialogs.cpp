#include "ui/widgets/dialogs.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

#include "ui/input/control_pad.h"

namespace reins {

bool refusesDialog(QWidget& widget) {
  auto* pad = widget.window()->findChild<ControlPad*>();
  if (!pad || !pad->enableHeld()) return false;
  emit pad->refused(
      QCoreApplication::translate("Dialogs", "Nothing opens while enable is held. Let go first."));
  return true;
}

void openDialog(QDialog* dialog) {
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  if (refusesDialog(*dialog->parentWidget())) return dialog->deleteLater();
  // Moves the keyboard focus to the dialog and back, for displays with no window manager.
  QWidget* window = dialog->parentWidget()->window();
  QObject::connect(dialog, &QDialog::finished, window, &QWidget::activateWindow);
  dialog->open();
  dialog->activateWindow();
}

DialogButtons dialogButtons(QDialog& dialog, const QString& accept_text) {
  auto* box = new QDialogButtonBox;  // With a parent now, it would come before the fields for Tab.
  QPushButton* accept = box->addButton(accept_text, QDialogButtonBox::AcceptRole);
  box->addButton(QCoreApplication::translate("Dialogs", "Cancel"), QDialogButtonBox::RejectRole);
  QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  return {box, accept};
}

QInputDialog* question(QWidget& parent, const QString& title, const QString& label,
                       const QString& accept_text) {
  auto* dialog = new QInputDialog(&parent);
  dialog->setWindowTitle(title);
  dialog->setLabelText(label);
  dialog->setOkButtonText(accept_text);
  dialog->setCancelButtonText(QCoreApplication::translate("Dialogs", "Cancel"));
  return dialog;
}

QString typedPath(const QLineEdit& field) {
  QString path = field.text().trimmed();
  return path.startsWith("~/") ? path.replace(0, 1, QDir::homePath()) : path;
}

void askForSession(QWidget& parent, const QString& title, const PathHandler& on_chosen,
                   const QString& first_folder) {
  askForFile(parent, title,
             {QCoreApplication::translate("Dialogs", "Sessions (*.reins)"),
              QCoreApplication::translate("Dialogs", "All files (*)")},
             {}, on_chosen, first_folder);
}

void askForFile(QWidget& parent, const QString& title, const QStringList& filters,
                const QString& suggested_name, const PathHandler& on_chosen, const QString& first_folder) {
  const QString key = "folders/" + title;
  auto* dialog = new QFileDialog(&parent, title, QSettings().value(key, first_folder).toString());
  dialog->setNameFilters(filters);
  dialog->setFileMode(suggested_name.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
  if (!suggested_name.isEmpty()) {
    const auto use_ending = [dialog](const QString& filter) {
      dialog->setDefaultSuffix(filter.section("*.", 1, 1).remove(')').trimmed());
    };
    use_ending(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, use_ending);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggested_name);
  }
  QObject::connect(dialog, &QFileDialog::fileSelected, &parent, [key, on_chosen](const QString& path) {
    QSettings().setValue(key, QFileInfo(path).absolutePath());
    on_chosen(path);
  });
  openDialog(dialog);
}

}  // namespace reins
