#include "core/script/script.h"

#include <algorithm>

#include "core/text/text.h"

namespace reins {
namespace {

using Value = decltype(ScriptStep::value);

std::optional<Value> keyNamed(const std::string& name) {
  if (name == "park") return Key::Park;
  if (const auto key = fromName<Key>(name == "space" ? "enable" : name)) return *key;
  if (const auto press = fromName<Press>(name)) return *press;
  constexpr std::array<std::pair<std::string_view, Press>, 5> kDefaultKeys{{{"esc", Press::Stop},
                                                                            {"r", Press::Reset},
                                                                            {"enter", Press::NextAttempt},
                                                                            {"y", Press::VerdictYes},
                                                                            {"n", Press::VerdictNo}}};
  for (const auto& [key_name, press] : kDefaultKeys) {
    if (name == key_name) return press;
  }
  return std::nullopt;
}

Result<Value> readValue(const Table& table, const TableRow& row, ScriptAction action) {
  const std::string_view text = table.text(row, "value");
  if (action == ScriptAction::Press || action == ScriptAction::Release) {
    if (text.empty())
      return table.errorAt(row, std::string(nameOf(action)) + " needs a key in the column value");
    if (auto key = keyNamed(lowerAscii(text))) return std::move(*key);
    return table.errorAt(
        row, inQuotes(text) + " is not a key. The keys are: " + choicesOf<Key>() + ", stop, R, Y, N");
  }
  if (action == ScriptAction::Fault) {
    if (const auto fault = fromName<Fault>(text)) return *fault;
    return table.errorAt(row, inQuotes(text) + " is not a fault. The faults are: " + choicesOf<Fault>());
  }
  return std::string(text);
}

Result<ScriptStep> readStep(const Table& table, const TableRow& row) {
  REINS_ASSIGN(const Nanos time_ns, table.requiredTime(row, "time_s", kSecond));
  if (time_ns < 0 || time_ns > kLongestScriptNs) return table.errorAt(row, "time_s must be from 0 to 86400");
  const auto action = fromName<ScriptAction>(table.text(row, "action"));
  if (!action) {
    return table.errorAt(row, inQuotes(table.text(row, "action")) +
                                  " is not an action. The actions are: " + choicesOf<ScriptAction>());
  }
  REINS_ASSIGN(Value value, readValue(table, row, *action));
  return ScriptStep{time_ns, *action, std::move(value), row.line};
}

}  // namespace

Result<std::vector<ScriptStep>> readScript(const std::string& path) {
  REINS_ASSIGN(const Table table, Table::read(path, {"time_s", "action"}));
  std::vector<ScriptStep> steps;
  for (const TableRow& row : table.rows()) {
    REINS_ASSIGN(ScriptStep step, readStep(table, row));
    steps.push_back(std::move(step));
  }
  if (steps.empty()) return badInput(path + ": the script has no steps");
  std::stable_sort(steps.begin(), steps.end(),
                   [](const auto& a, const auto& b) { return a.time_ns < b.time_ns; });
  steps.push_back({.time_ns = steps.back().time_ns});
  const auto end = std::find_if(steps.begin(), steps.end(),
                                [](const auto& step) { return step.action == ScriptAction::End; });
  steps.erase(end + 1, steps.end());
  return steps;
}

}  // namespace reins
