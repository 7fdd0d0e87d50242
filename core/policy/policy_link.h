#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "core/policy/request_writer.h"
#include "core/telemetry/queue.h"

namespace reins {

class ChildProcess;

/// One policy's process, and the thread that talks to it. There is one request at a time.
class PolicyLink {
 public:
  static constexpr Nanos kHelloPatienceNs = 300 * kSecond;  // A large checkpoint takes minutes to load.

  /// Starts the process, and returns at once. The profile must be complete.
  PolicyLink(std::string command, const Profile& profile, std::string task, ReadFrame read_frame);
  ~PolicyLink();
  PolicyLink(const PolicyLink&) = delete;
  PolicyLink& operator=(const PolicyLink&) = delete;

  // From any thread.
  PolicyPhase phase() const { return phase_; }
  PolicyStatus status() const;
  void setProfile(const Profile& profile);
  void setTask(const std::string& task);

  /// What the process writes to its standard error goes to the log. While held, its last lines wait, since
  /// their times would tell which of two policies runs.
  void holdMessages(bool held);

  /// Starts the process anew. It must then say the same name and fingerprint.
  void restart();

  /// Returns at once. The destructor waits for the thread, unless it has ended.
  void requestEnd();
  bool hasEnded() const { return ended_; }

  /// Until it has started and has answered all that it was asked, or has failed. False if the time ran out.
  bool awaitIdle(Nanos patience_ns);

  // The rest is for the core thread. It neither waits nor allocates.
  bool isBusy() const { return asked_id_ != answered_id_; }
  bool wantsHistory() const { return wants_history_; }

  /// With an ID, which must be new, it is a request. With 0 it only adds to the history.
  void show(const Tick& tick, std::int64_t id, bool reset);

  /// The answer to the latest request, once it is not busy. It has no steps if the request failed. The caller
  /// may swap it for a chunk of its own, so that the memory is freed elsewhere.
  ActionChunk& answer() { return answer_; }

  /// What there is to record since the last call. This allocates only if there is something.
  std::vector<std::string> takeNews();

 private:
  struct Question {
    Tick tick;
    std::int64_t id = 0;
    bool reset = false;
  };

  void run();
  Result<> converse(ChildProcess& child);
  Result<> greet(ChildProcess& child);
  Result<> bind();
  Result<> takeQuestions(ChildProcess& child);
  Result<> takeReplies(ChildProcess& child);
  void deliver(Result<ActionChunk> chunk);
  void report(PolicyPhase phase, const std::string& problem);
  void announce();
  void logMessage(const std::string& line);
  bool goesOn() const { return !ending_ && !restarting_; }

  ReadFrame read_frame_;
  int wake_fd_;
  moodycamel::ReaderWriterQueue<Question> questions_{63};
  std::atomic<std::int64_t> unread_questions_ = 0;
  std::atomic<std::int64_t> asked_id_ = 0;
  std::atomic<std::int64_t> answered_id_ = 0;
  ActionChunk answer_;
  std::atomic<PolicyPhase> phase_ = PolicyPhase::Starting;
  std::atomic<bool> wants_history_ = false;
  std::atomic<bool> restarting_ = false;
  std::atomic<bool> ending_ = false;
  std::atomic<bool> ended_ = false;
  std::atomic<bool> has_news_ = false;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  PolicyStatus status_;
  std::vector<std::string> news_;
  std::optional<std::deque<std::string>> held_messages_;
  std::shared_ptr<const Profile> profile_;
  std::string task_;

  // The link's own thread has these.
  std::optional<PolicyHello> hello_;
  std::shared_ptr<const Profile> bound_profile_;
  std::optional<RequestWriter> writer_;
  std::int64_t open_id_ = 0;
  Nanos open_since_ns_ = 0;

  std::thread thread_;
};

}  // namespace reins
