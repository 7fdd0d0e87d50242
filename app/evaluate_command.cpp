#include <QCoreApplication>
#include <QJsonDocument>

#include <fmt/format.h>

#include "app/commands.h"
#include "app/drive_arguments.h"
#include "app/scripted_run.h"
#include "app/termination.h"
#include "core/analysis/trials.h"
#include "core/policy/trial_keeper.h"
#include "core/script/scripted_series.h"
#include "core/text/log.h"

namespace reins {
namespace {

struct EvaluateArguments {
  DriveArguments drive;
  std::string against;
  SeriesPlan plan;
  double time_limit_s = toSeconds(SeriesPlan().time_limit_ns);
  std::optional<double> delay_ms;
};

void reportTrial(const PoliciesStatus& status) {
  const Series& series = *status.series;
  const Trial& trial = series.trials.back();
  const std::string& problem = status.loaded[trial.policy].problem;
  // Which of two policies ran stays hidden, so that nobody stops at a moment that suits them.
  printMessage(fmt::format("trial {} of {}, scene {}: {}{}", series.trials.size(), series.plannedTrials(),
                           trial.scene, resultName(trial),
                           trial.end != TrialEnd::PolicyFailed ? ""
                           : problem.empty()                   ? ": it did not reply"
                                                               : ": " + printable(problem)));
}

Result<BackendOptions> evaluationOptions(const EvaluateArguments& arguments) {
  if (arguments.drive.policy.empty()) return badInput("--policy needs a command");
  REINS_ASSIGN(BackendOptions options, arguments.drive.backendOptions(Driver::Script));
  if (!options.profile.goal) {
    return badInput(options.profile.name +
                    " has no measured goal, so a person must judge its trials. Use the "
                    "console's Policy tab, or a profile such as so101-pick");
  }
  if (!arguments.against.empty()) options.policies.push_back(arguments.against);
  if (!arguments.delay_ms) return options;
  if (!(*arguments.delay_ms >= 0 && *arguments.delay_ms <= 60'000))
    return badInput("--delay-ms must be from 0 to 60000");
  options.profile.policy.virtual_delay_ns = fromSeconds(*arguments.delay_ms / 1000);
  return options;
}

Result<> evaluatePolicies(const EvaluateArguments& arguments) {
  SeriesPlan plan = arguments.plan;
  plan.time_limit_ns = std::abs(arguments.time_limit_s) < 1e6 ? fromSeconds(arguments.time_limit_s) : 0;
  plan.shuffle_seed = plan.seed;
  REINS_TRY(checkSeriesPlan(plan));
  const ScopedLog log(userStateFolder());
  REINS_ASSIGN(const BackendOptions options, evaluationOptions(arguments));

  int no_arguments = 0;
  const QCoreApplication application(no_arguments, nullptr);
  Nanos start_ns = 0;
  const auto try_each = [&](Backend& running, ScriptedOperator& person) -> Result<> {
    start_ns = running.nowNs();
    REINS_TRY(person.waitUntilReady());
    return runSeries(running, person, plan, reportTrial);
  };
  REINS_ASSIGN(const auto backend, runScripted(options, true, try_each));
  const auto series = backend->policies().series;
  QJsonObject json = resultsJson(*series);
  json["simulated_s"] = toSeconds(backend->nowNs() - start_ns);
  printResult(QJsonDocument(json).toJson().toStdString());
  if (terminationRequested()) return failed("the series was interrupted");
  return {};
}

}  // namespace

void addEvaluateCommand(Command& root) {
  Command command =
      root.subcommand("evaluate", "Count a policy's successes in seeded scenes, in virtual time");
  auto& a = command.arguments<EvaluateArguments>();
  a.drive.robot.addTo(command);
  a.drive.addPolicyTo(command, Command::Need::Required);
  command.option("--against", a.against, "A second policy's command, to compare on the same scenes");
  command.option("--trials", a.plan.trials, "How many scenes. Default: 20");
  command.option("--seed", a.plan.seed,
                 "The first scene's seed. Keep them out of training. Default: 1000000");
  command.option("--time-limit", a.time_limit_s, "Seconds for each trial. Default: 60");
  command.option("--delay-ms", a.delay_ms,
                 "What each reply is taken to last. Default: the profile's, usually 10");
  a.drive.addRecordingTo(command, Command::Need::Required);
  command.onRun([&a] { return evaluatePolicies(a); });
}

}  // namespace reins
