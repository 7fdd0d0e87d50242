#include <QCoreApplication>

#include <fmt/format.h>

#include "app/commands.h"
#include "app/drive_arguments.h"
#include "app/scripted_run.h"
#include "core/control/complete_profile.h"
#include "core/demonstration/demonstrator.h"
#include "core/script/demonstrations.h"
#include "core/text/log.h"

namespace reins {
namespace {

constexpr int kMostEpisodes = 100'000;
constexpr std::int64_t kLargestSeed = 1'000'000'000'000'000;

struct DemonstrateArguments {
  DriveArguments drive;
  int episodes = 10;
  std::int64_t seed = 1;
};

void reportDemonstration(std::int64_t seed, const Tick& last) {
  const Outcome outcome = last.latest_attempt.outcome;
  printMessage(fmt::format("seed {}: {}", seed,
                           outcome == Outcome::Success ? std::string(nameOf(outcome))
                           : last.reason == Reason::Ok ? "the demonstrator gave up"
                                                       : fmt::format("stopped by {}", nameOf(last.reason))));
}

Result<> demonstrate(const DemonstrateArguments& arguments) {
  if (arguments.episodes < 1 || arguments.episodes > kMostEpisodes)
    return badInput(fmt::format("--episodes must be from 1 to {}", kMostEpisodes));
  if (arguments.seed < 0 || arguments.seed > kLargestSeed)
    return badInput(fmt::format("--seed must be from 0 to {}", kLargestSeed));
  const ScopedLog log(userStateFolder());
  REINS_ASSIGN(BackendOptions options, arguments.drive.backendOptions(Driver::Script));
  REINS_ASSIGN(options.profile, completeProfile(options.profile));
  REINS_TRY(makeDemonstrator(options.profile));  // A refusal leaves no session behind.

  int no_arguments = 0;
  const QCoreApplication application(no_arguments, nullptr);
  Nanos start_ns = 0;
  AttemptTally before;
  const auto show = [&](Backend& running, ScriptedOperator& person) -> Result<> {
    start_ns = running.nowNs();
    REINS_TRY(person.waitUntilReady());
    before = running.snapshot().tally;
    return runDemonstrations(running, person, arguments.episodes, arguments.seed, reportDemonstration);
  };
  REINS_ASSIGN(const auto backend, runScripted(options, true, show));
  const AttemptTally after = backend->snapshot().tally;
  printResult(fmt::format(R"({{"attempts": {}, "successes": {}, "trainable": {}, "simulated_s": {:.1f}}})"
                          "\n",
                          after.attempts - before.attempts, after.successes - before.successes,
                          after.trainable - before.trainable, toSeconds(backend->nowNs() - start_ns)));
  return {};
}

}  // namespace

void addDemonstrateCommand(Command& root) {
  Command command =
      root.subcommand("demonstrate", "Have a script do the profile's task in seeded scenes, in virtual time");
  auto& arguments = command.arguments<DemonstrateArguments>();
  arguments.drive.robot.addTo(command);
  command.option("--episodes", arguments.episodes, "How many scenes. Default: 10");
  command.option("--seed", arguments.seed, "The first scene's seed. Default: 1");
  arguments.drive.addRecordingTo(command, Command::Need::Required);
  command.onRun([&arguments] { return demonstrate(arguments); });
}

}  // namespace reins
