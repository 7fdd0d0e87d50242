#include "core/base/priority.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <filesystem>
#include <string>

#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace reins {
namespace {

constexpr int kRealTimePriority = 5;  // Below the kernel's interrupt threads and sound servers.
constexpr rlim_t kLongestBurstUs = 500'000;
constexpr int kNiceness = 5;
constexpr int kUrgentNiceness = -10;
constexpr std::uint64_t kUrgentSliceNs = 300'000;

// The sanitizers use spin locks and defer signals, so a real-time thread could occupy a core for ever.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool kSanitized = true;
#else
constexpr bool kSanitized = false;
#endif

std::atomic<pid_t> real_time_thread = 0;

void demoteRealTimeThread(int /*signal*/) {
  const int saved = errno;
  const sched_param ordinary{};
  sched_setscheduler(real_time_thread, SCHED_OTHER | SCHED_RESET_ON_FORK, &ordinary);
  errno = saved;
}

/// The kernel's sched_attr, which glibc declares only from 2.41 on.
struct SchedulingAttributes {
  std::uint32_t size = sizeof(SchedulingAttributes);
  std::uint32_t policy = SCHED_OTHER;
  std::uint64_t flags = 1;  // SCHED_FLAG_RESET_ON_FORK
  std::int32_t nice = 0;
  std::uint32_t priority = 0;
  std::uint64_t runtime_ns = 0;
  std::uint64_t deadline_ns = 0;
  std::uint64_t period_ns = 0;
};

/// Anyone may ask for a short time slice. From Linux 6.12 on, such a thread runs as soon as it wakes.
void raisePriorityOf(pid_t thread) {
  if (sched_getscheduler(thread) != SCHED_OTHER || getpriority(PRIO_PROCESS, thread) != 0) return;
  for (const int nice : {kUrgentNiceness, 0}) {
    const SchedulingAttributes urgent{.nice = nice, .runtime_ns = kUrgentSliceNs};
    if (syscall(SYS_sched_setattr, thread, &urgent, 0) == 0) return;
  }
}

bool becomeRealTime() {
  if (kSanitized) return false;
  rlimit burst{};
  getrlimit(RLIMIT_RTTIME, &burst);
  if (burst.rlim_max <= kLongestBurstUs) return false;  // The kernel would kill the program, not warn it.
  real_time_thread = gettid();
  struct sigaction on_burst{};
  on_burst.sa_handler = demoteRealTimeThread;
  on_burst.sa_flags = SA_RESTART;
  sigaction(SIGXCPU, &on_burst, nullptr);
  burst.rlim_cur = kLongestBurstUs;
  setrlimit(RLIMIT_RTTIME, &burst);
  const sched_param real_time{kRealTimePriority};
  return sched_setscheduler(0, SCHED_FIFO | SCHED_RESET_ON_FORK, &real_time) == 0;
}

}  // namespace

bool requestRealTimePriority() {
  if (becomeRealTime()) return true;
  raiseThreadPriority();
  return false;
}

void raiseThreadPriority() { raisePriorityOf(gettid()); }

void raisePriorityOfAllThreads() {
  std::error_code ignored;
  for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", ignored))
    raisePriorityOf(std::stoi(thread.path().filename()));
}

void lowerThreadPriority() {
  setpriority(PRIO_PROCESS, gettid(), std::max(0, getpriority(PRIO_PROCESS, getpid())) + kNiceness);
}

}  // namespace reins
