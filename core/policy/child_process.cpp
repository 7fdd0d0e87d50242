#include "core/policy/child_process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/text/files.h"
#include "core/text/text.h"

namespace reins {
namespace {

constexpr int kPipeBytes = 1 << 20;  // The most that Linux gives an ordinary user.
constexpr std::size_t kLongestErrorLine = 1000;
constexpr int kExitPatienceMs = 200;
constexpr int kPolicyNiceness = 5;  // A busy policy must not starve the heartbeat.

struct Pipe {
  Pipe() { std::ignore = pipe2(ends.data(), O_CLOEXEC); }
  ~Pipe() {
    for (const int end : ends) close(end);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  int takeNonBlocking(std::size_t end) {
    fcntl(ends.at(end), F_SETFL, O_NONBLOCK);
    return std::exchange(ends.at(end), -1);
  }

  std::array<int, 2> ends{-1, -1};
};

/// Between fork and exec, so it allocates nothing.
[[noreturn]] void becomeProgram(char* const* argv, pid_t parent, std::array<int, 3> standard, int report_fd) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  setsid();
  std::ignore = nice(kPolicyNiceness);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (int fd = 0; fd < 3; ++fd) dup2(standard[fd], fd);
  close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);  // It must not inherit the arm's port.
  execvp(argv[0], argv);
  const int error = errno;
  std::ignore = write(report_fd, &error, sizeof error);
  _exit(1);
}

/// False at the end of the stream.
bool appendFrom(int fd, std::string& text) {
  std::array<char, 65536> bytes;
  const ssize_t count = read(fd, bytes.data(), bytes.size());
  if (count > 0) text.append(bytes.data(), static_cast<std::size_t>(count));
  return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

/// The process stays a zombie, so that its ID cannot go to another.
std::optional<siginfo_t> awaitExit(pid_t pid) {
  for (int ms = 0; ms < kExitPatienceMs; ++ms) {
    siginfo_t info{};
    if (waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0) break;
    if (info.si_pid != 0) return info;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return std::nullopt;
}

}  // namespace

Result<std::vector<std::string>> splitCommand(std::string_view command) {
  std::vector<std::string> parts;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n' || c == '\r')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) parts.emplace_back();
    const char next = i + 1 < command.size() ? command[i + 1] : '\0';
    if (c == '\\' && next != 0 && (quote == 0 || (quote == '"' && (next == '"' || next == '\\')))) {
      parts.back() += command[++i];
    } else if ((c == '"' || c == '\'') && (quote == 0 || quote == c)) {
      quote = quote == 0 ? c : '\0';
    } else {
      parts.back() += c;
    }
  }
  if (quote != 0) return badInput(fmt::format("its command has no closing {}", quote));
  if (parts.empty()) return badInput("its command is empty");
  return parts;
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::string& command,
                                                          MessageSink on_message) {
  REINS_ASSIGN(std::vector<std::string> parts, splitCommand(command));
  std::vector<char*> argv(parts.size() + 1);
  for (std::size_t i = 0; i < parts.size(); ++i) argv[i] = parts[i].data();
  sigset_t broken_pipe;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);

  Pipe input, output, errors, report;
  const pid_t parent = getpid();
  const pid_t pid =
      std::min({input.ends[0], output.ends[0], errors.ends[0], report.ends[0]}) < 0 ? -1 : fork();
  if (pid < 0) return failed("it cannot be started: " + systemMessage(errno));
  if (pid == 0)
    becomeProgram(argv.data(), parent, {input.ends[0], output.ends[1], errors.ends[1]}, report.ends[1]);

  std::unique_ptr<ChildProcess> child(new ChildProcess);
  child->on_message_ = std::move(on_message);
  child->pid_ = pid;
  child->exit_fd_ = static_cast<int>(syscall(SYS_pidfd_open, pid, 0));
  child->input_ = input.takeNonBlocking(1);
  child->output_ = output.takeNonBlocking(0);
  child->errors_ = errors.takeNonBlocking(0);
  fcntl(child->input_, F_SETPIPE_SZ, kPipeBytes);
  close(std::exchange(report.ends[1], -1));
  if (int error = 0; read(report.ends[0], &error, sizeof error) > 0)
    return badInput(fmt::format("{} cannot be run: {}", parts[0], systemMessage(error)));
  REINS_TRY(child->startWarden());
  return child;
}

/// If Reins is killed, the kernel ends the program, but not the program's children. So a shell waits for the
/// end of a pipe that only Reins holds, and then kills their group.
Result<> ChildProcess::startWarden() {
  std::array<std::string, 5> words{"sh", "-c", "read -r _; kill -9 -$1", "reins-warden",
                                   std::to_string(pid_)};
  std::array<char*, words.size() + 1> argv{};
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
  Pipe lifeline;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  int error = posix_spawn_file_actions_adddup2(&files, lifeline.ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&files, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);  // Out of reach of the terminal's signals.
  if (error == 0) error = posix_spawn(&warden_pid_, "/bin/sh", &files, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) return failed("it cannot be watched: " + systemMessage(error));
  lifeline_ = std::exchange(lifeline.ends[1], -1);
  return {};
}

ChildProcess::~ChildProcess() {
  close(input_);
  // A program that reads its input ends by itself now, and may tidy up first.
  if (!awaitExit(pid_)) {
    kill(-pid_, SIGTERM);
    awaitExit(pid_);
  }
  kill(-pid_, SIGKILL);
  // The warden goes first, while the group's ID cannot be another's.
  if (lifeline_ >= 0) {
    kill(warden_pid_, SIGKILL);
    waitpid(warden_pid_, nullptr, 0);
  }
  waitpid(pid_, nullptr, 0);
  readErrors();
  for (const int fd : {output_, errors_, exit_fd_, lifeline_}) close(fd);
}

void ChildProcess::writeSome() {
  if (outgoing_.empty()) return;
  const ssize_t count = write(input_, outgoing_.data() + written_, outgoing_.size() - written_);
  if (count > 0) written_ += static_cast<std::size_t>(count);
  if (written_ < outgoing_.size() && (count >= 0 || errno != EPIPE)) return;
  outgoing_.clear();
  written_ = 0;
}

Result<> ChildProcess::exchange(int wake_fd, int timeout_ms) {
  writeSome();
  std::array<pollfd, 5> watched{{{output_, POLLIN, 0},
                                 {errors_, POLLIN, 0},
                                 {outgoing_.empty() ? -1 : input_, POLLOUT, 0},
                                 {wake_fd, POLLIN, 0},
                                 {exit_fd_, POLLIN, 0}}};
  poll(watched.data(), watched.size(), timeout_ms);
  if (watched[1].revents != 0 && !readErrors()) close(std::exchange(errors_, -1));
  const bool ended = watched[0].revents != 0 ? !appendFrom(output_, incoming_) : watched[4].revents != 0;
  if (ended) return failed(howItEnded());
  if (std::min(incoming_.find('\n'), incoming_.size()) > kMaxLineBytes)
    return badInput(fmt::format("it wrote a line of over {} bytes", kMaxLineBytes));
  return {};
}

bool ChildProcess::readErrors() {
  const bool open = appendFrom(errors_, error_text_);
  std::string_view rest = error_text_;
  while (!rest.empty()) {
    const std::size_t end = std::min({rest.find_first_of("\r\n"), rest.size(), kLongestErrorLine});
    if (end == rest.size() && open) break;
    if (const std::string_view line = trimmed(rest.substr(0, end)); !line.empty()) {
      last_error_line_ = line;
      on_message_(last_error_line_);
    }
    rest.remove_prefix(std::max<std::size_t>(end, 1));
  }
  error_text_.erase(0, error_text_.size() - rest.size());
  return open;
}

std::string ChildProcess::howItEnded() {
  const std::optional<siginfo_t> info = awaitExit(pid_);
  // Twice: what is left, and then the end of the stream.
  if (readErrors()) readErrors();
  const std::string how = !info ? "it closed its standard output"
                          : info->si_code == CLD_EXITED
                              ? fmt::format("it ended with status {}", info->si_status)
                              : fmt::format("signal {} ended it", info->si_status);
  return last_error_line_.empty() ? how : how + ": " + last_error_line_;
}

std::optional<std::string> ChildProcess::takeLine() {
  for (std::size_t end = 0; (end = incoming_.find('\n')) != std::string::npos;) {
    std::string line(trimmed(std::string_view(incoming_).substr(0, end)));
    incoming_.erase(0, end + 1);
    if (!line.empty()) return line;
  }
  return std::nullopt;
}

}  // namespace reins
