#pragma once

#include <QCoreApplication>
#include <QWidget>

class QPlainTextEdit;

namespace reins {

/// The draft as a profile file, with the lines marked that differ from the settings in force.
class DraftText : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(DraftText)

 public:
  DraftText();

  /// Scrolls to the line that has changed since the last call.
  void compare(const QString& draft, const QString& in_force);

 private:
  QPlainTextEdit* text_;
};

}  // namespace reins
