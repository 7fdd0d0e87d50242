// The real window on the real core and simulator, on whatever display there is. docs/performance.md has
// the method. Usage: console_bench hold|idle|scrub|collect [SECONDS] [ROBOT]
// With ALL_PLOTS set in the environment, every plot is switched on.

#include <QApplication>
#include <QEventLoop>
#include <QKeyEvent>
#include <QProcess>
#include <QScreen>
#include <cstdio>
#include <ctime>
#include <random>

#include "core/analysis/profile_copy.h"
#include "core/base/priority.h"
#include "core/profile/profile_file.h"
#include "core/runtime/backend.h"
#include "tests/bench/console/real_keys.h"
#include "tests/bench/spread.h"
#include "tests/bench/thread_clock.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "ui/console/console_window.h"
#include "ui/input/control_pad.h"
#include "ui/plots/plot_panel.h"
#include "ui/review/player.h"
#include "ui/review/review_page.h"
#include "ui/scene/scene_view.h"
#include "ui/scene/simulated_camera.h"

using namespace reins;
using namespace reins::test;

namespace {

void wait(double seconds) {
  QEventLoop loop;
  QTimer::singleShot(qRound(1000 * seconds), Qt::PreciseTimer, &loop, &QEventLoop::quit);
  loop.exec();
}

double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

PlotPanel& livePlots(const ConsoleWindow& window) {
  const auto panels = window.findChildren<PlotPanel*>();
  return **std::ranges::find_if(panels, [&](const PlotPanel* panel) { return panel->isVisibleTo(&window); });
}

/// Counts the frames of the plots, and times every heartbeat.
struct Probe : QObject {
  explicit Probe(ConsoleWindow& window) {
    for (QObject* child : livePlots(window).findChildren<QWidget*>()) {
      if (child->inherits("QCustomPlot")) child->installEventFilter(this);
    }
    connect(window.pad().findChild<QTimer*>(), &QTimer::timeout, this, [this] {
      const Nanos now_ns = monotonicNowNs();
      gaps_ms.push_back(toMilliseconds(now_ns - std::exchange(last_ns, now_ns)));
    });
  }

  bool eventFilter(QObject*, QEvent* event) override {
    frames += event->type() == QEvent::Paint ? 1 : 0;
    return false;
  }

  Nanos last_ns = monotonicNowNs();
  std::vector<double> gaps_ms;
  int frames = 0;
};

/// Back and forth with enable held. Where a stall of the machine closes the gate, it re-arms as an operator
/// would.
void drive(const ConsoleWindow& window, double seconds) {
  unsigned held = 0;
  const auto let_go = [&] {
    releaseKeys({kPullKey, kPushKey, kEnableKey});
    wait(0.15);
    held = 0;
  };
  for (const Nanos end_ns = monotonicNowNs() + fromSeconds(seconds); monotonicNowNs() < end_ns; wait(0.2)) {
    const Tick& tick = window.moment().tick();
    // Without a drawer, the clock says when to turn back: each second.
    const double by_clock_m = tick.now_ns / kSecond % 2 == 0 ? 0 : 1;
    const double q_m = window.profile().drawer ? tick.observation.scene.slide.q_m : by_clock_m;
    if (tick.rearm_latched) let_go();
    const unsigned wanted = q_m > 0.2 ? kPushKey : held == 0 || q_m < 0.03 ? kPullKey : held;
    if (wanted == held) continue;
    if (held != 0) releaseKeys({held});
    pressKeys({kEnableKey, held = wanted});
  }
  let_go();
}

void hold(ConsoleWindow& window, double seconds) {
  Probe probe(window);
  const auto count = [&](Reason reason) { return window.feed().snapshot().counters[reason]; };
  const auto stale = count(Reason::InputStale).entries, moving = count(Reason::Ok).ticks,
             pictures = window.sceneView().pictures();
  const double cpu_s = cpuSeconds();
  const Nanos start_ns = monotonicNowNs();
  std::vector<double> thread_shares;
  QTimer sampler;
  sampler.callOnTimeout([&, last_s = test::threadCpuSeconds(), last_ns = start_ns]() mutable {
    const double used_s = test::threadCpuSeconds();
    const Nanos now_ns = monotonicNowNs();
    thread_shares.push_back(100 * (used_s - std::exchange(last_s, used_s)) /
                            toSeconds(now_ns - std::exchange(last_ns, now_ns)));
  });
  sampler.start(std::min(10'000, qRound(500 * seconds)));
  drive(window, seconds);
  Spread(thread_shares).print("the window's thread, in spans of 10 s", "% of a core");
  const double took_s = toSeconds(monotonicNowNs() - start_ns);
  Spread(probe.gaps_ms).print("heartbeat gaps", "ms");
  std::printf(
      "plots %.1f and 3D %.1f frames a second, INPUT_STALE %ld, moving %.1f of %.1f s, %.0f %% of a core\n",
      probe.frames / took_s, static_cast<double>(window.sceneView().pictures() - pictures) / took_s,
      count(Reason::InputStale).entries - stale, static_cast<double>(count(Reason::Ok).ticks - moving) / 100,
      took_s, 100 * (cpuSeconds() - cpu_s) / took_s);
}

/// Waits in the window's event loop, for a minute at most.
template <class Condition>
void waitFor(const ConsoleWindow& window, Condition holds) {
  for (int i = 0; i < 600 && !holds(window.feed().snapshot().tick); ++i) wait(0.1);
}

/// The demonstrator does the task ten times under held keys, beside four programs that never rest.
void collect(ConsoleWindow& window, Backend& backend) {
  constexpr int kAttempts = 10;
  std::array<QProcess, 4> busy;
  for (QProcess& program : busy) program.start("sha256sum", {"/dev/zero"});
  Probe probe(window);
  for (int seed = 1; seed <= kAttempts; ++seed) {
    if (!backend.demonstrate(seed)) std::exit(1);
    wait(0.5);
    int presses = 0;
    do {
      pressKeys({kEnableKey, kPlanKey});
      wait(0.3);
      waitFor(window, [](const Tick& tick) { return tick.awaiting_next || tick.rearm_latched; });
      releaseKeys({kPlanKey, kEnableKey});
      wait(1);
    } while (!backend.snapshot().tick.awaiting_next && ++presses < 10);
    pressKeys({kNextKey});
    releaseKeys({kNextKey});
    wait(0.5);
    waitFor(window, [](const Tick& tick) { return !tick.awaiting_next && !tick.health.scene_resetting; });
  }
  for (QProcess& program : busy) program.close();
  const Snapshot last = backend.snapshot();
  Spread(probe.gaps_ms).print("heartbeat gaps", "ms");
  for (const CameraStatus& camera : backend.status().cameras)
    std::printf("%s dropped %ld frames\n", camera.info.name.c_str(), camera.dropped);
  std::printf("%ld attempts, %ld successes, %ld trainable. INPUT_STALE %ld, STATE_STALE %ld\n",
              last.tally.attempts, last.tally.successes, last.tally.trainable,
              last.counters[Reason::InputStale].entries, last.counters[Reason::StateStale].entries);
}

/// The peer: what this machine does to a 10 ms timer with no window to draw.
void bareTimer(double seconds) {
  std::vector<double> gaps_ms;
  Nanos last_ns = monotonicNowNs();
  QTimer timer;
  timer.setTimerType(Qt::PreciseTimer);
  timer.callOnTimeout([&] {
    const Nanos now_ns = monotonicNowNs();
    gaps_ms.push_back(toMilliseconds(now_ns - std::exchange(last_ns, now_ns)));
  });
  timer.start(10);
  wait(seconds);
  Spread(gaps_ms).print("a bare timer's gaps", "ms");
}

/// One attempt of this length, of ticks copied from the live arm and varied.
void writeLongSession(const std::string& path, const Profile& profile, Tick tick, double seconds) {
  const auto recorder =
      Recorder::open({.path = path, .virtual_time = true}, configurationOf(profile).value()).value();
  tick.configuration = recorder->continuation().configuration;
  tick.attempt = tick.episode = tick.latest_attempt.id = tick.latest_attempt.episode = 1;
  tick.recorded = true;
  for (tick.seq = 0; tick.seq < std::llround(100 * seconds); ++tick.seq) {
    const double t = static_cast<double>(tick.seq) / 100;
    tick.now_ns += 10 * kMillisecond;
    tick.observation.state.stamp_ns = tick.intent.stamp_ns = tick.now_ns - 10 * kMillisecond;
    tick.observation.state.position[0] = std::sin(t);
    tick.observation.force_n = 2 + std::sin(t);
    tick.observation.v_WT_W.linear.x = tick.action.jog.v_WT_T.linear.x = 0.02 * std::sin(t / 3);
    tick.reason = tick.seq % 700 < 600 ? Reason::Ok : Reason::Idle;
    recorder->record(tick);
  }
  if (!recorder->close()) std::exit(1);
}

void scrub(ConsoleWindow& window, const std::string& path, double seconds) {
  writeLongSession(path, window.profile(), window.moment().tick(), seconds);
  const Nanos start_ns = monotonicNowNs();
  window.review().open(path);
  window.showPage(&window.review());
  Player& player = window.review().player();
  while (!player.recording()) wait(0.01);
  std::printf("%.0f s of ticks opened in %.1f s\n", player.recording()->lengthS(),
              toSeconds(monotonicNowNs() - start_ns));
  wait(1);
  const SceneView& view = player.sceneView();
  std::mt19937 random(1);
  std::vector<double> answers_ms;
  for (int i = 0; i < 300; ++i) {
    const auto pictures = view.pictures();
    const Nanos asked_ns = monotonicNowNs();
    player.seek(std::uniform_real_distribution(0.0, seconds)(random));
    while (view.pictures() == pictures && monotonicNowNs() - asked_ns < kSecond) {
      QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    answers_ms.push_back(toMilliseconds(monotonicNowNs() - asked_ns));
  }
  Spread(answers_ms).print("from a seek to every view painted", "ms");
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that cannot start may as well abort.
int main(int argc, char** argv) {
  isolateUserFolders();
  const QApplication application(argc, argv);
  const QStringList arguments = QApplication::arguments();
  const QString mode = arguments.value(1, "hold");
  const double seconds = arguments.value(2, mode == "scrub" ? "3600" : "60").toDouble();
  raisePriorityOfAllThreads();  // As the console does.
  if (mode == "hold") bareTimer(seconds / 6);

  const ScratchFolder folder;
  const auto backend = startLive({.profile = loadProfile(arguments.value(3, "drawer").toStdString()).value(),
                                  .simulator_program = programPath(),
                                  .session = {.path = folder.path("bench.reins")},
                                  .make_painter = makeScenePainter})
                           .value();
  ConsoleWindow window(*backend, *backend, backend->profile());
  if (qEnvironmentVariableIsSet("ALL_PLOTS")) {
    QStringList ids;
    for (const Lane& lane : Lanes::of(window.profile())) ids << lane.id;
    livePlots(window).chooseLanes(ids);
  }
  window.resize(window.screen()->size());
  window.warmUp();
  window.show();
  wait(3);
  if (mode == "hold") hold(window, seconds);
  if (mode == "collect") collect(window, *backend);
  if (mode == "scrub") scrub(window, folder.path("long.reins"), seconds);
  if (mode == "idle") {
    const double cpu_s = cpuSeconds();
    wait(seconds);
    std::printf("idle: %.1f %% of a core\n", 100 * (cpuSeconds() - cpu_s) / seconds);
  }
  return backend->finish() ? 0 : 1;
}
