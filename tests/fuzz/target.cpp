#include "tests/fuzz/target.h"

#include <fstream>
#include <stdexcept>

#include "core/text/files.h"
#include "tests/support/environment.h"

namespace reins::fuzz {

Targets allTargets() {
  Targets all;
  for (const auto group :
       {wireTargets, servoTargets, robotTargets, tableTargets, jsonTargets, sessionTargets, textTargets}) {
    for (Target& target : group()) all.push_back(std::move(target));
  }
  return all;
}

Target oneOf(std::string name, const std::vector<Reader>& readers) {
  const auto run = [=](std::string_view bytes) {
    Input input(bytes);
    const Reader& chosen = readers[input.number() % readers.size()];
    return chosen.run(input.bytes(bytes.size()));
  };
  const auto seeds = [=] {
    Seeds all;
    for (std::size_t i = 0; i < readers.size(); ++i) {
      for (const std::string& seed : readers[i].seeds()) all.push_back(static_cast<char>(i) + seed);
    }
    return all;
  };
  return {std::move(name), {run, seeds}};
}

void require(bool holds, std::string_view property) {
  if (!holds) throw std::logic_error("this does not hold: " + std::string(property));
}

std::string projectFile(const std::string& path) {
  return must(readFile(test::sourceFolder() + "/" + path, kMebibyte));
}

std::string scratchPath(const std::string& name) {
  static const test::ScratchFolder folder;
  return folder.path(name);
}

std::string scratchFile(const std::string& name, std::string_view bytes) {
  // ScratchFolder::write would wait for the disk each time.
  std::ofstream(scratchPath(name), std::ios::binary) << bytes;
  return scratchPath(name);
}

}  // namespace reins::fuzz
