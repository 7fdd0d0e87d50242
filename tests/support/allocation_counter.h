#pragma once

#include <cstddef>

namespace reins::test {

/// How often this thread has asked the heap for memory, by `new`, `malloc` or their kin.
std::size_t allocationCount();

}  // namespace reins::test
