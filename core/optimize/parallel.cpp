#include "core/optimize/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include <sched.h>

namespace reins {

std::size_t usableCores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return static_cast<std::size_t>(CPU_COUNT(&allowed));
  return std::max(1U, std::thread::hardware_concurrency());
}

void forEachInParallel(std::size_t items, std::size_t workers,
                       const std::function<void(std::size_t, std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&](std::size_t worker) {
    for (std::size_t item = next++; item < items; item = next++) work(worker, item);
  };
  std::vector<std::jthread> threads;
  for (std::size_t worker = 1; worker < std::min(workers, items); ++worker)
    threads.emplace_back(drain, worker);
  drain(0);
}

}  // namespace reins
