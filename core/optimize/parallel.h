#pragma once

#include <cstddef>
#include <functional>

namespace reins {

/// How many cores this process may use.
std::size_t usableCores();

/// Calls `work(worker, item)` for each item, on up to `workers` threads of which the caller is one.
void forEachInParallel(std::size_t items, std::size_t workers,
                       const std::function<void(std::size_t worker, std::size_t item)>& work);

}  // namespace reins
