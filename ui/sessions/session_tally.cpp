#include "ui/sessions/session_tally.h"

#include "core/analysis/selection.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"

namespace reins {
namespace {

constexpr int kSettleMs = 700;  // A tick is on disk well within this, unless the machine is busy.

struct StoredCount {
  AttemptTally tally;
  QMap<QString, int> by_task;
  bool last_is_open = false;
};

Result<StoredCount> countStored(const std::string& path) {
  REINS_ASSIGN(const Session session, Session::open(path));
  StoredCount count;
  count.tally = tallyOf(session, [&](const Attempt& trainable) { ++count.by_task[qString(trainable.task)]; });
  count.last_is_open = !session.attempts().empty() && session.attempts().back().outcome == Outcome::Open;
  return count;
}

bool sameCounts(const AttemptTally& a, const AttemptTally& b) {
  return a.attempts == b.attempts && a.successes == b.successes && a.trainable == b.trainable;
}

}  // namespace

SessionTally::SessionTally(const Moment& moment, QObject* parent) : QObject(parent), moment_(moment) {
  timer_.setSingleShot(true);
  timer_.setInterval(kSettleMs);
  connect(&timer_, &QTimer::timeout, this, &SessionTally::recount);
}

void SessionTally::observe() {
  const AttemptTally before = std::exchange(live_, moment_.snapshot.tally);
  if (before.successes != live_.successes || before.trainable != live_.trainable) recountSoon();
}

void SessionTally::recount() {
  inBackground(
      this, [path = moment_.status.session_path] { return countStored(path); },
      [this, live = live_, open = moment_.tick().attempt.has_value()](const Result<StoredCount>& count) {
        if (!count) return;
        const bool file_lags = count->tally.attempts != live.attempts || (count->last_is_open && !open);
        if (file_lags || !sameCounts(live, live_)) return recountSoon();
        live_at_count_ = live;
        stored_ = count->tally;
        by_task_ = count->by_task;
      });
}

AttemptTally SessionTally::tally() const {
  AttemptTally tally = live_;
  tally.successes += stored_.successes - live_at_count_.successes;
  tally.trainable += stored_.trainable - live_at_count_.trainable;
  // The causes are the export's own. The core knows less of the cameras, and of no trim.
  tally.causes = stored_.causes;
  tally.stalls = stored_.stalls;
  return tally;
}

}  // namespace reins
