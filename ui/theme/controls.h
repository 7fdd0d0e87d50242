#pragma once

// Ordinary controls, made the way this program wants them.

#include <QString>
#include <functional>

#include "ui/theme/theme.h"

class QComboBox;
class QFrame;
class QLabel;
class QLayout;
class QPushButton;
class QScrollArea;
class QSplitter;
class QToolButton;
class QTreeWidget;
class QWidget;

namespace reins {

/// Wraps, and never reads its text as HTML. The tone is Text, Quiet or Fault.
QLabel* plainLabel(const QString& text = {}, Tone tone = Tone::Text);

/// These stay on one line.
QLabel* fieldLabel(const QString& text, Tone tone = Tone::Quiet);
QLabel* headingLabel(const QString& text);

/// For a tool tip, which would otherwise read a user's text as HTML.
QString plainToolTip(const QString& text);

/// These do not take the keyboard focus from the control pad. Without an icon, the button shows its text.
QToolButton* toolButton(const QString& icon, const QString& text, const std::function<void()>& on_click = {});
QTreeWidget* table(const QString& name, const QStringList& columns);

QPushButton* pushButton(const QString& text, const std::function<void()>& on_click);
QLayout* rowOfWidgets(std::initializer_list<QWidget*> widgets);

/// Of an editable list: the data of the entry that it shows, or else what was typed.
QString chosenOrTyped(const QComboBox& box);

/// Gives the area that content, at its own width, with no frame, background or focus. Returns the area.
QScrollArea* scrolling(QScrollArea* area, QWidget* content);

/// A panel around a layout.
QFrame* card(QLayout* content);

/// One widget over another, in these shares of the height until the operator drags it. That is remembered.
QSplitter* splitter(const QString& name, QWidget* upper, QWidget* lower, int upper_share, int lower_share);

/// A control that is disabled says why. An empty `why` enables it.
void setUnavailable(QWidget& control, const QString& why);

}  // namespace reins
