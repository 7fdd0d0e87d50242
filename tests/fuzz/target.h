#pragma once

// A target gives any bytes to one reader, and throws if a property of the result does not hold.
// No input chooses a path, a device or a program.

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace reins::fuzz {

using Seeds = std::vector<std::string>;

struct Reader {
  /// Returns whether the input got through the reader, as every seed must.
  std::function<bool(std::string_view)> run;
  std::function<Seeds()> seeds;
};

struct Target {
  std::string name;
  Reader reader;
};

using Targets = std::vector<Target>;
Targets allTargets();

// Each is defined in the file of its name.
Targets wireTargets();
Targets servoTargets();
Targets robotTargets();
Targets tableTargets();
Targets jsonTargets();
Targets sessionTargets();
Targets textTargets();

/// Small readers share one target, in which the input's first byte chooses.
Target oneOf(std::string name, const std::vector<Reader>& readers);

void require(bool holds, std::string_view property);

/// Whether there is a value. A refusal must say something.
template <class Value>
bool accepted(const Result<Value>& result) {
  require(result || !result.error().message.empty(), "a refusal has a message");
  return result.has_value();
}

/// For what the product has itself written, and must be able to read.
template <class Value>
Value must(Result<Value> result) {
  if (!result) require(false, result.error().message);
  return std::move(*result);
}

/// A file of the project, by its path from the root.
std::string projectFile(const std::string& path);

/// In a folder that is removed when the program ends.
std::string scratchPath(const std::string& name);
std::string scratchFile(const std::string& name, std::string_view bytes);

/// Hands out an input piece by piece, and zeros once it is used up.
class Input {
 public:
  explicit Input(std::string_view bytes) : rest_(bytes) {}

  bool empty() const { return rest_.empty(); }

  std::string_view bytes(std::size_t most) {
    const std::string_view taken = rest_.substr(0, most);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <class Number = std::uint8_t>
  Number number() {
    Number value{};
    const std::string_view taken = bytes(sizeof value);
    if (!taken.empty()) std::memcpy(&value, taken.data(), taken.size());
    return value;
  }

  /// A length, and then so many bytes.
  std::string_view chunk() { return bytes(number()); }

 private:
  std::string_view rest_;
};

/// The reverse of Input, for seeds.
inline std::string bytesOf(std::initializer_list<int> values) { return {values.begin(), values.end()}; }
inline std::string chunkOf(std::string_view bytes) {
  return static_cast<char>(bytes.size()) + std::string(bytes);
}

}  // namespace reins::fuzz
