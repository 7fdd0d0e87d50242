#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "core/camera/v4l2_device.h"

namespace reins {
namespace {

constexpr unsigned kVideoMajor = 81;

class LinuxCalls : public DeviceCalls {
 public:
  int open(const std::string& path) override {
    // Merely opening a serial port can reset the controller on it.
    if (struct stat status{}; stat(path.c_str(), &status) == 0 && major(status.st_rdev) != kVideoMajor) {
      errno = ENOTTY;
      return -1;
    }
    return ::open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
  }

  void close(int descriptor) override { ::close(descriptor); }

  bool control(int descriptor, unsigned long request, void* argument) override {
    while (ioctl(descriptor, request, argument) != 0) {
      if (errno != EINTR) return false;
    }
    return true;
  }

  std::span<std::uint8_t> map(int descriptor, std::size_t offset, std::size_t size) override {
    void* memory =
        mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, static_cast<off_t>(offset));
    if (memory == MAP_FAILED) return {};
    return {static_cast<std::uint8_t*>(memory), size};
  }

  void unmap(std::span<std::uint8_t> memory) override { munmap(memory.data(), memory.size()); }

  void waitForInput(int descriptor, int timeout_ms) override {
    pollfd wanted{descriptor, POLLIN, 0};
    // A device in error answers at once, every time.
    if (poll(&wanted, 1, timeout_ms) > 0 && (wanted.revents & POLLIN) == 0) poll(nullptr, 0, timeout_ms);
  }
};

}  // namespace

DeviceCalls& linuxCalls() {
  static LinuxCalls calls;
  return calls;
}

}  // namespace reins
