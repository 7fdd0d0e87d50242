#include <QCoreApplication>

#include "app/commands.h"
#include "app/drive_arguments.h"
#include "app/scripted_run.h"
#include "core/link/serial_port.h"
#include "core/script/script_orders.h"
#include "core/text/log.h"

namespace reins {
namespace {

struct RunArguments {
  std::string script;
  DriveArguments drive;
  bool virtual_time = false;
};

Result<> checkPort(const RunArguments& arguments, const std::vector<ScriptStep>& steps) {
  const std::string& port = arguments.drive.port;
  if (port.empty()) return {};
  if (arguments.virtual_time) return badInput("--virtual-time runs its own simulator, and takes no --port");
  REINS_TRY(checkPortPath(port));
  if (!isPseudoTerminal(port)) {
    return badInput(port +
                    ": is not a pseudo-terminal. A script is no deadman, so it may not drive real hardware. "
                    "Use the console");
  }
  for (const ScriptStep& step : steps) {
    if (step.action != ScriptAction::Fault) continue;
    return badInputAt(arguments.script, step.line,
                      "a fault never travels over the serial line. Leave out --port, or write it to the "
                      "standard input of `reins sim`");
  }
  return {};
}

Result<> runScript(const RunArguments& arguments) {
  REINS_ASSIGN(const std::vector<ScriptStep> steps, readScript(arguments.script));
  REINS_TRY(checkPort(arguments, steps));
  const ScopedLog log(userStateFolder());
  REINS_ASSIGN(const BackendOptions options, arguments.drive.backendOptions(Driver::Script));
  REINS_TRY(checkOrders(arguments.script, steps, options.profile));

  int no_arguments = 0;
  const QCoreApplication application(no_arguments, nullptr);
  const auto play = [&](Backend& running, ScriptedOperator& person) {
    if (std::ranges::all_of(running.profile().scene().bodies, &Body::isScenery) &&
        running.status().cameras.empty()) {
      printMessage(
          "warning: there is neither a camera nor an object state, and most policies need one. Add --camera");
    }
    running.varyScene(arguments.drive.scene_seed);
    return person.play(steps);
  };
  REINS_ASSIGN(const auto backend, runScripted(options, arguments.virtual_time, play));

  std::vector<Event> events;
  backend->takeEvents(events);
  for (const Event& event : events) {
    if (event.kind == EventKind::Device && event.text.starts_with("not aligned")) printMessage(event.text);
    if (event.kind == EventKind::Policy) printMessage("policy " + printable(event.text));
    for (const PlanPhase phase : {PlanPhase::Refused, PlanPhase::Dropped}) {
      if (event.kind == EventKind::Plan && event.text.starts_with(nameOf(phase)))
        printMessage("plan " + event.text);
    }
  }
  const AttemptTally tally = backend->snapshot().tally;
  const std::string path = backend->status().session_path;
  if (path != options.session.path)
    printMessage("warning: " + options.session.path + " was moved or deleted, which stopped the arm");
  printMessage(path + ": attempts " + std::to_string(tally.attempts) + ", successes " +
               std::to_string(tally.successes) + ", trainable " + std::to_string(tally.trainable));
  return {};
}

}  // namespace

void addRunCommand(Command& root) {
  Command command = root.subcommand("run", "Drive the simulator with the keys of a script, without a window");
  auto& arguments = command.arguments<RunArguments>();
  command.option("SCRIPT", arguments.script, "CSV of time_s, action, value", Command::Need::Required);
  arguments.drive.addTo(command, Command::Need::Required);
  command.flag("--virtual-time", arguments.virtual_time, "Run deterministically, as fast as possible");
  command.onRun([&arguments] { return runScript(arguments); });
}

}  // namespace reins
