#include "tests/core/session/rig.h"

#include <cmath>
#include <csignal>
#include <thread>

#include <sqlite3.h>

#include "core/analysis/profile_copy.h"
#include "core/profile/profile_file.h"
#include "core/session/checked_rows.h"
#include "core/telemetry/tick_decision.h"

namespace reins::test {
namespace {

constexpr std::size_t kJoints = 8;
constexpr Nanos kStartNs = 1000 * kSecond;
constexpr Nanos kStartUtcNs = 1'700'000'000 * kSecond;

/// Digits that do not repeat, as a real sensor's, so that files have their real size.
double ripple(std::int64_t seq, std::size_t channel) {
  return 1e-6 * std::sin(0.7 * static_cast<double>(seq) + static_cast<double>(channel));
}

Vec3 ripples(std::int64_t seq, std::size_t channel) {
  return {ripple(seq, channel), ripple(seq, channel + 1), ripple(seq, channel + 2)};
}

}  // namespace

const Configuration& drawerConfiguration(JudgeKind judge) {
  const auto make = [](bool measured) {
    Profile profile = must(loadProfile("drawer"));
    if (!measured) profile.goal.reset();
    return must(configurationOf(profile));
  };
  static const Configuration kMeasured = make(true);
  static const Configuration kOperator = make(false);
  return judge == JudgeKind::Measured ? kMeasured : kOperator;
}

void runSql(const std::string& path, const std::string& sql) {
  sqlite3* database = nullptr;
  const bool done = sqlite3_open(path.c_str(), &database) == SQLITE_OK &&
                    sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK;
  const std::string message = sqlite3_errmsg(database);
  sqlite3_close(database);
  if (!done) throw std::runtime_error(message);
}

void setCell(const std::string& path, const std::string& table, int id, std::string_view column,
             const Cell& value) {
  const auto database = must(Database::open(path));
  Statement row = must(database->prepare("SELECT * FROM " + table + " WHERE id = " + std::to_string(id)));
  must(row.step());
  TableLayout layout{table};
  std::vector<Cell> cells;
  for (int i = 0; i < row.columnCount(); ++i) {
    if (row.columnName(i) == "checksum") continue;
    layout.fields.push_back({row.columnName(i)});
    cells.push_back(row.columnName(i) == column ? value : row.cell(i));
  }
  must(must(RowWriter::open(*database, layout)).put(cells));
}

bool waitUntil(const std::function<bool()>& condition) {
  for (const Nanos start_ns = monotonicNowNs(); monotonicNowNs() - start_ns < 30 * kSecond;) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return false;
}

FullDisk::FullDisk(std::size_t bytes) {
  std::signal(SIGXFSZ, SIG_IGN);
  getrlimit(RLIMIT_FSIZE, &before_);
  const rlimit limited{bytes, before_.rlim_max};
  setrlimit(RLIMIT_FSIZE, &limited);
}

FullDisk::~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

Rig::Rig(const std::string& path, const Options& options)
    : recorder_(must(Recorder::open({path, options.may_continue, "test",
                                     ClockAnchor{"rig", kStartNs, kStartUtcNs}, options.virtual_time},
                                    drawerConfiguration(options.judge)))),
      judge_kind_(options.judge),
      status_(recorder_->continuation().latest_attempt) {
  q_m = start_q_m;
  last_.seq = recorder_->continuation().next_seq - 1;
  last_.now_ns = kStartNs;
}

const Tick& Rig::step(Nanos dt_ns) {
  Tick tick{.seq = last_.seq + 1,
            .now_ns = last_.now_ns + dt_ns,
            .dt_ns = dt_ns,
            .configuration = recorder_->continuation().configuration,
            .driver = driver,
            .faults = faults,
            .health = {.link_up = true, .recorder_fault = recorder_->faulted(), .plant = plant}};
  tick.intent = {tick.now_ns - kMillisecond, kStartNs, keys, true, std::exchange(presses_, {})};
  q_m += velocity_mps_ * toSeconds(dt_ns);
  observe(tick);
  decide(tick);
  judge(tick);
  tick.recorded = true;
  last_ = tick;
  if (before_recording) before_recording(tick);
  recorder_->record(tick);
  return last_;
}

void Rig::observe(Tick& tick) {
  Observation& seen = tick.observation;
  if (silent) {
    seen = last_.observation;
    return;
  }
  const std::int64_t seq = tick.seq;
  seen.state = {.stamp_ns = tick.now_ns - 4 * kMillisecond,
                .received_ns = tick.now_ns - kMillisecond,
                .controller_stamp_ns = tick.now_ns - kStartNs,
                .controller_clock_id = 7,
                .number = seq,
                .wrench_T = {Vec3{-force_n, 0, 0} + ripples(seq, 0), ripples(seq, 3)},
                .force_source = ForceSource::Simulated,
                .force_sensor = ShortText("rig contact model")};
  seen.scene.slide = {q_m, velocity_mps_, Contact::Held};
  for (std::size_t i = 0; i < kJoints; ++i) {
    seen.state.position[i] = 0.1 * static_cast<double>(i) * q_m + ripple(seq, i);
    seen.state.velocity[i] = velocity_mps_ + ripple(seq, i + 8);
    seen.state.effort[i] = 1 + ripple(seq, i + 16);
  }
  seen.X_WT = {Vec3{0.4 + q_m, 0, 0.3} + ripples(seq, 6), fromRotationVector(ripples(seq, 9))};
  seen.v_WT_W = {Vec3{velocity_mps_, 0, 0} + ripples(seq, 12), ripples(seq, 15)};
  seen.force_n = norm(seen.state.wrench_T.force);
}

void Rig::decide(Tick& tick) {
  const GateDecision decision = gate_.decide(gateInputOf(tick));
  recordDecision(tick, decision);

  const bool moving = decision.motion == Motion::Jog;
  tick.proposed.v_WT_T.linear.x = 0.02 * direction(keys, Axis::X);
  tick.stillness = !decision.state_fresh ? Stillness::Unknown
                   : moving              ? Stillness::Driving
                   : velocity_mps_ == 0  ? Stillness::Standstill
                                         : Stillness::StillMoving;
  velocity_mps_ = moving ? limit_factor * tick.proposed.v_WT_T.linear.x : 0;
  tick.limit = moving && limit_factor < 1 ? Limit::JointSpeed : Limit::None;
  tick.limit_factor = limit_factor;
  tick.created_ns = tick.now_ns + 20 * kMicrosecond;
  tick.action = {.kind = moving ? CommandKind::JointVelocity : CommandKind::ZeroVelocity,
                 .jog = {{{velocity_mps_, 0, 0}, {}}},
                 .sent_ns = tick.now_ns + 50 * kMicrosecond};
  for (std::size_t i = 0; i < kJoints; ++i) {
    tick.action.joint_velocity[i] = velocity_mps_ * (1 + 0.1 * static_cast<double>(i));
  }
  if (silent) return;
  tick.ack_ns = tick.now_ns + 2 * kMillisecond;
  tick.next_state_stamp_ns = tick.now_ns + kPeriodNs - 4 * kMillisecond;
}

void Rig::judge(Tick& tick) {
  const PressSet presses = tick.intent.presses;
  if (!open_ && !awaiting_next_ && tick.motion == Motion::Jog) {
    const bool retry = status_.id > 0 && status_.outcome != Outcome::Success;
    status_ = {.id = status_.id + 1, .episode = status_.episode + (retry ? 0 : 1), .judge = judge_kind_};
    static const auto kDrawerOpen = loadProfile("drawer").value().criteria();
    judge_ = AttemptJudge(judge_kind_ == JudgeKind::Measured ? kDrawerOpen : nullptr);
    open_ = true;
  }
  const bool verdict = presses.hasAny({Press::VerdictYes, Press::VerdictNo});
  if (open_) {
    tick.attempt = status_.id;
    tick.episode = status_.episode;
    judge_.observe(tick);
    status_.invalid = judge_.invalid();
    open_ = !judge_.result().isFinal() && !verdict && !closing_ && !presses.has(Press::NextAttempt);
    awaiting_next_ = !open_;
    status_.outcome = open_ ? Outcome::Open : judge_.result().outcome();
    status_.confirmed_at_ns = judge_.result().confirmedAtNs();
  }
  if (verdict) {
    const bool yes = presses.has(Press::VerdictYes);
    tick.notices.set(yes ? Notice::VerdictYes : Notice::VerdictNo);
    status_.outcome = afterVerdict(status_.outcome, judge_kind_, yes);
  }
  if (presses.has(Press::NextAttempt)) {
    tick.notices.set(Notice::NextAttempt);
    awaiting_next_ = false;
    q_m = start_q_m;
  }
  tick.latest_attempt = status_;
}

void Rig::hold(KeySet held, Nanos duration_ns) {
  keys = held;
  for (Nanos elapsed_ns = 0; elapsed_ns < duration_ns; elapsed_ns += kPeriodNs) step();
}

void Rig::press(Press what) {
  keys = {};
  pressWhileHolding(what);
}

void Rig::pressWhileHolding(Press what) {
  presses_.set(what);
  step();
}

void Rig::event(EventKind kind, const std::string& text) { recorder_->add({last_.now_ns + 1, kind, text}); }

void Rig::succeed() {
  hold({}, 2 * kPeriodNs);
  keys = kPull;
  while (q_m < 0.2495 && step().reason == Reason::Ok) {
  }
  hold({}, 300 * kMillisecond);
  press(Press::NextAttempt);
}

void Rig::jam() {
  hold({}, 2 * kPeriodNs);
  hold(kPull, 200 * kMillisecond);
  faults = {Fault::Jam};
  const double usual_force_n = std::exchange(force_n, 8);
  hold(keys, 100 * kMillisecond);
  faults = {};
  force_n = usual_force_n;
  hold({}, 2 * kPeriodNs);
  press(Press::Reset);
  press(Press::NextAttempt);
}

Result<> Rig::close() {
  closing_ = true;
  keys = {};
  if (open_) step();
  return recorder_->close();
}

}  // namespace reins::test
