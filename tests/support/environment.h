#pragma once

#include <string>
#include <string_view>

namespace reins::test {

std::string sourceFolder();
std::string programPath();

/// The folder of other people's reference data (REINS_SHARED_DIR), or empty where there is none.
std::string referenceFolder();

/// Whether a missing tool is a failure rather than a skip, as it is in CI.
bool skipsAreFailures();

/// A new folder that is removed with its content.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(const std::string& name) const { return folder_ + "/" + name; }

  /// Returns the file's path.
  std::string write(const std::string& name, std::string_view content) const;

 private:
  std::string folder_;
};

}  // namespace reins::test
