#pragma once

// For tests that end a host while it drives, and then listen to its controller.

#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>
#include <functional>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/session/session.h"
#include "core/wire/reins_protocol.h"
#include "tests/support/environment.h"

namespace reins::test {

/// A child process that is killed with the test. By default it is `reins`.
class Program : public QProcess {
 public:
  explicit Program(const std::vector<std::string>& arguments, const std::string& program = programPath()) {
    QStringList list;
    for (const std::string& argument : arguments) list << QString::fromStdString(argument);
    start(QString::fromStdString(program), list);
    waitForStarted();
  }
  ~Program() override {
    kill();
    waitForFinished();
  }
  pid_t pid() const { return static_cast<pid_t>(processId()); }
};

/// A minute of pulling. It presses anew each second, since a stall of the machine rightly closes the gate.
inline std::string pullingScript() {
  std::string script = "time_s,action,value\n";
  for (int second = 0; second < 60; ++second) {
    for (const char* step : {".0,release,enable", ".0,release,w", ".01,press,enable", ".01,press,w"}) {
      script += std::to_string(second) + step + "\n";
    }
  }
  return script;
}

/// Waits until the newest observation in a running host's session meets the condition. False if the host ends
/// first.
inline bool hostRecords(Program& host, const std::string& session_path,
                        const std::function<bool(const Observation&)>& condition, QDeadlineTimer deadline) {
  while (host.state() == QProcess::Running && !host.waitForFinished(50) && !deadline.hasExpired()) {
    const auto newest =
        Session::open(session_path).and_then([](const Session& each) { return each.tick(each.rows().last); });
    if (newest && condition(newest->observation)) return true;
  }
  return false;
}

/// Reads a controller's line and never writes to it. No read blocks, whatever settings a host left on the
/// line.
class WireTap {
 public:
  explicit WireTap(const std::string& port) : fd_(open(port.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY)) {}
  ~WireTap() { close(fd_); }
  WireTap(const WireTap&) = delete;
  WireTap& operator=(const WireTap&) = delete;

  bool isOpen() const { return fd_ >= 0; }

  /// Root can open a line that is claimed exclusively, so this asks the driver.
  bool anyUserMayOpen() const {
    int claimed = 1;
    return ioctl(fd_, TIOCGEXCL, &claimed) == 0 && claimed == 0;
  }

  /// The next state that meets the condition.
  std::optional<ReinsState> await(const std::function<bool(const ReinsState&)>& condition,
                                  QDeadlineTimer deadline) {
    while (!deadline.hasExpired()) {
      std::uint8_t byte = 0;
      ReinsState state;
      if (read(fd_, &byte, 1) != 1) {
        QThread::msleep(1);
      } else if (reins_deframe(&deframer_, byte) && reins_decode_state(&deframer_.body, &state) &&
                 condition(state)) {
        return state;
      }
    }
    return std::nullopt;
  }

 private:
  int fd_;
  ReinsDeframer deframer_{};
};

}  // namespace reins::test
