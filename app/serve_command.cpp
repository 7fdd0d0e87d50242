#include "app/commands.h"
#include "app/serve_commands.h"

namespace reins {

void addServeCommand(Command& root) {
  Command command = root.subcommand("serve", "Fly, find and keep table-tennis serves, in simulation");
  addServeFly(command.subcommand("fly", "Fly each ball of a table, and judge it by the service laws"));
  addServeToss(command.subcommand("toss", "Retarget a demonstration to the robot, and throw the ball"));
  addServeTracks(command.subcommand("tracks", "Align, smooth and average the tracks of tossed balls"));
  addServeSearch(command.subcommand("search", "Search for legal serves that meet a goal"));
  addServeLibrary(command.subcommand("library", "Keep serves, record their results, and choose the next"));
}

}  // namespace reins
