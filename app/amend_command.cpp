#include "app/commands.h"
#include "core/analysis/selection.h"
#include "core/analysis/trim_attempt.h"
#include "core/session/amend.h"
#include "core/text/text.h"

namespace reins {
namespace {

struct AmendArguments {
  std::string session;
  std::int64_t attempt = 0;
  std::string note, task, verdict, exclusion, trim;
  bool include = false;
};

Result<Amendment> amendmentOf(const AmendArguments& a) {
  std::vector<Amendment> amendments;
  for (const auto& [kind, text] : {std::pair{AmendmentKind::Note, &a.note},
                                   {AmendmentKind::Task, &a.task},
                                   {AmendmentKind::Trim, &a.trim},
                                   {AmendmentKind::Exclude, &a.exclusion}}) {
    if (!text->empty()) amendments.push_back({.kind = kind, .text = *text});
  }
  if (a.include) amendments.push_back({.kind = AmendmentKind::Include});
  if (!a.verdict.empty()) {
    const auto kind = fromName<AmendmentKind>("verdict_" + a.verdict);
    if (!kind) return badInput("--verdict: " + inQuotes(a.verdict) + " is not one of: yes, no");
    amendments.push_back({.kind = *kind});
  }
  if (amendments.size() != 1) {
    return badInput(
        "give one of --note TEXT, --task TEXT, --verdict yes|no, --trim FROM:TO, --exclude REASON and "
        "--include");
  }
  return amendments[0];
}

Result<> append(const AmendArguments& a, const Amendment& amendment) {
  if (amendment.kind != AmendmentKind::Trim)
    return amendAttempt(a.session, a.attempt, amendment.kind, amendment.text);
  if (const auto trim = parseTrim(amendment.text)) return trimAttempt(a.session, a.attempt, *trim);
  return badInput("--trim: " + inQuotes(amendment.text) +
                  " is not FROM:TO in seconds, with FROM before TO, such as 1.5:8 or 1.5:");
}

Result<> run(const AmendArguments& a) {
  REINS_ASSIGN(const Amendment amendment, amendmentOf(a));
  REINS_TRY(append(a, amendment));

  REINS_ASSIGN(const Session session, Session::open(a.session));
  const Attempt* attempt = session.findAttempt(a.attempt);
  if (attempt == nullptr) return failed(a.session + ": changed while it was amended");
  if (!a.verdict.empty() && (attempt->judge == JudgeKind::Measured || attempt->outcome == Outcome::Aborted ||
                             attempt->outcome == Outcome::Interrupted)) {
    printMessage(
        "The verdict is kept, but cannot change this outcome. --exclude keeps an attempt out of training.");
  }
  printResult("Attempt " + std::to_string(attempt->id) + ": " + outcomeName(*attempt) +
              (whyNotTrainable(session, *attempt).empty() ? ", fit for training\n" : ", not for training\n"));
  return {};
}

}  // namespace

void addAmendCommand(Command& root) {
  Command command = root.subcommand(
      "amend", "Add a note, a verdict, a trim or an exclusion to an attempt. Nothing is deleted");
  auto& a = command.arguments<AmendArguments>();
  command.option("SESSION", a.session, "The session file", Command::Need::Required);
  command.option("ATTEMPT", a.attempt, "The attempt's number", Command::Need::Required);
  command.option("--note", a.note, "Add a note");
  command.option("--task", a.task, "Correct the text of its task");
  command.option("--verdict", a.verdict, "yes or no, where the operator is the judge");
  command.option("--trim", a.trim,
                 "FROM:TO in seconds from its start: training exports take only that span. An empty side is "
                 "left uncut");
  command.option("--exclude", a.exclusion, "Keep it out of training, for this reason");
  command.flag("--include", a.include, "End its exclusion");
  command.onRun([&a] { return run(a); });
}

}  // namespace reins
