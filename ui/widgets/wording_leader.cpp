// The operator's words on a leader arm.

#include <QtMath>

#include "ui/theme/painting.h"
#include "ui/widgets/wording.h"

namespace reins {

QString Wording::leaderCause(const Tick& tick, const Status& status) const {
  const LeaderState& leader = tick.leader;
  if (tick.reason == Reason::LeaderJumped)
    return tr("A joint of the leader leapt faster than a hand can move it.");
  if (tick.reason == Reason::LeaderNotAligned || leader.phase == LeaderPhase::Apart) {
    if (leader.gap_rad <= leader_engage_rad_)
      return tr("The arm has been moved some other way, and no longer follows the leader.");
    return tr("%1 is %2° from the leader, and the limit is %3°.")
        .arg(qString(leader.farthest_joint.view()), quantityText(qRadiansToDegrees(leader.gap_rad), 0, ""),
             quantityText(qRadiansToDegrees(leader_engage_rad_), 0, ""));
  }
  if (!status.leader_problem.empty()) return qString(status.leader_problem);
  if (tick.reason == Reason::LeaderStale)
    return tr("The leader did not answer for %1.").arg(ageText(leader_age_ns_));
  return leader.sample.plant ? tr("An emulated leader may not drive a real arm.")
                             : tr("The leader was not connected.");
}

void Wording::addLeader(const Tick& tick, Explanation& words) const {
  const QString enable = key(Key::Enable);
  const QString aligning =
      tr("Hold %1 and %2 to bring the arm over, or move the leader to it.").arg(enable, key(Key::Align));
  const LeaderPhase phase = tick.leader.phase;
  const bool awaits_next = tick.awaiting_next && !tick.practice;
  if (tick.reason == Reason::LeaderLost || tick.reason == Reason::LeaderStale) {
    words.remedy = tr("Check the leader's cable and power, or choose none under Set-up > Devices.");
  } else if (tick.reason == Reason::LeaderJumped) {
    words.remedy = tr("Check the leader's gears. Release every key, then hold %1 again.").arg(enable);
  } else if (tick.motion == Motion::Align) {
    words.title = tr("Aligning");
    words.tone = Tone::Intent;
    const bool there = tick.leader.gap_rad <= leader_engage_rad_ || isBlocked(tick);
    words.remedy =
        there ? tr("Let go of %1, and move the leader.").arg(key(Key::Align)) : tr("Let go to stop.");
  } else if (tick.motion == Motion::Leader) {
    if (isBlocked(tick)) words.remedy = tr("Move the leader away from it.");
    if (words.tone == Tone::Intent) words.title = tr("Following the leader");
    if (words.tone == Tone::Intent && has_gripper_ && !tick.leader.has_grip)
      words.cause = tr("The grip stays as it is until the trigger meets it.");
  } else if (tick.reason == Reason::LeaderNotAligned) {
    words.remedy = aligning;
  } else if ((tick.reason == Reason::InputReleased || tick.reason == Reason::Idle) && !awaits_next) {
    if (phase == LeaderPhase::Apart) words.cause = leaderCause(tick, {});
    if (phase == LeaderPhase::Apart) words.remedy = aligning;
    if (phase == LeaderPhase::Ready) words.remedy = tr("Hold %1, and move the leader.").arg(enable);
  }
}

}  // namespace reins
