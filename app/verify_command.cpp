#include <QJsonArray>
#include <QJsonDocument>

#include "app/commands.h"
#include "app/terminal_job.h"
#include "core/analysis/session_json.h"
#include "core/analysis/verify.h"

namespace reins {
namespace {

std::string asText(const Session& session, const Verification& result) {
  std::string text;
  for (const FindingKind kind : allValues<FindingKind>()) {
    for (const Finding& finding : result.findings) {
      if (finding.kind == kind)
        text.append(nameOf(kind)).append(": ").append(printable(finding.text)).append("\n");
    }
    const std::int64_t unlisted = result.counts[indexOf(kind)] - Verification::kMostListedOfAKind;
    if (unlisted > 0)
      text.append(nameOf(kind)).append(": and ").append(std::to_string(unlisted)).append(" more\n");
  }
  text += "Replayed " + std::to_string(result.ticks_replayed) + " of " +
          std::to_string(session.rows().size()) + " ticks, and judged " +
          std::to_string(result.attempts_judged) + " of " + std::to_string(session.attempts().size()) +
          " attempts again.\n";
  return result.clean() ? text + "All agree with the record.\n" : text;
}

std::string asJson(const Verification& result) {
  QJsonArray findings;
  for (const Finding& finding : result.findings) {
    findings.append(QJsonObject{{"kind", jsonText(nameOf(finding.kind))}, {"text", jsonText(finding.text)}});
  }
  QJsonObject counts;
  for (const FindingKind kind : allValues<FindingKind>()) {
    counts[jsonText(nameOf(kind)).toString()] = jsonWhole(result.counts[indexOf(kind)]);
  }
  const QJsonObject json{{"clean", result.clean()},
                         {"ticks", jsonWhole(result.ticks)},
                         {"ticks_replayed", jsonWhole(result.ticks_replayed)},
                         {"attempts_judged", jsonWhole(result.attempts_judged)},
                         {"counts", counts},
                         {"findings", findings}};
  return QJsonDocument(json).toJson().toStdString();
}

}  // namespace

void addVerifyCommand(Command& root) {
  struct Arguments {
    std::string session;
    bool json = false;
  };
  Command command =
      root.subcommand("verify", "Run a session through the gate and the judge again, and look for damage");
  auto& arguments = command.arguments<Arguments>();
  command.option("SESSION", arguments.session, "The session file", Command::Need::Required);
  command.flag("--json", arguments.json, "Print JSON");
  command.onRun([&arguments]() -> Result<> {
    REINS_ASSIGN(const Session session, Session::open(arguments.session));
    REINS_ASSIGN(const Verification result, verify(session, terminalJob("Verifying")));
    printResult(arguments.json ? asJson(result) : asText(session, result));
    if (result.clean()) return {};
    return failed(session.path() +
                  (result.counts[indexOf(FindingKind::Damage)] > 0
                       ? ": is damaged. `reins export --skip-damaged` takes the attempts that are whole"
                       : ": does not verify"));
  });
}

}  // namespace reins
