#include "ui/setup/draft_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSet>
#include <QTextBlock>

#include "ui/theme/controls.h"

namespace reins {
namespace {

/// Each line with its table's heading, since one key can be in several tables.
QStringList linesWithTables(const QString& toml) {
  QStringList lines = toml.split('\n');
  QString heading;
  for (QString& line : lines) {
    if (line.startsWith('[')) heading = line;
    if (!line.isEmpty()) line.prepend(heading);
  }
  return lines;
}

std::vector<int> linesNotIn(const QString& text, const QString& other) {
  const QStringList lines = linesWithTables(text), others = linesWithTables(other);
  const QSet<QString> known(others.begin(), others.end());
  std::vector<int> numbers;
  for (int i = 0; i < lines.size(); ++i) {
    if (!known.contains(lines[i])) numbers.push_back(i);
  }
  return numbers;
}

}  // namespace

DraftText::DraftText() : text_(new QPlainTextEdit) {
  text_->setAccessibleName(tr("As a profile file"));
  text_->setReadOnly(true);
  text_->setFrameShape(QFrame::NoFrame);
  text_->setFont(digitFont(TypeSize::Small));
  auto* column = new QVBoxLayout;
  column->addWidget(headingLabel(text_->accessibleName()));
  column->addWidget(text_);
  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins({});
  whole->addWidget(card(column));
}

void DraftText::compare(const QString& draft, const QString& in_force) {
  const std::vector<int> edited = linesNotIn(draft, text_->toPlainText());
  const int scrolled = text_->verticalScrollBar()->value();
  text_->setPlainText(draft);
  text_->verticalScrollBar()->setValue(scrolled);
  const auto at = [this](int line) { return QTextCursor(text_->document()->findBlockByNumber(line)); };
  QColor colour = theme()[Tone::Intent];
  colour.setAlphaF(0.25F);  // So it suits either theme.
  QList<QTextEdit::ExtraSelection> marks;
  for (const int line : linesNotIn(draft, in_force)) {
    QTextEdit::ExtraSelection& mark = marks.emplace_back();
    mark.cursor = at(line);
    mark.format.setBackground(colour);
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
  }
  text_->setExtraSelections(marks);
  if (edited.empty()) return;
  text_->setTextCursor(at(edited.front()));
  text_->centerCursor();
}

}  // namespace reins
