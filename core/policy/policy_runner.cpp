#include "core/policy/policy_runner.h"

#include <algorithm>

namespace reins {

PolicyRunner::PolicyRunner(const Profile& profile, Attempts& attempts, bool virtual_time, Note note)
    : attempts_(attempts), virtual_time_(virtual_time), note_(std::move(note)), source_(virtual_time) {
  source_.configure(profile);
}

void PolicyRunner::setLinks(PolicyLinks links) {
  keeper_.reset();
  source_.setBarred(false);
  links_ = std::move(links);
  source_.use(links_.empty() ? nullptr : links_[0].get());
  publish(0);
}

void PolicyRunner::startSeries(const SeriesPlan& plan, std::vector<PolicyIdentity> policies) {
  if (inSeries()) return;
  keeper_.emplace(plan, std::move(policies),
                  [this](std::string text) { note_(EventKind::Trial, std::move(text), false); });
  source_.setBarred(true);
  publish(active_);
}

void PolicyRunner::endSeries() {
  if (keeper_) keeper_->endEarly();
}

std::optional<std::int64_t> PolicyRunner::trialScene() const {
  return inSeries() ? std::optional(keeper_->scene()) : std::nullopt;
}

void PolicyRunner::afterTick(const Tick& tick) {
  if (keeper_) followSeries(tick);
  const bool has_work = source_.afterTick(tick);
  if (links_.empty()) return;
  PolicyLink& link = *links_[active_];
  if (virtual_time_ && link.phase() == PolicyPhase::Starting) link.awaitIdle(PolicyLink::kHelloPatienceNs);
  if (virtual_time_ && has_work) link.awaitIdle(source_.virtualPatienceNs());
  for (const auto& each : links_) {
    for (std::string& news : each->takeNews())
      note_(EventKind::Policy, std::move(news), !keeper_ || !keeper_->series().isBlind());
  }
}

void PolicyRunner::followSeries(const Tick& tick) {
  const bool changed = keeper_->follow(tick, source_.isRunning());
  const SeriesPhase phase = keeper_->series().phase;
  if (keeper_->isClosing()) attempts_.close();
  source_.setBarred(inSeries() &&
                    (!keeper_->letsPolicyRun() || (phase == SeriesPhase::Ready && tick.practice)));
  if (!changed) return;
  const std::size_t active = phase == SeriesPhase::Ready ? keeper_->policy() : active_;
  if (phase == SeriesPhase::Ready) {
    PolicyLink& link = *links_[active];
    const std::vector<Trial>& trials = keeper_->series().trials;
    const auto last = std::find_if(trials.rbegin(), trials.rend(),
                                   [&](const Trial& each) { return each.policy == active; });
    // The count is fixed, so a policy that failed gets its other trials all the same.
    if (link.phase() != PolicyPhase::Ready || (last != trials.rend() && last->end == TrialEnd::PolicyFailed))
      link.restart();
    source_.use(&link);
  }
  // The key may still be held when the last trial ends.
  if (phase == SeriesPhase::Over && !links_.empty()) source_.use(links_[0].get());
  publish(phase == SeriesPhase::Over ? 0 : active);
}

void PolicyRunner::publish(std::size_t active) {
  active_ = active;
  for (const auto& link : links_) link->holdMessages(keeper_ && keeper_->series().isBlind());
  PoliciesStatus status{.active = active,
                        .series = keeper_ ? std::make_shared<const Series>(keeper_->series()) : nullptr};
  const std::lock_guard lock(status_mutex_);
  status_ = std::move(status);
}

PoliciesStatus PolicyRunner::status() const {
  const std::lock_guard lock(status_mutex_);
  return status_;
}

}  // namespace reins
