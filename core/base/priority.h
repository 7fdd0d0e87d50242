#pragma once

namespace reins {

/// Puts the calling thread under SCHED_FIFO if the user may (`ulimit -r`), and returns whether it did. Use it
/// for one thread of a process. That thread is demoted if it runs for half a second without blocking, and the
/// threads that it starts have normal priority. A thread that is refused gets raiseThreadPriority().
bool requestRealTimePriority();

/// Ranks the calling thread above ordinary programs if the user may (`ulimit -e`), unless the program was
/// started with `nice`. The threads and processes that it starts have normal priority.
void raiseThreadPriority();

/// The same for each thread that the process has by now, such as those that a library has started.
void raisePriorityOfAllThreads();

/// Raises the calling thread's nice value. QThread's priorities do nothing on Linux.
void lowerThreadPriority();

// The names under which these were first released.
inline bool runThisThreadFirst() { return requestRealTimePriority(); }
inline void runThisThreadLast() { lowerThreadPriority(); }

}  // namespace reins
