#pragma once

// Dialogs. None blocks the caller, and none opens while enable is held.

#include <QStringList>
#include <functional>

class QDialog;
class QDialogButtonBox;
class QInputDialog;
class QLineEdit;
class QPushButton;
class QWidget;

namespace reins {

/// True while the enable key is held in the widget's window. It then shows the refusal in the strip.
bool refusesDialog(QWidget& widget);

/// Opens the dialog over its parent, unless that is refused, and deletes it afterwards.
void openDialog(QDialog* dialog);

struct DialogButtons {
  QDialogButtonBox* box;
  QPushButton* accept;
};

/// One that accepts the dialog, which Enter presses, and Cancel.
DialogButtons dialogButtons(QDialog& dialog, const QString& accept_text);

/// A dialog with one field. It is not yet open.
QInputDialog* question(QWidget& parent, const QString& title, const QString& label,
                       const QString& accept_text);

/// With the home folder for a leading tilde.
QString typedPath(const QLineEdit& field);

using PathHandler = std::function<void(const QString& path)>;

/// Filters read "PNG (*.png)". With a suggested name it asks where to save, and adds the chosen filter's
/// ending. Without, it asks for a file that exists. It starts where the last one of this title ended.
void askForFile(QWidget& parent, const QString& title, const QStringList& filters,
                const QString& suggested_name, const PathHandler& on_chosen,
                const QString& first_folder = {});
void askForSession(QWidget& parent, const QString& title, const PathHandler& on_chosen,
                   const QString& first_folder = {});

}  // namespace reins
