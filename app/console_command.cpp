#include <QApplication>
#include <QSocketNotifier>
#include <cerrno>

#include "app/commands.h"
#include "app/drive_arguments.h"
#include "app/termination.h"
#include "core/base/files.h"
#include "core/base/log.h"
#include "ui/console/console_window.h"

namespace reins {
namespace {

bool hasDisplay() {
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

Result<> runConsole(const DriveArguments& arguments) {
  const ScopedLog log(userStateFolder());
  REINS_ASSIGN(const BackendOptions options, arguments.backendOptions(Driver::Human));
  if (!hasDisplay())
    return failed("the console needs a display, and DISPLAY is not set. `reins run` needs none");

  int argc = 1;
  std::array<char*, 2> argv{program_invocation_name, nullptr};
  const QApplication application(argc, argv.data());
  const QSocketNotifier termination(terminationFd(), QSocketNotifier::Read);
  QObject::connect(&termination, &QSocketNotifier::activated, [] { QApplication::exit(); });

  REINS_ASSIGN(const auto backend, startLive(options));
  backend->varyScene(arguments.scene_seed);
  ConsoleWindow window(*backend, *backend, backend->profile());
  window.show();
  QApplication::exec();
  return backend->finish();
}

}  // namespace

void addConsoleCommand(Command& root) {
  auto& arguments = root.arguments<DriveArguments>();
  arguments.addTo(root, Command::Need::Optional);
  root.onRun([&arguments] { return runConsole(arguments); });
}

}  // namespace reins
