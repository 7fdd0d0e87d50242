#include "core/profile/bundled.h"

#include "core/base/enums.h"

namespace reins {
namespace {

struct BundledFile {
  std::string_view name;
  std::string_view text;
};

constexpr BundledFile kFiles[] = {
#include "bundled_files.inc"
};

}  // namespace

std::optional<std::string_view> bundledFile(std::string_view name) {
  for (const BundledFile& file : kFiles) {
    if (equalIgnoringCase(file.name, name)) return file.text;
  }
  return std::nullopt;
}

std::vector<std::string> bundledProfileNames() {
  constexpr std::string_view kEnding = ".toml";
  std::vector<std::string> names;
  for (const BundledFile& file : kFiles) {
    if (file.name.ends_with(kEnding))
      names.emplace_back(file.name.substr(0, file.name.size() - kEnding.size()));
  }
  return names;
}

}  // namespace reins
