#include "core/export/manifest.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/analysis/session_json.h"
#include "core/export/writers.h"

namespace reins {
namespace {

std::string ruleInWords(const ExportPlan& plan) {
  return plan.every_tick ? "every recorded tick" : plan.rule.inWords();
}

QJsonObject ruleJson(const ExportPlan& plan) {
  const ExportRequest& request = plan.request;
  QJsonArray attempts;
  for (const std::int64_t id : plan.rule.attempts) attempts.append(jsonWhole(id));
  QJsonObject rule{{"text", jsonText(ruleInWords(plan))},
                   {"outcomes", jsonNames(plan.rule.outcomes)},
                   {"keep_invalid", plan.rule.keep_invalid},
                   {"keep_excluded", plan.rule.keep_excluded},
                   {"attempts", attempts},
                   {"plants", jsonNames(plan.rule.plants)},
                   {"drivers", jsonNames(plan.rule.drivers)},
                   {"mix_kinds", request.mix_kinds},
                   {"skip_damaged", request.skip_damaged}};
  if (!isForTraining(request.format)) return rule;
  rule["fps"] = plan.rate_hz;
  rule["action"] = jsonText(nameOf(plan.features.space));
  rule["gaps"] = jsonText(nameOf(plan.gaps));
  rule["takeovers"] = jsonText(nameOf(request.takeovers));
  rule["layout"] = jsonText(nameOf(request.layout));
  rule["max_step_s"] = toSeconds(request.trim.max_step_ns);
  rule["trim_idle"] = request.trim.trim_idle;
  rule["settle_s"] = toSeconds(request.trim.settle_ns);
  rule["max_pause_s"] = request.trim.max_pause_ns ? toSeconds(*request.trim.max_pause_ns) : QJsonValue();
  return rule;
}

QJsonArray declarationsOf(const FeatureVector& vector) {
  QJsonArray array;
  for (std::size_t i = 0; i < vector.size(); ++i) array.append(jsonOf(vector.declaration(i)));
  return array;
}

QJsonArray camerasJson(const ExportPlan& plan) {
  QJsonArray cameras;
  for (const ExportCamera& camera : plan.cameras) {
    cameras.append(QJsonObject{{"name", jsonText(camera.name)},
                               {"width", camera.size.width},
                               {"height", camera.size.height},
                               {"kinds", jsonNames(camera.kinds)}});
  }
  return cameras;
}

QJsonArray columnsJson(const ExportPlan& plan) {
  QJsonArray columns;
  const bool is_short = plan.request.format == ExportFormat::ShortCsv;
  for (const Declaration& column : is_short ? shortCsvColumns(plan) : plan.columns)
    columns.append(jsonOf(column));
  if (plan.request.format == ExportFormat::Csv || plan.request.format == ExportFormat::Jsonl) {
    for (const Declaration& column : contextColumns()) columns.append(jsonOf(column));
  }
  return columns;
}

QJsonObject attemptJson(const ExportPlan& plan, const AttemptExport& choice, qint64& next_episode) {
  QJsonObject json = jsonOf(*choice.attempt);
  json["session"] = jsonWhole(choice.session + 1);
  json["selected"] = choice.selected();
  if (!isForTraining(plan.request.format)) return json;
  QJsonArray episodes;
  for (const Segment& part : choice.parts.segments) {
    episodes.append(QJsonObject{{"index", next_episode++},
                                {"start_ns", jsonWhole(part.start_ns)},
                                {"end_ns", jsonWhole(part.end_ns)},
                                {"completes", part.completes}});
  }
  json["exported_as"] = episodes;
  json["gaps"] = jsonArray(choice.parts.gaps, jsonText);
  json["trimmed_ticks"] = jsonWhole(choice.parts.trimmed_ticks);
  return json;
}

std::int64_t successesOf(const ExportPlan& plan) {
  return std::count_if(plan.choices.begin(), plan.choices.end(), [](const AttemptExport& choice) {
    return choice.attempt->outcome == Outcome::Success;
  });
}

/// A retry shares the episode of the attempt before it.
std::int64_t recordedEpisodes(const ExportPlan& plan) {
  std::set<std::pair<std::size_t, std::int64_t>> episodes;
  for (const AttemptExport& choice : plan.choices) {
    if (choice.selected()) episodes.emplace(choice.session, choice.attempt->episode);
  }
  return std::ssize(episodes);
}

}  // namespace

std::vector<Declaration> contextColumns() {
  const auto label = [](const char* name, ColumnType type, const char* description) {
    return Declaration{.name = name, .type = type, .meaning = "label", .description = description};
  };
  return {label("session", ColumnType::Integer, "Its place among the manifest's sessions, from 1"),
          label("run", ColumnType::Integer, "The start of the program. Stamps compare only within one"),
          label("outcome", ColumnType::Text, "How the attempt ended. This was not known at the tick"),
          label("task", ColumnType::Text, "The attempt's task text")};
}

AttemptLabels labelsOf(const Attempt& attempt) {
  return {{{"outcome", outcomeName(attempt)},
           {"judge", std::string(nameOf(attempt.judge))},
           {"plant", namesIn(attempt.plants)},
           {"driver", namesIn(attempt.drivers)},
           {"faults", namesIn(attempt.faults)}}};
}

std::string manifestOf(const ExportPlan& plan) {
  QJsonArray sessions;
  for (const Session& session : plan.sessions) sessions.append(jsonOf(session));
  QJsonArray attempts;
  QJsonArray left_out;
  qint64 next_episode = 0;
  for (const AttemptExport& choice : plan.choices) {
    attempts.append(attemptJson(plan, choice, next_episode));
    if (choice.selected()) continue;
    left_out.append(QJsonObject{{"session", jsonWhole(choice.session + 1)},
                                {"attempt", jsonWhole(choice.attempt->id)},
                                {"outcome", jsonText(outcomeName(*choice.attempt))},
                                {"reason", jsonText(choice.left_out)}});
  }
  const std::int64_t successes = successesOf(plan);
  const auto total = static_cast<double>(plan.choices.size());
  QJsonObject manifest{{"manifest_format", kManifestFormat},
                       {"format", jsonText(nameOf(plan.request.format))},
                       {"rule", ruleJson(plan)},
                       {"sessions", sessions},
                       {"columns", columnsJson(plan)},
                       {"attempts", attempts},
                       {"left_out", left_out},
                       {"total_attempts", jsonWhole(plan.choices.size())},
                       {"successes", jsonWhole(successes)},
                       {"success_rate", total > 0 ? static_cast<double>(successes) / total : QJsonValue()},
                       {"warnings", jsonArray(plan.warnings, jsonText)}};
  if (isForTraining(plan.request.format)) {
    manifest["cameras"] = camerasJson(plan);
    manifest["features"] = QJsonObject{{"action", declarationsOf(plan.features.action)},
                                       {"proposed", declarationsOf(plan.features.proposed)},
                                       {"state", declarationsOf(plan.features.state)},
                                       {"environment_state", declarationsOf(plan.features.environment)}};
  }
  return QJsonDocument(manifest).toJson().toStdString();
}

ExportSummary summaryOf(const ExportPlan& plan) {
  ExportSummary summary{.rule = ruleInWords(plan), .successes = successesOf(plan), .warnings = plan.warnings};
  for (const AttemptExport& choice : plan.choices) {
    const std::string& path = plan.sessions[choice.session].path();
    const std::int64_t episodes = choice.selected() ? std::ssize(choice.parts.segments) : 0;
    summary.entries.push_back({path, *choice.attempt, choice.left_out, episodes});
    summary.selected += choice.selected() ? 1 : 0;
    summary.episodes += episodes;
    if (episodes == 0 || choice.parts.gaps.empty()) continue;
    summary.warnings.push_back(path + ": attempt " + std::to_string(choice.attempt->id) +
                               " is cut at a gap: " + choice.parts.gaps.front());
  }
  if (!isForTraining(plan.request.format)) summary.episodes = recordedEpisodes(plan);
  for (const TickRange& range : plan.tick_ranges) summary.rows += range.rows.size();
  // In robomimic an episode's last sample is only a next_obs.
  const int unpaired = plan.request.format == ExportFormat::Robomimic ? 1 : 0;
  for (const Episode& episode : plan.episodes) {
    if (episode.choice->selected()) summary.rows += episode.samples - unpaired;
  }
  if (std::ssize(plan.episodes) > summary.episodes) {
    summary.warnings.push_back(fmt::format(
        "the file also holds {} episodes of attempts that are left out. Train with the filter key {}",
        std::ssize(plan.episodes) - summary.episodes, kRobomimicMask));
  }
  return summary;
}

}  // namespace reins
