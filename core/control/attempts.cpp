#include "core/control/attempts.h"

namespace reins {

void Attempts::update(Tick& tick, bool ending) {
  const bool going_home = tick.motion == Motion::Plan && tick.intent.keys.has(Key::Home);
  const bool working = tick.reason == Reason::Ok && !going_home && !tick.health.scene_resetting;
  if (working && !open_ && !awaiting_next_ && !practice_) open(tick.now_ns);

  if (open_) {
    tick.attempt = latest_.id;
    tick.episode = latest_.episode;
    judge(tick);
    tick.progress = judge_.progress();
  } else if (goal_) {
    Judge preview(*goal_);  // The conditions show between attempts too, with no hold.
    preview.observe(goalObservationOf(tick));
    tick.progress = preview.progress();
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
  if (tick.attempt && fresh_since_ns > opened_ns_) camera_gap_ = true;
}

AttemptTally Attempts::tally() const {
  AttemptTally tally = earlier_;
  if (!begun_) return tally;
  ++tally.attempts;
  if (latest_.outcome != Outcome::Success) return tally;
  ++tally.successes;
  ReasonSet causes = latest_.invalid;
  if (camera_gap_) causes.set(Reason::CameraLost);
  if (causes.empty()) ++tally.trainable;
  tally.causes = tally.causes | causes;
  return tally;
}

void Attempts::open(Nanos now_ns) {
  earlier_ = tally();
  const bool new_episode = latest_.id == 0 || latest_.outcome == Outcome::Success;
  latest_ = {.id = latest_.id + 1,
             .episode = latest_.episode + (new_episode ? 1 : 0),
             .judge = goal_ ? JudgeKind::Measured : JudgeKind::Operator};
  judge_ = Judge(goal_.value_or(Goal{}), Judge::Start::OutsideGoal);
  begun_ = open_ = true;
  opened_ns_ = now_ns;
  camera_gap_ = false;
}

void Attempts::judge(const Tick& tick) {
  latest_.invalid = latest_.invalid | (tick.reasons & kInvalidReasons);
  if (tick.reasons.hasAny(kAbortReasons)) judge_.abort();
  if (latest_.judge == JudgeKind::Measured) judge_.observe(goalObservationOf(tick));
  if (judge_.isFinal()) close();
}

void Attempts::close() {
  if (!open_) return;
  open_ = false;
  awaiting_next_ = true;
  latest_.outcome = judge_.outcome();
  latest_.confirmed_at_ns = judge_.confirmedAtNs();
}

void Attempts::takeVerdict(Tick& tick) {
  const bool yes = tick.intent.presses.has(Press::VerdictYes);
  const bool no = tick.intent.presses.has(Press::VerdictNo);
  if (!yes && !no) return;
  if (!begun_ || yes == no) return tick.notices.set(Notice::VerdictRefused);
  tick.notices.set(yes ? Notice::VerdictYes : Notice::VerdictNo);
  close();
  // A measured outcome stands whatever the operator says, and so does an abort.
  if (latest_.judge == JudgeKind::Operator && latest_.outcome != Outcome::Aborted) {
    latest_.outcome = yes ? Outcome::Success : Outcome::Incomplete;
  }
}

}  // namespace reins
