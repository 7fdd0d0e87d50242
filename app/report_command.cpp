#include <filesystem>

#include "app/commands.h"
#include "app/terminal_job.h"
#include "core/export/export.h"

namespace reins {

void addReportCommand(Command& root) {
  struct Arguments {
    std::string session;
    std::string out;
    bool overwrite = false;
  };
  Command command =
      root.subcommand("report", "Write a session's outcomes, latencies and plots as one HTML page");
  auto& arguments = command.arguments<Arguments>();
  command.option("SESSION", arguments.session, "The session file", Command::Need::Required);
  command.option("--out", arguments.out, "The page. By default the session's name, ending in .html");
  command.flag("--overwrite", arguments.overwrite, "Replace an earlier page");
  command.onRun([&arguments]() -> Result<> {
    if (arguments.out.empty())
      arguments.out = std::filesystem::path(arguments.session).replace_extension(".html");
    REINS_TRY(exportReport(arguments.session, arguments.out, arguments.overwrite, terminalJob("Reading")));
    printResult("Wrote " + arguments.out + "\n");
    return {};
  });
}

}  // namespace reins
