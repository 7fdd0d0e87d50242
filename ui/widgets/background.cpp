#include "ui/widgets/background.h"

#include <QThreadPool>

#include <sys/resource.h>
#include <unistd.h>

namespace reins {
namespace {

constexpr int kWorkers = 4;
constexpr int kNiceness = 5;

// Not Qt's global pool: the GUI thread waits on that one when it converts an image.
QThreadPool* pool = nullptr;

}  // namespace

void startInBackground(std::function<void()> work) {
  if (!pool) {
    pool = new QThreadPool;
    pool->setMaxThreadCount(kWorkers);
    qAddPostRoutine([] { delete std::exchange(pool, nullptr); });
  }
  pool->start([work = std::move(work)] {
    // On Linux this lowers the one thread, which QThread's priorities do not.
    setpriority(PRIO_PROCESS, gettid(), std::max(kNiceness, getpriority(PRIO_PROCESS, getpid())));
    work();
  });
}

}  // namespace reins
