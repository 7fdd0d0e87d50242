#include "ui/theme/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

#include "ui/theme/painting.h"

namespace reins {

QLabel* plainLabel(const QString& text, Tone tone) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setWordWrap(true);
  label->setProperty("tone", qString(nameOf(tone)));
  return label;
}

QLabel* fieldLabel(const QString& text, Tone tone) {
  QLabel* label = plainLabel(text, tone);
  label->setWordWrap(false);
  return label;
}

QLabel* headingLabel(const QString& text) {
  QLabel* label = fieldLabel(text);
  label->setFont(textFont(TypeSize::Small, QFont::Bold));
  return label;
}

QString plainToolTip(const QString& text) {
  return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QToolButton* toolButton(const QString& icon, const QString& text, const std::function<void()>& on_click) {
  auto* button = new QToolButton;
  button->setText(text);
  button->setAccessibleName(text);
  button->setAutoRaise(true);
  button->setProperty("worded", icon.isEmpty());  // It gets an edge, or it would pass for a label.
  button->setFocusPolicy(Qt::TabFocus);
  button->setPopupMode(QToolButton::InstantPopup);
  if (!icon.isEmpty()) {
    button->setIcon(themedIcon(icon));
    button->setToolTip(text);
  }
  if (on_click) QObject::connect(button, &QToolButton::clicked, button, on_click);
  return button;
}

QTreeWidget* table(const QString& name, const QStringList& columns) {
  auto* tree = new QTreeWidget;
  tree->setAccessibleName(name);
  tree->setHeaderLabels(columns);
  tree->setRootIsDecorated(false);
  tree->setUniformRowHeights(true);
  tree->setFocusPolicy(Qt::TabFocus);
  tree->header()->setSectionsMovable(false);
  return tree;
}

QPushButton* pushButton(const QString& text, const std::function<void()>& on_click) {
  auto* button = new QPushButton(text);
  button->setAutoDefault(false);
  QObject::connect(button, &QPushButton::clicked, button, on_click);
  return button;
}

QLayout* rowOfWidgets(std::initializer_list<QWidget*> widgets) {
  auto* row = new QHBoxLayout;
  for (QWidget* widget : widgets) row->addWidget(widget);
  return row;
}

QString chosenOrTyped(const QComboBox& box) {
  const int listed = box.findText(box.currentText());
  return listed >= 0 ? box.itemData(listed).toString() : box.currentText().trimmed();
}

QScrollArea* scrolling(QScrollArea* area, QWidget* content) {
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  content->setAutoFillBackground(false);
  area->viewport()->setAutoFillBackground(false);
  return area;
}

QFrame* card(QLayout* content) {
  auto* frame = new QFrame;
  frame->setObjectName("card");
  content->setContentsMargins(kGrid + 4, kGrid, kGrid + 4, kGrid);
  content->setSpacing(kGrid);
  frame->setLayout(content);
  return frame;
}

QSplitter* splitter(const QString& name, QWidget* upper, QWidget* lower, int upper_share, int lower_share) {
  auto* result = new QSplitter(Qt::Vertical);
  result->addWidget(upper);
  result->addWidget(lower);
  result->setHandleWidth(kGrid);
  result->setSizes({1000 * upper_share, 1000 * lower_share});
  result->setCollapsible(1, false);
  const QString key = "splitters/" + name;
  result->restoreState(QSettings().value(key).toByteArray());
  QObject::connect(result, &QSplitter::splitterMoved,
                   [result, key] { QSettings().setValue(key, result->saveState()); });
  return result;
}

void setUnavailable(QWidget& control, const QString& why) {
  control.setEnabled(why.isEmpty());
  control.setToolTip(plainToolTip(why.isEmpty() ? control.accessibleName() : why));
}

}  // namespace reins
