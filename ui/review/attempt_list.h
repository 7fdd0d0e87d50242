#pragma once

#include <QCoreApplication>
#include <QTreeWidget>
#include <map>

#include "ui/review/recording.h"

namespace reins {

/// What a session holds, without its ticks.
struct SessionOverview {
  std::string path;
  std::vector<Attempt> attempts;
  std::vector<Run> runs;
  std::vector<std::string> damage;
  std::map<std::int64_t, std::string> why_not_trainable;  // By attempt. Empty for a trainable one.

  static Result<SessionOverview> read(const std::string& path);
};

/// A session's attempts with a picture, the outcome and whether each is trainable, and then its runs.
class AttemptList : public QTreeWidget {
  Q_DECLARE_TR_FUNCTIONS(AttemptList)

 public:
  AttemptList();

  /// Emits no signal. The current row stays if the session is the same and has no new attempt.
  void setContents(SessionOverview contents);
  const SessionOverview& contents() const { return contents_; }

  std::optional<AttemptSpan> currentStretch() const;
  const Attempt* currentAttempt() const;
  std::vector<std::int64_t> selectedAttempts() const;

  /// Moves the current row up or down.
  void step(int rows);

  /// The details that do not fit in the list.
  QString describe(const Attempt& attempt) const;

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  QString trainableText(const Attempt& attempt) const;
  void colour();
  void showThumbnails();
  void loadThumbnails();

  SessionOverview contents_;
  std::map<std::int64_t, QIcon> thumbnails_;  // By attempt. Null while it is being made, or if it cannot be.
};

}  // namespace reins
