#include <QApplication>
#include <QSocketNotifier>
#include <cerrno>
#include <filesystem>

#include "app/commands.h"
#include "app/display_loss.h"
#include "app/drive_arguments.h"
#include "app/termination.h"
#include "core/base/priority.h"
#include "core/control/complete_profile.h"
#include "core/profile/profile_file.h"
#include "core/text/files.h"
#include "core/text/log.h"
#include "ui/console/console_window.h"
#include "ui/setup/camera_menus.h"

namespace reins {
namespace {

constexpr Nanos kFirstStateWaitNs = 2 * kSecond;

bool hasDisplay() {
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// Waits for the arm before the window shows. Otherwise a quick first key press would need a re-arm.
void awaitFirstState(Backend& backend) {
  const Nanos deadline_ns = backend.nowNs() + kFirstStateWaitNs;
  while (!backend.snapshot().tick.observation.fresh && backend.nowNs() < deadline_ns &&
         !terminationRequested()) {
    backend.waitUntil(backend.nowNs() + 10 * kMillisecond);
  }
}

std::string lastProfilePath() { return userStateFolder() + "/last-profile.toml"; }

/// The port is no part of a profile, so coming back to this never connects to an arm.
void rememberProfile(const Backend& backend) {
  Profile profile = backend.profile();
  profile.task = backend.status().task.value_or(profile.task);
  if (const Result<> written = writeFileAtomically(lastProfilePath(), formatProfile(profile)); !written)
    logWarning(written.error().message);
}

/// A running core, and what its window should say first.
struct StartedConsole {
  std::unique_ptr<Backend> backend;
  BackendOptions options;
  ConsoleHost::Start start = ConsoleHost::Start::AsAsked;
  std::string problem;
};

/// Shows the window until it is closed. Returns the next session's options, if the operator asked for one.
std::optional<BackendOptions> showWindow(const StartedConsole& console) {
  Backend& backend = *console.backend;
  std::optional<BackendOptions> next;
  const auto continue_session = [&](const Profile& profile, const PortChoice& port, const std::string& path) {
    next = console.options;
    next->profile = profile;
    next->port = port;
    next->session.path = path;
    next->needed_cameras.clear();
    next->policies.clear();  // That session may be of another robot.
    QApplication::closeAllWindows();
  };
  const auto start_over = [&](const Profile& profile, const PortChoice& port) {
    continue_session(profile, port, {});
  };
  const auto in_force = [&](const Profile&) {
    rememberProfile(backend);
    return backend.profile();
  };
  rememberProfile(backend);
  ConsoleWindow window(backend, backend, backend.profile(),
                       {.complete = completeProfile,
                        .start_over = start_over,
                        .in_force = in_force,
                        .continue_session = continue_session,
                        .start = console.start});
  window.warmUp();
  const DisplayLossGuard guard(backend);
  awaitFirstState(backend);
  window.show();
  if (!console.problem.empty()) window.say(QString::fromStdString(console.problem), Tone::Fault);
  QApplication::exec();
  window.close();
  rememberProfile(backend);
  return next;
}

Result<StartedConsole> startConsole(const BackendOptions& options, ConsoleHost::Start start) {
  REINS_ASSIGN(auto backend, startLive(options));
  return StartedConsole{std::move(backend), options, start};
}

/// Falls back on the options' own robot, and then says why.
Result<StartedConsole> startAsLastTime(const BackendOptions& options) {
  if (std::error_code ignored; !std::filesystem::exists(lastProfilePath(), ignored))
    return startConsole(options, ConsoleHost::Start::FirstTime);
  auto resumed = loadProfile(lastProfilePath()).and_then([&](Profile profile) {
    BackendOptions last = options;
    last.profile = std::move(profile);
    return startConsole(last, ConsoleHost::Start::AsLastTime);
  });
  if (resumed) return resumed;
  // Kept, since the robot's files may only be on a disk that is not plugged in.
  const std::string kept = userStateFolder() + "/unopened-profile.toml";
  std::error_code ignored;
  std::filesystem::rename(lastProfilePath(), kept, ignored);
  REINS_ASSIGN(StartedConsole console, startConsole(options, ConsoleHost::Start::FirstTime));
  console.problem =
      "The last robot cannot be reopened: " + replaceAll(resumed.error().message, lastProfilePath(), kept);
  return console;
}

/// Without a path, the session is a new one that the console names.
Result<StartedConsole> startSession(BackendOptions options) {
  RecorderOptions& session = options.session;
  session.may_continue = !session.path.empty();
  session.remove_if_nothing_moved = session.path.empty();
  if (session.path.empty()) {
    REINS_ASSIGN(session.path, defaultSessionPath());
  }
  return startConsole(
      options, options.port.path.empty() ? ConsoleHost::Start::AsLastTime : ConsoleHost::Start::AsAsked);
}

/// Closes the old session first, to free the port. If the next cannot start, the old one is reopened.
Result<StartedConsole> changeSession(StartedConsole old, const BackendOptions& next) {
  BackendOptions before = old.options;
  before.profile = old.backend->profile();
  before.port = old.backend->status().port;
  before.session.path = old.backend->status().session_path;
  before.session.may_continue = true;
  before.needed_cameras.clear();
  before.policies.clear();
  REINS_TRY(old.backend->finish());
  old.backend.reset();
  auto started = startSession(next);
  if (started) return started;
  REINS_ASSIGN(StartedConsole reopened, startConsole(before, ConsoleHost::Start::AsAsked));
  reopened.problem = started.error().message;
  return reopened;
}

Result<> runConsole(const DriveArguments& arguments, bool resume) {
  const ScopedLog log(userStateFolder());
  REINS_ASSIGN(BackendOptions options, arguments.backendOptions(Driver::Human));
  if (!hasDisplay())
    return failed("the console needs a display, and DISPLAY is not set. `reins run` needs none");

  int argc = 1;
  std::array<char*, 2> argv{program_invocation_name, nullptr};
  const QApplication application(argc, argv.data());
  const QSocketNotifier termination(terminationFd(), QSocketNotifier::Read);
  QObject::connect(&termination, &QSocketNotifier::activated, [] { QApplication::exit(); });

  // This thread is the heartbeat, and it waits for the one on which Qt reads from the display server.
  raisePriorityOfAllThreads();
  recallCameras(options.profile);
  if (!options.policies.empty()) printMessage("the window opens once the policy has said hello");
  options.session.remove_if_nothing_moved = arguments.session.empty();
  REINS_ASSIGN(StartedConsole console,
               resume ? startAsLastTime(options) : startConsole(options, ConsoleHost::Start::AsAsked));
  console.backend->varyScene(arguments.scene_seed);
  while (const auto next = showWindow(console)) {
    REINS_ASSIGN(console, changeSession(std::move(console), *next));
  }
  return console.backend->finish();
}

}  // namespace

void addConsoleCommand(Command& root, bool resume) {
  auto& arguments = root.arguments<DriveArguments>();
  arguments.addTo(root, Command::Need::Optional);
  root.onRun([&arguments, resume] { return runConsole(arguments, resume); });
}

}  // namespace reins
