#include "ui/review/recording.h"

#include <algorithm>

#include "core/analysis/profile_copy.h"
#include "core/telemetry/attempt_judge.h"

namespace reins {
namespace {

constexpr Nanos kAftermathNs = 2 * kSecond;
constexpr std::int64_t kAckLookBack = 5;
constexpr double kTrailSpacingM = 0.002;
constexpr std::ptrdiff_t kTrailPoints = 600;

}  // namespace

Result<std::shared_ptr<Recording>> Recording::load(const AttemptSpan& stretch,
                                                   std::shared_ptr<const Setting> known) {
  auto recording = std::make_shared<Recording>();
  recording->stretch_ = stretch;
  recording->setting_ = std::move(known);
  REINS_ASSIGN(recording->session_, Session::open(stretch.path));
  REINS_TRY(recording->chooseRows());
  REINS_TRY(recording->loadSetting());
  REINS_TRY(recording->readTicks());
  recording->cameras_.load(*recording->session_, recording->rows_.first, recording->history_->firstNs(),
                           recording->history_->lastNs());
  recording->findStops();
  recording->rest();
  return recording;
}

Result<> Recording::chooseRows() {
  const Attempt* attempt = session_->findAttempt(stretch_.attempt);
  const Run* run = session_->findRun(attempt ? attempt->run : stretch_.run);
  if (run) rows_ = attempt ? attempt->rows : run->rows;
  if (!run || rows_.empty()) return failed(tr("The session holds no ticks of this.").toStdString());
  if (attempt) {
    RowRange after{rows_.last, run->rows.last};
    const Attempt* next = session_->findAttempt(attempt->id + 1);
    if (next && next->run == run->id && !next->rows.empty()) after.last = next->rows.first - 1;
    REINS_ASSIGN(rows_.last, session_->rowAt(attempt->end_ns + kAftermathNs, after));
  }
  if (rows_.size() <= kMaxTicks) return {};
  return failed(
      tr("This has over %1 ticks, which is too many to show at once. Choose an attempt, or export it.")
          .arg(kMaxTicks)
          .toStdString());
}

Result<> Recording::loadSetting() {
  REINS_ASSIGN(const Tick first, session_->tick(rows_.first));
  const auto prints = std::ranges::find(session_->configurations(), first.configuration, &Fingerprints::id);
  const std::string key =
      prints == session_->configurations().end() ? "" : prints->urdf + prints->meshes + prints->profile;
  if (setting_ && setting_->key == key) return {};
  auto setting = std::make_shared<Setting>();
  setting->key = key;
  REINS_ASSIGN(const Configuration configuration, session_->configuration(first.configuration));
  REINS_ASSIGN(setting->profile, profileOf(configuration, setting->meshes.path().toStdString()));
  setting_ = std::move(setting);
  return {};
}

Result<> Recording::readTicks() {
  history_.emplace(profile(), rows_.size());
  derived_.reserve(rows_.size());
  AttemptJudge judge;
  std::optional<std::int64_t> attempt;
  std::deque<Nanos> acks_ns;  // Acknowledgements that were still outstanding at this tick.
  Nanos last_ack_ns = 0;
  REINS_ASSIGN(const auto earlier,
               session_->ticks({std::max<std::int64_t>(1, rows_.first - kAckLookBack), rows_.first - 1}));
  REINS_ASSIGN(const Tick first, session_->tick(rows_.first));
  for (const Tick& tick : earlier) {
    if (tick.ack_ns && std::abs(first.now_ns - *tick.ack_ns) < kSecond) acks_ns.push_back(*tick.ack_ns);
  }
  bool moved_on = false;  // Ticks after "next attempt" show the scene's reset, and are left out.
  return session_->forEachTick(rows_, [&](const Tick& tick, std::int64_t) -> Result<> {
    if (moved_on && tick.attempt != stretch_.attempt) return {};
    moved_on = stretch_.attempt > 0 && tick.notices.has(Notice::NextAttempt);
    history_->append(tick);
    if (std::exchange(attempt, tick.attempt) != tick.attempt) judge = AttemptJudge(profile().criteria());
    if (attempt) judge.observe(tick);
    for (; !acks_ns.empty() && acks_ns.front() <= tick.now_ns; acks_ns.pop_front())
      last_ack_ns = acks_ns.front();
    if (tick.ack_ns) acks_ns.push_back(*tick.ack_ns);
    derived_.push_back({tick.now_ns, last_ack_ns, judge.result().progress().held_ns});

    const Vec3 p_W = tick.observation.fresh ? tick.observation.X_WT.position : kUnknownVec3;
    const Vec3 last_W = trail_.empty() ? kUnknownVec3 : trail_.back().second;
    if (isFinite(p_W) != isFinite(last_W) || norm(p_W - last_W) > kTrailSpacingM)
      trail_.emplace_back(tick.now_ns, p_W);
    return {};
  });
}

void Recording::findStops() {
  Reason before = Reason::InputReleased;
  for (const ReasonRun& run : history_->reasons()) {
    if ((allowsMotion(before) && !allowsMotion(run.reason)) || kInvalidReasons.has(run.reason)) {
      stops_s_.push_back(toSeconds(run.from_ns - history_->firstNs()));
    }
    before = run.reason;
  }
}

PlotSource Recording::plotSource() const {
  return {&*history_, history_->firstNs(),
          stretch_.attempt > 0 ? "#" + QString::number(stretch_.attempt) : tr("Gate")};
}

std::vector<Vec3> Recording::trailUpTo(double time_s) const {
  const auto end = std::ranges::upper_bound(trail_, history_->firstNs() + fromSeconds(time_s), {},
                                            &std::pair<Nanos, Vec3>::first);
  std::vector<Vec3> points_W;
  for (auto i = end - std::min(kTrailPoints, end - trail_.begin()); i != end; ++i)
    points_W.push_back(i->second);
  return points_W;
}

Result<Moment> Recording::momentAt(double time_s) {
  if (!session_) {
    REINS_ASSIGN(session_, Session::open(stretch_.path));
  }
  const auto after =
      std::ranges::upper_bound(derived_, history_->firstNs() + fromSeconds(time_s), {}, &Derived::now_ns);
  const std::ptrdiff_t index = std::max<std::ptrdiff_t>(after - derived_.begin(), 1) - 1;
  const Derived& derived = derived_[index];
  // In a gap of the recording, the previous tick is shown as stale.
  Moment moment{
      .now_ns = std::max(derived.now_ns, history_->firstNs() + fromSeconds(std::min(time_s, lengthS()))),
      .status = {.session_path = stretch_.path}};
  moment.status.cameras = cameras_.at(*session_, moment.now_ns);
  // In the order in which Drive showed them.
  std::ranges::stable_sort(moment.status.cameras, {}, [this](const CameraStatus& camera) {
    return std::ranges::find(profile().cameras, camera.info.name, &CameraSettings::name);
  });
  Tick& tick = moment.snapshot.tick;
  REINS_ASSIGN(tick, session_->tick(rows_.first + index));
  if (derived.last_ack_ns != 0) moment.snapshot.last_ack_ns = derived.last_ack_ns;
  tick.progress.held_ns = derived.held_ns;
  if (const Attempt* attempt = session_->findAttempt(tick.attempt.value_or(stretch_.attempt))) {
    moment.status.task = attempt->task;
    tick.awaiting_next = tick.now_ns >= attempt->end_ns && attempt->outcome != Outcome::Open;
    tick.latest_attempt = {attempt->id, attempt->episode,
                           tick.awaiting_next ? attempt->outcome : Outcome::Open, attempt->judge};
  }
  return moment;
}

}  // namespace reins
