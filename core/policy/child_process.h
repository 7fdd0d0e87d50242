#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/result.h"

namespace reins {

/// The words of a command. Quotes and backslashes group as in a shell, and nothing is expanded.
Result<std::vector<std::string>> splitCommand(std::string_view command);

/// A program on pipes, for the one thread that starts it. Neither it nor its children outlive Reins.
/// QProcess would copy each picture twice, and write it in small parts.
class ChildProcess {
 public:
  static constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

  using MessageSink = std::function<void(const std::string& line)>;

  /// Blocks SIGPIPE in the calling thread. `on_message` gets each line of the program's standard error.
  static Result<std::unique_ptr<ChildProcess>> start(const std::string& command, MessageSink on_message);

  /// Ends the program and all that it started.
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// What is appended here is written as the program reads it.
  std::string& outgoing() { return outgoing_; }

  /// Writes, and then waits until there is more to read or write, `wake_fd` is readable or the time is over.
  /// Fails as bad input at a line that is too long, and otherwise once the program has ended.
  Result<> exchange(int wake_fd, int timeout_ms);

  /// Blank lines are skipped.
  std::optional<std::string> takeLine();

 private:
  ChildProcess() = default;
  Result<> startWarden();
  void writeSome();
  bool readErrors();
  std::string howItEnded();

  MessageSink on_message_;
  int pid_ = -1;
  int exit_fd_ = -1;  // Readable once the program has ended, though its children keep its output open.
  int warden_pid_ = -1;
  int lifeline_ = -1;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string outgoing_;
  std::size_t written_ = 0;
  std::string incoming_;
  std::string error_text_;
  std::string last_error_line_;
};

}  // namespace reins
