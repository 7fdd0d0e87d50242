#pragma once

#include <string>
#include <vector>

namespace reins::test {

struct Finished {
  int status = -1;  // -1 if it crashed, hung or did not start.
  std::string out;
  std::string err;
};

Finished runProgram(const std::string& program, const std::vector<std::string>& arguments);

/// Runs the built `reins`, with its log and default folders in a scratch folder.
Finished runReins(const std::vector<std::string>& arguments);

/// Points the XDG folders of this process and its children at a scratch folder.
void isolateUserFolders();

}  // namespace reins::test
