// libFuzzer's way into the targets. tests/fuzz/run calls it.

#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "tests/fuzz/target.h"

namespace {

reins::fuzz::Reader chosen;

/// libFuzzer leaves options with two dashes alone.
std::string optionOf(int argc, char** argv, std::string_view prefix) {
  for (int i = 1; i < argc; ++i) {
    if (std::string_view(argv[i]).starts_with(prefix)) return argv[i] + prefix.size();
  }
  return {};
}

}  // namespace

/// --target=NAME chooses, and --seeds=FOLDER writes its seeds there. Without a target, it lists them.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::string name = optionOf(*argc, *argv, "--target=");
  for (const reins::fuzz::Target& target : reins::fuzz::allTargets()) {
    if (name.empty()) std::puts(target.name.c_str());
    if (target.name == name) chosen = target.reader;
  }
  if (name.empty()) std::exit(0);
  if (!chosen.run) {
    std::fprintf(stderr, "there is no target %s\n", name.c_str());
    std::exit(2);
  }
  if (const std::string folder = optionOf(*argc, *argv, "--seeds="); !folder.empty()) {
    int count = 0;
    for (const std::string& seed : chosen.seeds())
      std::ofstream(folder + "/seed-" + std::to_string(++count), std::ios::binary) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosen.run({data, size});
  return 0;
}
