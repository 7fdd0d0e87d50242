#include <QJsonArray>
#include <QJsonDocument>
#include <algorithm>

#include <fmt/format.h>

#include "app/commands.h"
#include "core/analysis/selection.h"
#include "core/analysis/session_json.h"
#include "core/analysis/trials.h"
#include "core/text/numbers.h"

namespace reins {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string aligned(const Rows& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      text.append(row[i]).append(widths[i] + 2 - row[i].size(), ' ');
    text.append(row.back()).append("\n");
  }
  return text;
}

std::string attemptsText(const Session& session) {
  if (session.attempts().empty()) return {};
  Rows rows{{"attempt", "episode", "outcome", "judge", "seconds", "ticks", "kind", "faults", "training"}};
  std::string remarks;
  const std::string* task = nullptr;
  for (const Attempt& attempt : session.attempts()) {
    const std::string id = std::to_string(attempt.id);
    const std::string why = whyNotTrainable(session, attempt);
    rows.push_back(
        {id, std::to_string(attempt.episode), outcomeName(attempt), std::string(nameOf(attempt.judge)),
         formatFixed(toSeconds(attempt.end_ns - attempt.start_ns), 2), std::to_string(attempt.rows.size()),
         kindOf(attempt), attempt.faults.empty() ? "none" : namesIn(attempt.faults),
         why.empty() ? "yes" : "no, " + printable(why)});
    if (task == nullptr || *task != attempt.task) {
      remarks.append("Task from attempt ")
          .append(id)
          .append(": ")
          .append(printable(attempt.task))
          .append("\n");
    }
    task = &attempt.task;
    if (!attempt.trim.isWhole())
      remarks += fmt::format("Trim of attempt {}: {}\n", attempt.id, formatTrim(attempt.trim));
    for (const std::string& note : attempt.notes) {
      remarks.append("Note on attempt ").append(id).append(": ").append(printable(note)).append("\n");
    }
  }
  return "\n" + aligned(rows) + "\n" + remarks;
}

std::string infoText(const Session& session) {
  std::string text = session.path() + (session.beingWritten() ? " (being written)\n" : "\n");
  if (!session.configurations().empty()) {
    text += "Robot: " + printable(session.configurations().back().robot_name) + "\n";
  }
  for (const Run& run : session.runs()) {
    const bool live = session.beingWritten() && &run == &session.runs().back();
    text += fmt::format("Run {}: {}, {} ticks", run.id,
                        run.virtual_time ? "virtual time" : utcText(run.anchor_utc_ns), run.rows.size());
    if (run.corrupt_frames > 0) text += fmt::format(", {} corrupt frames", *run.corrupt_frames);
    text += run.ended || live ? "\n" : ", interrupted\n";
  }
  for (const StoredCamera& camera : session.cameras()) {
    text += "Camera " + printable(camera.info.name) + ", run " + std::to_string(camera.run) + ": " +
            std::string(nameOf(camera.info.kind)) + ", " + camera.info.size.text() + ", frames stored " +
            std::to_string(camera.stored) + ", dropped " + std::to_string(camera.dropped + camera.unsaved) +
            "\n";
  }
  for (const Gap& gap : session.gaps()) {
    text +=
        "Gap: " + std::to_string(gap.ticks) + " ticks lost from seq " + std::to_string(gap.first_seq) + "\n";
  }
  const AttemptTally tally = tallyOf(session);
  text += "Attempts: " + std::to_string(tally.attempts) + ", successes: " + std::to_string(tally.successes) +
          ", trainable: " + std::to_string(tally.trainable) + "\n" + attemptsText(session);

  Rows reasons{{"reason", "entries", "ticks"}};
  for (const Reason reason : allValues<Reason>()) {
    const ReasonCount& count = session.count(reason);
    if (count.ticks == 0) continue;
    reasons.push_back(
        {std::string(nameOf(reason)), std::to_string(count.entries), std::to_string(count.ticks)});
  }
  return text + "\n" + aligned(reasons);
}

std::string infoJson(const Session& session) {
  QJsonArray attempts;
  for (const Attempt& attempt : session.attempts()) attempts.append(jsonOf(attempt));
  const auto series = seriesOf(session);
  const bool blind = series && !series->empty() && series->back().isBlind();
  QJsonArray events;
  for (const auto& [id, run, event] : session.events()) {
    if (blind && (event.kind == EventKind::Trial || event.kind == EventKind::Policy)) continue;
    events.append(QJsonObject{{"run", jsonWhole(run)},
                              {"now_ns", jsonWhole(event.now_ns)},
                              {"kind", jsonText(nameOf(event.kind))},
                              {"text", jsonText(event.text)}});
  }
  QJsonObject json = jsonOf(session);
  json["attempts"] = attempts;
  json["events"] = events;
  if (series) json["evaluations"] = jsonArray(*series, resultsJson);
  const AttemptTally tally = tallyOf(session);
  json["successes"] = jsonWhole(tally.successes);
  json["trainable"] = jsonWhole(tally.trainable);
  return QJsonDocument(json).toJson().toStdString();
}

}  // namespace

void addInfoCommand(Command& root) {
  struct Arguments {
    std::string session;
    bool json = false;
  };
  Command command = root.subcommand("info", "List a session's attempts, and how often each reason applied");
  auto& arguments = command.arguments<Arguments>();
  command.option("SESSION", arguments.session, "The session file", Command::Need::Required);
  command.flag("--json", arguments.json, "Print JSON, with the fingerprints and events too");
  command.onRun([&arguments]() -> Result<> {
    REINS_ASSIGN(const Session session, Session::open(arguments.session));
    printResult(arguments.json ? infoJson(session) : infoText(session));
    if (session.damage().empty()) return {};
    return badInput(session.path() + ": " + joined(session.damage(), "; ") +
                    ". `reins verify` says what is whole");
  });
}

}  // namespace reins
