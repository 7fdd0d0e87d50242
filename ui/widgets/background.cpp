#include "ui/widgets/background.h"

#include <QThreadPool>

#include "core/base/priority.h"

namespace reins {
namespace {

constexpr int kWorkers = 4;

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
    runThisThreadLast();
    work();
  });
}

}  // namespace reins
