#include "core/analysis/trials.h"

#include <fmt/format.h>

#include "core/analysis/html.h"
#include "core/analysis/json.h"
#include "core/analysis/success_rates.h"
#include "core/text/numbers.h"

namespace reins {
namespace {

constexpr int kTrialFormat = 1;

std::string trialEventOf(const char* kind, const QJsonObject& content) {
  return compactJson({{"format", kTrialFormat}, {kind, content}});
}

QJsonObject identityJson(const PolicyIdentity& policy) {
  return {{"name", jsonText(policy.name)},
          {"command", jsonText(policy.command)},
          {"sha256", policy.sha256.empty() ? QJsonValue() : jsonText(policy.sha256)}};
}

QJsonObject trialJson(const Trial& trial) {
  return {{"scene", jsonWhole(trial.scene)},     {"policy", jsonWhole(trial.policy)},
          {"attempt", jsonWhole(trial.attempt)}, {"outcome", jsonText(nameOf(trial.outcome))},
          {"taken_over", trial.taken_over},      {"end", jsonText(nameOf(trial.end))},
          {"seconds", jsonReal(trial.seconds)},  {"result", jsonText(resultName(trial))}};
}

std::string textIn(const QJsonValue& value) { return value.toString().toStdString(); }

Series seriesIn(const QJsonValue& json) {
  Series series{.plan = {json["trials"].toInt(), json["time_limit_ns"].toInteger(), json["seed"].toInteger(),
                         json["shuffle_seed"].toInteger()},
                .phase = SeriesPhase::Over};
  for (const QJsonValue policy : json["policies"].toArray())
    series.policies.push_back({textIn(policy["command"]), textIn(policy["name"]), textIn(policy["sha256"])});
  return series;
}

Trial trialIn(const QJsonValue& json, const Session& session) {
  Trial trial{.scene = json["scene"].toInteger(),
              .policy = static_cast<std::size_t>(json["policy"].toInt(-1)),
              .outcome = fromName<Outcome>(textIn(json["outcome"])).value_or(Outcome::Interrupted),
              .taken_over = json["taken_over"].toBool(),
              .end = fromName<TrialEnd>(textIn(json["end"])).value_or(TrialEnd::Interrupted),
              .seconds = json["seconds"].toDouble(kUnknown)};
  if (json["attempt"].isDouble()) trial.attempt = json["attempt"].toInteger();
  // A verdict may have been corrected since.
  if (const Attempt* attempt = session.findAttempt(trial.attempt.value_or(0)))
    trial.outcome = attempt->outcome;
  return trial;
}

/// False if the event makes no sense here.
bool addTrialEvent(const QJsonObject& json, const Session& session, std::vector<Series>& all) {
  if (json["format"].toInt() != kTrialFormat) return false;
  if (json.contains("series")) {
    const Series& series = all.emplace_back(seriesIn(json["series"]));
    return series.plan.trials > 0 && series.plan.time_limit_ns > 0 &&
           (series.policies.size() == 1 || series.policies.size() == 2);
  }
  const bool starts = json.contains("start");
  const Trial trial = trialIn(json[starts ? "start" : "end"], session);
  if (all.empty() || trial.policy >= all.back().policies.size()) return false;
  std::vector<Trial>& trials = all.back().trials;
  if (starts) trials.emplace_back();
  if (!trials.empty()) trials.back() = trial;
  return !trials.empty();
}

QJsonObject scoreJson(const Series& series, std::size_t policy) {
  const PolicyScore score = scoreOf(series, policy);
  QJsonObject json = identityJson(series.policies[policy]);
  json["trials"] = jsonWhole(score.trials);
  json["successes"] = jsonWhole(score.successes);
  json["assisted"] = jsonWhole(score.assisted);
  json["interval"] = QJsonArray{score.interval().lower, score.interval().upper};
  return json;
}

std::string scoresHtml(const Series& series) {
  HtmlRows scores{{"policy", "name", "trials", "successes", "95 % interval (Wilson)", "assisted"}};
  HtmlRows origins{{"policy", "checkpoint's SHA-256", "command"}};
  for (std::size_t i = 0; i < series.policies.size(); ++i) {
    const PolicyIdentity& policy = series.policies[i];
    const PolicyScore score = scoreOf(series, i);
    scores.push_back(
        {std::to_string(i + 1), policy.name, std::to_string(score.trials), std::to_string(score.successes),
         fmt::format("{:.1f} to {:.1f} %", 100 * score.interval().lower, 100 * score.interval().upper),
         std::to_string(score.assisted)});
    origins.push_back(
        {std::to_string(i + 1), policy.sha256.empty() ? "not given" : policy.sha256, policy.command});
  }
  std::string html = htmlTable(scores) + htmlTable(origins);
  if (series.policies.size() < 2) return html;
  const PairedScore paired = pairedScoreOf(series);
  return html + fmt::format(
                    "<p>Of {} pairs, only policy 1 succeeded in {}, and only policy 2 in {}. McNemar's exact "
                    "two-sided p is {:.3g}. The order was shuffled with seed {}.</p>\n",
                    paired.pairs, paired.only_first, paired.only_second, paired.p(),
                    series.plan.shuffle_seed);
}

}  // namespace

std::string_view resultName(const Trial& trial) {
  if (trial.isAssisted()) return "assisted";
  if (trial.isSuccess() || trial.end == TrialEnd::Judged) return nameOf(trial.outcome);
  return nameOf(trial.end);
}

std::string seriesEvent(const Series& series) {
  return trialEventOf("series", {{"trials", series.plan.trials},
                                 {"time_limit_ns", jsonWhole(series.plan.time_limit_ns)},
                                 {"seed", jsonWhole(series.plan.seed)},
                                 {"shuffle_seed", jsonWhole(series.plan.shuffle_seed)},
                                 {"policies", jsonArray(series.policies, identityJson)}});
}

std::string trialStartEvent(const Trial& trial) {
  return trialEventOf("start", {{"scene", jsonWhole(trial.scene)}, {"policy", jsonWhole(trial.policy)}});
}

std::string trialEndEvent(const Trial& trial) { return trialEventOf("end", trialJson(trial)); }

Result<std::vector<Series>> seriesOf(const Session& session) {
  std::vector<Series> all;
  std::int64_t last_run = 0;
  for (const StoredEvent& stored : session.events()) {
    if (stored.event.kind != EventKind::Trial) continue;
    last_run = stored.run;
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(stored.event.text)).object();
    if (json.contains("over") && !all.empty()) last_run = 0;
    if (json.contains("over") || addTrialEvent(json, session, all)) continue;
    return badInput(
        fmt::format("{}: event {} is no trial that this release can read", session.path(), stored.id));
  }
  if (!all.empty() && session.beingWritten() && !session.runs().empty() &&
      session.runs().back().id == last_run)
    all.back().phase = SeriesPhase::Running;
  return all;
}

std::string seriesOverEvent() { return trialEventOf("over", {}); }

QJsonObject resultsJson(const Series& series) {
  QJsonObject plan{{"planned_trials", series.plan.trials},
                   {"time_limit_s", toSeconds(series.plan.time_limit_ns)},
                   {"seed", jsonWhole(series.plan.seed)}};
  if (series.isBlind()) return plan;
  QJsonObject json = scoreJson(series, 0);
  for (const QString& key : plan.keys()) json[key] = plan.value(key);
  json["results"] = jsonArray(series.trials, trialJson);
  if (series.policies.size() < 2) return json;
  const PairedScore paired = pairedScoreOf(series);
  json["against"] = scoreJson(series, 1);
  json["comparison"] = QJsonObject{{"pairs", jsonWhole(paired.pairs)},
                                   {"only_first", jsonWhole(paired.only_first)},
                                   {"only_second", jsonWhole(paired.only_second)},
                                   {"p", paired.p()},
                                   {"shuffle_seed", jsonWhole(series.plan.shuffle_seed)}};
  return json;
}

std::string resultsHtml(const Series& series) {
  std::string html = fmt::format(
      "<p>Fixed beforehand: {} trials for each policy, {} s each, on the scenes from seed {}.</p>\n",
      series.plan.trials, formatNanos(series.plan.time_limit_ns, kSecond), series.plan.seed);
  if (series.isBlind())
    return html + "<p>The comparison is still running, and is hidden until it ends.</p>\n";
  if (series.trials.size() < series.plannedTrials()) {
    html += fmt::format(
        "<p><b>Only {} of {} trials were started.</b> If the results decided when to stop, the "
        "figures below claim too much.</p>\n",
        series.trials.size(), series.plannedTrials());
  }
  HtmlRows rows{{"trial", "scene", "policy", "attempt", "result", "seconds"}};
  for (const Trial& trial : series.trials) {
    rows.push_back({std::to_string(rows.size()), std::to_string(trial.scene),
                    std::to_string(trial.policy + 1), trial.attempt ? std::to_string(*trial.attempt) : "none",
                    std::string(resultName(trial)),
                    std::isfinite(trial.seconds) ? formatFixed(trial.seconds, 2) : "unknown"});
  }
  return html + scoresHtml(series) + "<details><summary>Each trial</summary>\n" + htmlTable(rows) +
         "</details>\n";
}

}  // namespace reins
