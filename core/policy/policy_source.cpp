#include "core/policy/policy_source.h"

#include <algorithm>

namespace reins {
namespace {

constexpr Nanos kLongestFadeNs = 100 * kMillisecond;

}  // namespace

void PolicySource::configure(const Profile& profile) {
  settings_ = profile.policy;
  tick_period_ns_ = profile.link.periodNs();
  player_.configure(profile);
}

void PolicySource::use(PolicyLink* link) {
  link_ = link;
  needs_press_ = needs_press_ || running_;
  discard();
}

void PolicySource::discard() {
  running_ = has_asked_ = awaits_reply_ = reply_was_late_ = false;
  player_.clear();
}

std::optional<PolicyWait> PolicySource::obstacle() const {
  if (link_ == nullptr) return PolicyWait::NoPolicy;
  if (barred_) return PolicyWait::NoTrial;
  if (link_->phase() == PolicyPhase::Starting) return PolicyWait::Starting;
  return needs_press_ ? std::optional(PolicyWait::NewPress) : std::nullopt;
}

SourceInput PolicySource::poll(const Tick& tick) {
  record_ = {};
  const bool pressed = tick.intent.keys.has(Key::Policy);
  if (!pressed) {
    needs_press_ = false;
    fault_.reset();
  }
  if (!pressed || !tick.intent.keys.has(Key::Enable) || fault_) {
    discard();
    return {.fault = fault_};
  }
  record_.waits = obstacle();
  if (record_.waits || tick.health.scene_resetting) {
    needs_press_ = record_.waits.has_value();
    discard();
    return {.waits = Reason::PolicyWaiting};
  }

  if (!std::exchange(running_, true)) asked_ns_ = tick.now_ns;
  takeAnswer(tick.now_ns);
  const bool has_step = player_.hasStepAt(tick.now_ns);
  if (const PolicyPhase phase = link_->phase(); phase != PolicyPhase::Ready) {
    fault_ = phase == PolicyPhase::Refused ? Reason::PolicyInvalid : Reason::PolicyLost;
  } else if (!has_step && (awaits_reply_ || link_->isBusy()) &&
             tick.now_ns - asked_ns_ > settings_.max_wait_ns) {
    fault_ = Reason::PolicyStale;
  }
  if (fault_) return {.fault = fault_};
  if (!has_step) {
    record_.waits = reply_was_late_ ? PolicyWait::Late : PolicyWait::Reply;
    return {.waits = Reason::PolicyWaiting};
  }
  player_.record(tick.now_ns, record_);
  return {.asks = Motion::Policy};
}

void PolicySource::takeAnswer(Nanos now_ns) {
  if (!awaits_reply_ || link_->isBusy()) return;
  if (virtual_time_ && now_ns - asked_ns_ < settings_.virtual_delay_ns) return;
  awaits_reply_ = false;
  reply_took_ns_ = now_ns - asked_ns_;
  ActionChunk& answer = link_->answer();
  if (answer.steps.empty() || answer.request != last_id_) {
    fault_ = Reason::PolicyInvalid;
    return;
  }
  reply_was_late_ = answer.endNs() <= now_ns;
  if (reply_was_late_) return;
  // The fade ends before the next chunk can arrive.
  player_.take(answer, now_ns, std::min(kLongestFadeNs, std::max(askIntervalNs(answer), reply_took_ns_)));
}

/// Early enough for a reply that takes half as long again as the last.
Nanos PolicySource::askIntervalNs(const ActionChunk& chunk) const {
  return std::min({settings_.ask_every_ns, chunk.durationNs() / 2,
                   chunk.durationNs() - reply_took_ns_ * 3 / 2 - tick_period_ns_});
}

void PolicySource::follow(const Tick& tick) {
  if (tick.motion == Motion::Policy) {
    taken_over_ = false;
    return;
  }
  if (tick.motion != Motion::None && (tick.driver == Driver::Policy || running_)) taken_over_ = true;
  // Another source that is not ready gives its own reason for the same wait.
  const bool only_waits = tick.motion == Motion::None && tick.reason == tick.source.waits;
  if (!running_ || only_waits) return;
  needs_press_ = true;
  discard();
}

void PolicySource::annotate(Tick& tick) {
  tick.policy = record_;
  tick.policy.intervention = taken_over_;
  if (tick.attempt && std::exchange(attempt_, *tick.attempt) != *tick.attempt) attempt_drivers_ = {};
  if (tick.attempt) attempt_drivers_.set(tick.driver);
  tick.policy.assisted = attempt_drivers_.has(Driver::Policy) && attempt_drivers_ != EnumSet{Driver::Policy};
  if (tick.notices.has(Notice::NextAttempt)) taken_over_ = false;
}

bool PolicySource::afterTick(const Tick& tick) {
  player_.noteSent(tick);
  if (!running_) return false;
  const bool due =
      !player_.hasStepAt(tick.now_ns) || tick.now_ns - asked_ns_ >= askIntervalNs(player_.chunk());
  if (due && !awaits_reply_ && !link_->isBusy()) {
    link_->show(tick, ++last_id_, !std::exchange(has_asked_, true));
    awaits_reply_ = true;
    asked_ns_ = tick.now_ns;
    return true;
  }
  if (!has_asked_ || !link_->wantsHistory()) return false;
  link_->show(tick, 0, false);
  return !link_->isBusy();
}

}  // namespace reins
