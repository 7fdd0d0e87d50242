#include "core/control/attempts.h"

namespace reins {

void Attempts::update(Tick& tick, bool ending) {
  const bool tidying_up = tick.motion == Motion::Align ||
                          (tick.motion == Motion::Plan && tick.intent.keys.hasAny({Key::Home, Key::Park}));
  const bool working = tick.reason == Reason::Ok && !tidying_up && !tick.health.scene_resetting;
  if (working && !open_ && !awaiting_next_ && !practice_) open(tick.now_ns);

  if (open_) {
    tick.attempt = latest_.id;
    tick.episode = latest_.episode;
    judge(tick);
    tick.progress = judge_.result().progress();
  } else if (goal_) {
    AttemptJudge preview(goal_);  // The conditions show between attempts too, with no hold.
    preview.observe(tick);
    tick.progress = preview.result().progress();
  }
  takeVerdict(tick);

  if (tick.intent.presses.has(Press::NextAttempt)) {
    const bool refused = tick.intent.keys.has(Key::Enable);
    tick.notices.set(refused ? Notice::NextRefusedEnabled : Notice::NextAttempt);
    if (!refused) {
      close();
      awaiting_next_ = false;
    }
  }
  if (ending) close();
  tick.latest_attempt = latest_;
  tick.awaiting_next = awaiting_next_;
  tick.practice = practice_;
}

void Attempts::noteFootage(const Tick& tick, Nanos fresh_since_ns) {
  // A frame counts from its receipt, and is heard of only once it is encoded. So what looks like a gap may
  // turn out to be none. A real one moves `fresh_since_ns` for good.
  if (work_.endNs() == tick.now_ns) camera_gap_ = fresh_since_ns > opened_ns_;
}

AttemptTally Attempts::tally() const {
  AttemptTally tally = earlier_;
  Flaws flaws = work_.flaws();
  flaws.camera_gap = camera_gap_;
  if (begun_) tally.count(latest_.outcome, flaws);
  return tally;
}

void Attempts::open(Nanos now_ns) {
  earlier_ = tally();
  const bool new_episode = latest_.id == 0 || latest_.outcome == Outcome::Success;
  judge_ = AttemptJudge(goal_);
  work_ = {};
  latest_ = {
      .id = latest_.id + 1, .episode = latest_.episode + (new_episode ? 1 : 0), .judge = judge_.kind()};
  begun_ = open_ = true;
  opened_ns_ = now_ns;
  camera_gap_ = false;
}

void Attempts::judge(const Tick& tick) {
  judge_.observe(tick);
  work_.observe(tick, latest_.judge);
  latest_.invalid = judge_.invalid();
  if (judge_.result().isFinal()) close();
}

void Attempts::close() {
  if (!open_) return;
  open_ = false;
  awaiting_next_ = true;
  latest_.outcome = judge_.result().outcome();
  latest_.confirmed_at_ns = judge_.result().confirmedAtNs();
}

void Attempts::takeVerdict(Tick& tick) {
  const bool yes = tick.intent.presses.has(Press::VerdictYes);
  const bool no = tick.intent.presses.has(Press::VerdictNo);
  if (!yes && !no) return;
  if (!begun_ || yes == no) return tick.notices.set(Notice::VerdictRefused);
  tick.notices.set(yes ? Notice::VerdictYes : Notice::VerdictNo);
  close();
  latest_.outcome = afterVerdict(latest_.outcome, latest_.judge, yes);
}

}  // namespace reins
