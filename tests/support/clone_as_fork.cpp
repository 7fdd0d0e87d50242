// QProcess starts a child in its parent's memory (CLONE_VM). The thread sanitizer takes that for a fork, and
// from then on ignores the thread that started the child. This gives the child memory of its own.

#include <cstdarg>

#include <dlfcn.h>
#include <sched.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" int clone(int (*child)(void*), void* stack, int flags, void* argument, ...) noexcept {
  std::va_list rest;
  va_start(rest, argument);
  auto* const pidfd = va_arg(rest, int*);
  va_end(rest);
  const auto next = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
  return next(child, stack, flags & ~CLONE_VM, argument, pidfd, nullptr, nullptr);
}
