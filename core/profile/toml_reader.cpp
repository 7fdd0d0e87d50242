#include <algorithm>

#include <toml++/toml.h>

#include "core/profile/toml_fields.h"
#include "core/text/numbers.h"

namespace reins {
namespace {

constexpr std::size_t kMaxListEntries = 256;

class TomlReader : public Fields {
 public:
  TomlReader(const toml::table& table, const std::string& file, Result<>& verdict)
      : table_(table), file_(file), verdict_(verdict) {}

  void read(const Describe& describe) {
    describe(*this);
    for (const auto& [key, node] : table_) {
      if (!verdict_) return;  // Only the first cause is kept, and each further one costs a search.
      const std::string name = lowerAscii(key.str());
      if (std::find(known_.begin(), known_.end(), name) == known_.end()) {
        refuseAt(node, "unknown key " + inQuotes(key.str()) + ". Here Reins knows: " + joined(known_, ", "));
      } else if (find(name) != &node) {
        refuseAt(node, name + " is given twice");
      }
    }
  }

  void number(std::string_view key, double& value, Range range) override {
    if (const toml::node* node = take(key)) readNumber(key, *node, value, range);
  }

  void numbers(std::string_view key, std::vector<double>& values, Range range) override {
    const toml::array* array = takeArray(key);
    if (array == nullptr) return;
    values.assign(array->size(), 0);
    for (std::size_t i = 0; i < values.size(); ++i) readNumber(key, (*array)[i], values[i], range);
  }

  void text(std::string_view key, std::string& value) override {
    if (const toml::node* node = take(key)) readText(key, *node, value);
  }

  void texts(std::string_view key, std::vector<std::string>& values) override {
    const toml::array* array = takeArray(key);
    if (array == nullptr) return;
    values.assign(array->size(), "");
    for (std::size_t i = 0; i < values.size(); ++i) readText(key, (*array)[i], values[i]);
  }

  void flag(std::string_view key, bool& value) override {
    const toml::node* node = take(key);
    if (node == nullptr) return;
    if (!node->is_boolean()) refuseAt(*node, std::string(key) + " must be true or false");
    value = node->value_or(value);
  }

  bool section(std::string_view key, bool present, const Describe& describe) override {
    const toml::node* node = take(key);
    if (node == nullptr) return present;
    if (node->value_exact<bool>() == false) return false;
    readSection(key, *node, describe);
    return true;
  }

  void sections(std::string_view key, std::size_t /*count*/, const std::function<void(std::size_t)>& resize,
                const std::function<void(Fields&, std::size_t)>& describe) override {
    const toml::array* array = takeArray(key);
    if (array == nullptr) return;
    resize(array->size());
    for (std::size_t i = 0; i < array->size(); ++i) {
      readSection(key, (*array)[i], [&](Fields& fields) { describe(fields, i); });
    }
  }

  bool given(std::string_view key) const override { return find(key) != nullptr; }

  void refuse(std::string_view key, const std::string& cause) override {
    const toml::node* node = find(key);
    refuseAt(node != nullptr ? *node : table_, cause);
  }

 private:
  const toml::node* find(std::string_view key) const {
    for (const auto& [name, node] : table_) {
      if (equalIgnoringCase(name.str(), key)) return &node;
    }
    return nullptr;
  }

  const toml::node* take(std::string_view key) {
    known_.emplace_back(key);
    return find(key);
  }

  const toml::array* takeArray(std::string_view key) {
    const toml::node* node = take(key);
    if (node == nullptr) return nullptr;
    const toml::array* array = node->as_array();
    if (array != nullptr && array->size() <= kMaxListEntries) return array;
    refuseAt(*node, std::string(key) + " must be a list of at most " + std::to_string(kMaxListEntries) +
                        " entries: values in [ ], or sections headed [[" + std::string(key) + "]]");
    return nullptr;
  }

  void readSection(std::string_view key, const toml::node& node, const Describe& describe) {
    if (!verdict_) return;  // A description may rely on the sections before it.
    if (!node.is_table()) return refuseAt(node, std::string(key) + " must be a section");
    TomlReader(*node.as_table(), file_, verdict_).read(describe);
  }

  void readNumber(std::string_view key, const toml::node& node, double& value, Range range) {
    const auto number = node.is_string() ? parseDouble(node.as_string()->get()) : node.value<double>();
    if (!number)
      return refuseAt(node, std::string(key) + " must be a number, with a decimal point and no unit");
    if (!(*number >= range.least && *number <= range.most)) {
      return refuseAt(node, std::string(key) + " is " + formatDouble(*number) + ", and must be from " +
                                formatDouble(range.least) + " to " + formatDouble(range.most));
    }
    value = *number;
  }

  void readText(std::string_view key, const toml::node& node, std::string& value) {
    if (!node.is_string()) return refuseAt(node, std::string(key) + " must be text in quotes");
    value = node.as_string()->get();
  }

  void refuseAt(const toml::node& node, const std::string& cause) {
    if (verdict_) verdict_ = badInputAt(file_, std::max<std::size_t>(node.source().begin.line, 1), cause);
  }

  const toml::table& table_;
  const std::string& file_;
  Result<>& verdict_;
  std::vector<std::string> known_;
};

/// The usual slips of people who do not write TOML every day.
std::string hintFor(std::string_view text, std::size_t line) {
  for (; line > 1 && text.find('\n') != std::string_view::npos; --line)
    text.remove_prefix(text.find('\n') + 1);
  text = text.substr(0, text.find('\n'));
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (text.starts_with("```")) return ". Delete the lines of backticks around the text";
  if (has("\u201c") || has("\u201d")) return ". Use straight quotes";
  if (has("\u00a0")) return ". The line has a no-break space: type it again with plain spaces";
  if (has(",") && !has("[") && !has("\"")) return ". Write numbers with a decimal point";
  if (has("True") || has("TRUE") || has("False") || has("FALSE"))
    return ". Write true and false in lower case";
  if (has("\\")) return ". Write paths with /, and the backslash key as '\\'";
  const std::string_view value = has("=") ? trimmed(text.substr(text.find('=') + 1)) : "";
  if (!value.empty() && lowerAscii(value[0]) >= 'a' && lowerAscii(value[0]) <= 'z' && !parseDouble(value) &&
      !value.starts_with("true") && !value.starts_with("false"))
    return ". Put text in quotes";
  return "";
}

/// The parser recurses once for each part of a dotted key, with no limit of its own.
Result<> checkDepth(std::string_view text, const std::string& name) {
  constexpr std::ptrdiff_t kMaxDotsInLine = 1024;
  for (std::size_t line = 1; !text.empty(); ++line) {
    const std::string_view content = text.substr(0, text.find('\n'));
    if (std::count(content.begin(), content.end(), '.') > kMaxDotsInLine) {
      return badInputAt(name, line, "more than the limit of 1024 dots in one line");
    }
    text.remove_prefix(std::min(content.size() + 1, text.size()));
  }
  return {};
}

}  // namespace

Result<> readToml(std::string_view text, const std::string& name, const Fields::Describe& describe) {
  REINS_TRY(checkDepth(text, name));
  try {
    const toml::table table = toml::parse(text);
    Result<> verdict;
    TomlReader(table, name, verdict).read(describe);
    return verdict;
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    return badInputAt(name, line, std::string(error.description()) + hintFor(text, line));
  }
}

}  // namespace reins
