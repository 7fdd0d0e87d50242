#include "ui/widgets/background.h"

#include <QThreadPool>
#include <atomic>
#include <deque>
#include <mutex>

#include "core/base/priority.h"

namespace reins {
namespace {

constexpr int kWorkers = 4;

// Not Qt's global pool: the GUI thread waits on that one when it converts an image.
QThreadPool* pool = nullptr;

/// The atomic flag is for ThreadSanitizer, which cannot see the lock that orders Qt's event queue.
class Job : public QRunnable {
 public:
  explicit Job(std::function<void()> work) : work_(std::move(work)) { handed_over_.test_and_set(); }

  void run() override {
    handed_over_.wait(false);
    lowerThreadPriority();
    work_();
  }

 private:
  std::function<void()> work_;
  std::atomic_flag handed_over_;
};

// These wait outside Qt's event queue, for the same reason.
std::mutex posted_mutex;
std::deque<std::function<void()>> posted;

void runNextPosted() {
  std::unique_lock lock(posted_mutex);
  if (posted.empty()) return;
  const std::function<void()> call = std::move(posted.front());
  posted.pop_front();
  lock.unlock();
  call();
}

void endWorkers() {
  delete std::exchange(pool, nullptr);
  const std::lock_guard lock(posted_mutex);
  posted.clear();
}

}  // namespace

void postToGuiThread(std::function<void()> call) {
  const std::lock_guard lock(posted_mutex);
  posted.push_back(std::move(call));
  QMetaObject::invokeMethod(QCoreApplication::instance(), [] { runNextPosted(); }, Qt::QueuedConnection);
}

void startInBackground(std::function<void()> work) {
  if (!pool) {
    pool = new QThreadPool;
    pool->setMaxThreadCount(kWorkers);
    qAddPostRoutine(endWorkers);
  }
  pool->start(new Job(std::move(work)));
}

}  // namespace reins
