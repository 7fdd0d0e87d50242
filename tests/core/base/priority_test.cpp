#include "core/base/priority.h"

#include <ctime>
#include <latch>
#include <thread>

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/support/checks.h"

using namespace reins;

namespace {

int policy() { return sched_getscheduler(0) & ~SCHED_RESET_ON_FORK; }

}  // namespace

class PriorityTest : public QObject {
  Q_OBJECT
 private slots:
  void aWorkerGivesWayAndItsProcessDoesNot() {
    const int own = getpriority(PRIO_PROCESS, getpid());
    int workers = own;
    std::thread([&] {
      lowerThreadPriority();
      lowerThreadPriority();
      workers = getpriority(PRIO_PROCESS, gettid());
    }).join();
    QCOMPARE(workers, std::min(own + 5, 19));
    QCOMPARE(getpriority(PRIO_PROCESS, getpid()), own);
  }

  void aRaisedPriorityIsNotHandedOn() {
    const int own = getpriority(PRIO_PROCESS, getpid());
    int raised = 0, childs = 0;
    std::thread([&] {
      raiseThreadPriority();
      raised = getpriority(PRIO_PROCESS, gettid());
      std::thread([&] { childs = getpriority(PRIO_PROCESS, gettid()); }).join();
    }).join();
    QVERIFY(raised == own || (own == 0 && raised == -10));
    QCOMPARE(childs, own);
  }

  void realTimeIsNotHandedOnAndEndsForAThreadThatNeverRests() {
    const bool granted = requestRealTimePriority();
    QCOMPARE(policy(), granted ? SCHED_FIFO : SCHED_OTHER);
    int childs = -1;
    std::thread([&] { childs = policy(); }).join();
    QCOMPARE(childs, SCHED_OTHER);
    while (policy() != SCHED_OTHER && std::clock() < 10 * CLOCKS_PER_SEC) continue;
    QCOMPARE(policy(), SCHED_OTHER);
  }

  void aThreadThatALibraryStartedIsRaisedToo() {
    const auto rank = [] { return std::pair(sched_getscheduler(0), getpriority(PRIO_PROCESS, gettid())); };
    std::pair<int, int> by_itself, by_another;
    std::thread([&] {
      raiseThreadPriority();
      by_itself = rank();
    }).join();
    std::latch raised(1);
    std::thread waiting([&] {
      raised.wait();
      by_another = rank();
    });
    raisePriorityOfAllThreads();
    raised.count_down();
    waiting.join();
    QVERIFY(by_another == by_itself);
  }
};

QTEST_APPLESS_MAIN(PriorityTest)
#include "priority_test.moc"
