#include "ui/review/attempt_list.h"

#include <QHeaderView>
#include <QScrollBar>

#include "core/analysis/selection.h"
#include "ui/review/thumbnails.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"
#include "ui/widgets/wording.h"

namespace reins {

Result<SessionOverview> SessionOverview::read(const std::string& path) {
  REINS_ASSIGN(const Session session, Session::open(path));
  SessionOverview contents{path, session.attempts(), session.runs(), session.damage()};
  std::erase_if(contents.runs, [](const Run& run) { return run.rows.empty(); });
  for (const Attempt& attempt : contents.attempts) {
    contents.why_not_trainable[attempt.id] = whyNotTrainable(session, attempt);
  }
  return contents;
}

AttemptList::AttemptList() {
  setAccessibleName(tr("Attempts"));
  setHeaderLabels({"#", tr("Outcome"), tr("Trainable")});
  setFont(textFont(TypeSize::Small));
  setIconSize(kThumbnailSize);
  setVerticalScrollMode(ScrollPerPixel);
  setRootIsDecorated(false);
  setSelectionMode(ExtendedSelection);
  setColumnWidth(0, kThumbnailSize.width() + 4 * kGrid + 4);
  header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

void AttemptList::setContents(SessionOverview contents) {
  const bool same = contents.path == contents_.path && contents.attempts.size() == contents_.attempts.size();
  const int row = same ? indexOfTopLevelItem(currentItem()) : static_cast<int>(contents.attempts.size()) - 1;
  const int scrolled = verticalScrollBar()->value();
  const QSignalBlocker blocker(this);
  if (contents.path != contents_.path) thumbnails_.clear();
  contents_ = std::move(contents);
  clear();
  for (const Attempt& attempt : contents_.attempts) {
    auto* item = new QTreeWidgetItem(
        this,
        {QString::number(attempt.id),
         (attempt.outcome == Outcome::Success && wasTakenOver(attempt) ? tr("assisted")
                                                                       : Wording::outcome(attempt.outcome)) +
             (attempt.notes.empty() ? "" : " ✎") + "\n" +
             quantityText(toSeconds(attempt.end_ns - attempt.start_ns), 1, "s"),
         trainableText(attempt)});
    item->setSizeHint(0, {0, kThumbnailSize.height() + 3});
    item->setToolTip(2, plainToolTip(describe(attempt)));
  }
  for (const Run& run : contents_.runs) {
    auto* item = new QTreeWidgetItem(this, {tr("All of run %1").arg(run.id)});
    item->setFirstColumnSpanned(true);
    item->setSizeHint(0, {0, 3 * kGrid});
  }
  colour();
  loadThumbnails();
  doItemsLayout();
  if (same) verticalScrollBar()->setValue(scrolled);
  setCurrentItem(topLevelItem(std::max(row, 0)));
}

QString AttemptList::trainableText(const Attempt& attempt) const {
  const std::string& why_not = contents_.why_not_trainable.at(attempt.id);
  if (why_not.empty()) return attempt.trim.isWhole() ? tr("yes") : tr("yes") + "\n" + tr("trimmed");
  return tr("no") + "\n" +
         (attempt.outcome != Outcome::Success ? tr("not a success")
          : attempt.exclusion ? tr("excluded: %1").arg(qString(*attempt.exclusion).simplified())
                              : qString(why_not));
}

void AttemptList::loadThumbnails() {
  std::vector<std::int64_t> missing;
  for (const Attempt& attempt : contents_.attempts) {
    if (attempt.outcome != Outcome::Open && thumbnails_.try_emplace(attempt.id).second)
      missing.push_back(attempt.id);
  }
  showThumbnails();
  if (missing.empty()) return;
  inBackground(
      this, [path = contents_.path, missing] { return thumbnailsOf(path, missing); },
      [this, path = contents_.path](const std::map<std::int64_t, QImage>& pictures) {
        if (path != contents_.path) return;
        for (const auto& [id, picture] : pictures) {
          QIcon& icon = thumbnails_[id] = QIcon(QPixmap::fromImage(picture));
          icon.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);  // Or it would be tinted.
        }
        showThumbnails();
      });
}

void AttemptList::showThumbnails() {
  for (int row = 0; row < static_cast<int>(contents_.attempts.size()); ++row) {
    const auto found = thumbnails_.find(contents_.attempts[row].id);
    if (found != thumbnails_.end()) topLevelItem(row)->setIcon(0, found->second);
  }
}

void AttemptList::step(int rows) {
  if (QTreeWidgetItem* next = topLevelItem(indexOfTopLevelItem(currentItem()) + rows))
    setCurrentItem(next, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void AttemptList::colour() {
  for (int row = 0; row < static_cast<int>(contents_.attempts.size()); ++row) {
    const Attempt& attempt = contents_.attempts[row];
    const bool trainable = contents_.why_not_trainable.at(attempt.id).empty();
    const Tone tone = trainable                             ? Tone::Text
                      : attempt.outcome == Outcome::Success ? Tone::Limiting
                                                            : Tone::Quiet;
    topLevelItem(row)->setForeground(1, theme()[Wording::toneOf(attempt.outcome)]);
    topLevelItem(row)->setForeground(2, theme()[tone]);
  }
}

void AttemptList::resizeEvent(QResizeEvent* event) {
  QTreeWidget::resizeEvent(event);
  scrollToItem(currentItem());
}

void AttemptList::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) colour();
  QTreeWidget::changeEvent(event);
}

const Attempt* AttemptList::currentAttempt() const {
  const auto row = static_cast<std::size_t>(indexOfTopLevelItem(currentItem()));
  return row < contents_.attempts.size() ? &contents_.attempts[row] : nullptr;
}

std::optional<AttemptSpan> AttemptList::currentStretch() const {
  if (const Attempt* attempt = currentAttempt()) return AttemptSpan{contents_.path, attempt->id};
  if (!currentItem()) return std::nullopt;
  return AttemptSpan{contents_.path, 0,
                     contents_.runs[indexOfTopLevelItem(currentItem()) - contents_.attempts.size()].id};
}

std::vector<std::int64_t> AttemptList::selectedAttempts() const {
  std::vector<std::int64_t> ids;
  for (int row = 0; row < static_cast<int>(contents_.attempts.size()); ++row) {
    if (topLevelItem(row)->isSelected()) ids.push_back(contents_.attempts[row].id);
  }
  return ids;
}

QString AttemptList::describe(const Attempt& attempt) const {
  const std::string& why_not = contents_.why_not_trainable.at(attempt.id);
  QStringList lines{tr("Judge: %1. Kind: %2.").arg(Wording::judge(attempt.judge), qString(kindOf(attempt)))};
  if (!why_not.empty()) lines << tr("Not trainable: %1").arg(qString(why_not));
  if (!attempt.faults.empty()) lines << tr("Injected: %1").arg(qString(namesIn(attempt.faults)));
  for (const std::string& note : attempt.notes) lines << "✎ " + qString(note);
  return lines.join('\n');
}

}  // namespace reins
