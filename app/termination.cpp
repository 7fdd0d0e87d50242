#include "app/termination.h"

#include <atomic>
#include <csignal>

#include <sys/eventfd.h>

namespace reins {
namespace {

std::atomic<int> signal_fd = -1;
std::atomic<bool> requested = false;

void onSignal(int /*number*/) {
  requested = true;
  eventfd_write(signal_fd, 1);
}

}  // namespace

int terminationFd() {
  if (signal_fd < 0) {
    signal_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    struct sigaction action{};
    action.sa_handler = onSignal;
    action.sa_flags = SA_RESTART;
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) sigaction(number, &action, nullptr);
  }
  return signal_fd;
}

bool terminationRequested() { return requested; }

}  // namespace reins
