// From the release of a key at the X server, or of a pedal at evdev, to the zero command on the wire, for the
// real console and for a bare relay, in turns. docs/performance.md has the method. Usage: release_bench
// [RELEASES]

#include <QCoreApplication>
#include <QFile>
#include <random>
#include <stdexcept>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include "core/base/clock.h"
#include "core/wire/reins_protocol.h"
#include "tests/bench/spread.h"
#include "tests/devices/mock_pedal.h"
#include "tests/support/environment.h"
#include "tests/window/desktop.h"

// clang-format off
#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
// clang-format on

using namespace reins;

namespace {

// X11 key codes.
constexpr unsigned kEnable = 65, kPull = 25, kPush = 39;
constexpr unsigned kPedal = 0;  // No key has this code.

/// The floor: a window that does nothing but write a command for each key event.
[[noreturn]] void relayKeys(const char* port) {
  Display* display = XOpenDisplay(nullptr);
  XkbSetDetectableAutoRepeat(display, True, nullptr);
  const Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 80, 80, 0, 0, 0);
  XStoreName(display, window, "relay");
  XSelectInput(display, window, KeyPressMask | KeyReleaseMask);
  XMapWindow(display, window);
  const int fd = open(port, O_WRONLY | O_NOCTTY);
  for (XEvent event;;) {
    XNextEvent(display, &event);
    ReinsFrame frame;
    reins_encode_command(
        {.kind = static_cast<std::uint8_t>(event.type == KeyPress ? REINS_VELOCITY : REINS_ZERO)}, &frame);
    if (write(fd, frame.bytes, frame.size) < 0) std::exit(1);
  }
}

/// A port that notes when its host's commands turn to zero. It may pass all bytes to and from a controller.
class Tap {
 public:
  Tap() {
    termios raw{};
    cfmakeraw(&raw);
    if (openpty(&host_fd_, &port_fd_, nullptr, &raw, nullptr) != 0) std::exit(1);
  }

  QString port() const { return ptsname(host_fd_); }
  void leadTo(const std::string& controller) { controller_fd_ = open(controller.c_str(), O_RDWR | O_NOCTTY); }
  std::array<pollfd, 2> ends() const { return {{{host_fd_, POLLIN, 0}, {controller_fd_, POLLIN, 0}}}; }

  void carryFrom(int fd) {
    std::array<std::uint8_t, 4096> block;
    const auto size = static_cast<std::size_t>(std::max<ssize_t>(0, read(fd, block.data(), block.size())));
    if (fd == host_fd_) note({block.data(), size}, monotonicNowNs());
    if (controller_fd_ >= 0 && write(fd == host_fd_ ? controller_fd_ : host_fd_, block.data(), size) < 0)
      std::exit(1);
  }

  /// None while the commands ask for motion.
  std::optional<Nanos> zero_since_ns = 0;

 private:
  void note(Bytes bytes, Nanos now_ns) {
    for (const std::uint8_t byte : bytes) {
      ReinsCommand command;
      if (!reins_deframe(&frames_, byte) || !reins_decode_command(&frames_.body, &command)) continue;
      zero_since_ns =
          command.kind == REINS_VELOCITY ? std::nullopt : std::optional(zero_since_ns.value_or(now_ns));
    }
  }

  int host_fd_ = -1;
  int port_fd_ = -1;  // Kept open, so that the other end never hangs up.
  int controller_fd_ = -1;
  ReinsDeframer frames_{};
};

class Bench {
 public:
  Bench() : display_(XOpenDisplay(qPrintable(desktop_.environment().value("DISPLAY")))) {
    const QString reins = QString::fromStdString(test::programPath());
    desktop_.start(reins, {"sim", "--link", folder_.path("arm").c_str()}).waitForReadyRead();
    console.leadTo(folder_.path("arm"));
    const std::string profile =
        folder_.write("pedal.toml", std::string("extends = 'drawer'\n[enable_pedal]\ndevice = '") +
                                        test::MockPedal::kPath + "'");
    desktop_.start("env", {QString("LD_PRELOAD=") + test::kMockdevLibrary, reins, "--robot", profile.c_str(),
                           "--port", console.port(), "--session", folder_.path("bench.reins").c_str()});
    desktop_.start(QCoreApplication::applicationFilePath(), {"relay", relay.port()});
    carryFor(4 * kSecond);
  }

  void focus(const QString& title) {
    desktop_.xdotool("search --onlyvisible --name " + title + " windowactivate --sync");
    carryFor(kSecond / 2);
  }

  /// Away from the drawer's end stop, where a push would abort.
  void pullPartWay() {
    for (const bool down : {true, false}) {
      setKey(kEnable, down);
      setKey(kPull, down);
      carryFor(down ? 4 * kSecond : kSecond / 2);
    }
  }

  /// None if the arm was not moving at the release, as after a stall of the machine.
  std::optional<double> timeReleaseMs(const Tap& tap, bool by_pedal) {
    // Back and forth, and at any phase of the tick and of the window's drawing.
    direction_ = direction_ == kPull ? kPush : kPull;
    const unsigned enable = by_pedal ? kPedal : kEnable;
    setKey(enable, true);
    setKey(direction_, true);
    carryFor(std::uniform_int_distribution<Nanos>(100 * kMillisecond, 164 * kMillisecond)(random_));
    const bool moving = !tap.zero_since_ns;
    const Nanos released_ns = monotonicNowNs();
    const bool enable_first = by_pedal || random_() % 2 == 0;
    setKey(enable_first ? enable : direction_, false);
    do carryFor(20 * kMillisecond);
    while (!tap.zero_since_ns && monotonicNowNs() - released_ns < 10 * kSecond);
    if (!tap.zero_since_ns) throw std::runtime_error("no zero came within 10 s of a release");
    const double latency_ms = toMilliseconds(*tap.zero_since_ns - released_ns);
    setKey(enable_first ? direction_ : enable, false);
    carryFor(20 * kMillisecond);
    return moving ? std::optional(latency_ms) : std::nullopt;
  }

  Tap console;
  Tap relay;

 private:
  void setKey(unsigned code, bool down) {
    if (code == kPedal) return pedal_.setKey(KEY_B, down ? 1 : 0);
    XTestFakeKeyEvent(display_, code, down ? True : False, CurrentTime);
    XFlush(display_);
  }

  void carryFor(Nanos duration_ns) {
    const Nanos end_ns = monotonicNowNs() + duration_ns;
    for (Nanos left_ns = duration_ns; left_ns > 0; left_ns = end_ns - monotonicNowNs()) {
      std::array ends{console.ends()[0], console.ends()[1], relay.ends()[0]};
      const timespec timeout{left_ns / kSecond, left_ns % kSecond};
      ppoll(ends.data(), ends.size(), &timeout, nullptr);
      for (const pollfd& end : ends) {
        if ((end.revents & POLLIN) != 0) (&end == &ends.back() ? relay : console).carryFrom(end.fd);
      }
    }
  }

  test::ScratchFolder folder_;
  test::MockPedal pedal_;
  test::Desktop desktop_;
  Display* display_;
  std::mt19937 random_{1};
  unsigned direction_ = kPush;
};

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that cannot start may as well abort.
int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  const QStringList arguments = QCoreApplication::arguments();
  if (arguments.value(1) == "relay") relayKeys(argv[2]);

  test::enterMockdev(argv);
  qunsetenv("LD_PRELOAD");  // Only the console needs it.
  qputenv("SDL_AUDIODRIVER", "dummy");

  constexpr int kTurns = 4;
  const int releases = arguments.value(1, "1000").toInt();
  Bench bench;
  std::vector<double> console_ms;
  std::vector<double> pedal_ms;
  std::vector<double> relay_ms;
  for (int turn = 0; turn < 2 * kTurns; ++turn) {
    const bool ours = turn % 2 == 0;
    bench.focus(ours ? "Reins" : "relay");
    if (turn == 0) bench.pullPartWay();
    for (int i = 0; i < releases / kTurns; ++i) {
      if (const auto ms = bench.timeReleaseMs(ours ? bench.console : bench.relay, false))
        (ours ? console_ms : relay_ms).push_back(*ms);
      if (const auto ms = ours ? bench.timeReleaseMs(bench.console, true) : std::nullopt)
        pedal_ms.push_back(*ms);
    }
  }
  if (10 * std::min(console_ms.size(), pedal_ms.size()) < 9 * relay_ms.size()) {
    std::printf("the arm was moving at only %zu releases, which is too few to judge\n",
                std::min(console_ms.size(), pedal_ms.size()));
    return 1;
  }
  const test::Spread console(console_ms), pedal(pedal_ms), relay(relay_ms);
  console.print("the console", "ms");
  pedal.print("its pedal", "ms");
  relay.print("a bare relay", "ms");
  std::printf("the median is %.2f times the relay's, and the 99th percentile %.2f times\n",
              console.at(0.5) / relay.at(0.5), console.at(0.99) / relay.at(0.99));
  std::printf("the pedal's is %.2f times the key's\n", pedal.at(0.5) / console.at(0.5));
}
