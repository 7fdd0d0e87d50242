#pragma once

// The readers that .ci/install-readers puts in place.

#include <QDir>
#include <filesystem>

#include "tests/support/checks.h"
#include "tests/support/program.h"

namespace reins::test {

inline std::string readersFolder() {
  return qEnvironmentVariable("REINS_READERS", QDir::homePath() + "/.cache/reins/readers").toStdString();
}

/// Runs a script of this folder that records its own sessions, exports them and checks the result.
inline void checkWithScript(const std::string& name) {
  isolateUserFolders();
  const ScratchFolder work;
  const Finished read =
      runProgram(readersFolder() + "/bin/python",
                 {sourceFolder() + "/tests/readers/" + name, programPath(), work.path(".")});
  QVERIFY2(read.status == 0, read.err.substr(0, 3000).c_str());
}

}  // namespace reins::test

#define SKIP_WITHOUT_READERS()                                                   \
  do {                                                                           \
    if (!std::filesystem::exists(::reins::test::readersFolder() + "/installed")) \
      SKIP_FOR_MISSING_TOOL("no outside readers: run .ci/install-readers");      \
  } while (false)
