#include "tests/support/allocation_counter.h"

namespace {
thread_local std::size_t count = 0;
}

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
// The sanitizers own the allocator, and call this for each allocation.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) { ++count; }
#else
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t number, std::size_t size);
void* __libc_realloc(void* memory, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);

void* malloc(std::size_t size) { return ++count, __libc_malloc(size); }
void* calloc(std::size_t number, std::size_t size) { return ++count, __libc_calloc(number, size); }
void* realloc(void* memory, std::size_t size) { return ++count, __libc_realloc(memory, size); }
void* aligned_alloc(std::size_t alignment, std::size_t size) {
  return ++count, __libc_memalign(alignment, size);
}
}
#endif

std::size_t reins::test::allocationCount() { return count; }
