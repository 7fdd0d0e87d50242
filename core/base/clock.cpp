#include "core/base/clock.h"

#include <ctime>

namespace reins {
namespace {

Nanos read(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return time.tv_sec * kSecond + time.tv_nsec;
}

}  // namespace

Nanos monotonicNowNs() { return read(CLOCK_MONOTONIC); }
Nanos utcNowNs() { return read(CLOCK_REALTIME); }

}  // namespace reins
