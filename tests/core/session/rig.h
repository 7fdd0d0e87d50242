#pragma once

// Makes sessions quickly: the real gate, judge and recorder, around a drawer that does just as it is told.

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

#include <sys/resource.h>

#include "core/session/recorder.h"
#include "core/session/work.h"
#include "core/telemetry/attempt_judge.h"

namespace reins::test {

/// Korean, quotes, a line break, markup, SQL, and the start of a formula.
inline const std::string kAwkwardText =
    "=\"서랍을 열어라\", it's <b>open</b> &amp;\n</script>'); DROP TABLE ticks; -- \\ 100%";

inline constexpr KeySet kPull{Key::Enable, Key::XPlus};

/// The bundled drawer profile, or the same with the operator as judge.
const Configuration& drawerConfiguration(JudgeKind judge = JudgeKind::Measured);

/// For tests that edit a session as an outside program would. Throws on failure.
void runSql(const std::string& path, const std::string& sql);

/// Changes one cell of a session, and gives its row a valid checksum.
void setCell(const std::string& path, const std::string& table, int id, std::string_view column,
             const Cell& value);

/// Throws the Result's error, which ends the test with its message.
template <class Value>
Value must(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// For the recorder's thread, which has no deadline that a test could hold it to. False after half a minute.
bool waitUntil(const std::function<bool()>& condition);

/// While it lives, this process can write no file beyond a size.
class FullDisk {
 public:
  explicit FullDisk(std::size_t bytes);
  ~FullDisk();
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;

 private:
  rlimit before_{};
};

class Rig {
 public:
  static constexpr Nanos kPeriodNs = 10 * kMillisecond;

  struct Options {
    bool may_continue = false;
    bool virtual_time = true;
    JudgeKind judge = JudgeKind::Measured;
  };

  explicit Rig(const std::string& path) : Rig(path, Options{}) {}
  Rig(const std::string& path, const Options& options);

  /// One tick, after `dt_ns`.
  const Tick& step(Nanos dt_ns = kPeriodNs);
  void hold(KeySet held, Nanos duration_ns);
  void press(Press what);
  void pressWhileHolding(Press what);
  void event(EventKind kind, const std::string& text);

  /// Pulls until the drawer is in its goal, and waits for the success. Then "next attempt".
  void succeed();

  /// Pulls a little, meets a force of 8 N, and resets. Then "next attempt".
  void jam();

  /// Closes the open attempt, as a clean exit does.
  Result<> close();

  Recorder& recorder() { return *recorder_; }
  const AttemptStatus& attempt() const { return status_; }

  KeySet keys;
  double q_m = 0;
  double start_q_m = 0.23;  // After "next attempt". Near the goal, for short sessions.
  double force_n = 1.5;
  double limit_factor = 1;
  bool silent = false;  // No new state arrives.
  Plant plant = Plant::Simulator;
  Driver driver = Driver::Script;
  FaultSet faults;
  std::function<void(Tick&)> before_recording;

 private:
  void observe(Tick& tick);
  void decide(Tick& tick);
  void judge(Tick& tick);

  std::unique_ptr<Recorder> recorder_;
  JudgeKind judge_kind_;
  Gate gate_;
  AttemptJudge judge_;
  AttemptStatus status_;
  Tick last_;
  PressSet presses_;
  double velocity_mps_ = 0;
  bool open_ = false;
  bool awaiting_next_ = false;
  bool closing_ = false;
};

}  // namespace reins::test
