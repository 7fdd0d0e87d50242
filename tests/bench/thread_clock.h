#pragma once

#include <ctime>

namespace reins::test {

/// This thread's processor time, which other programs do not add to.
inline double threadCpuSeconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

}  // namespace reins::test
