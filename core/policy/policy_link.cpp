#include "core/policy/policy_link.h"

#include <utility>

#include <fmt/format.h>
#include <poll.h>
#include <pthread.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "core/policy/child_process.h"
#include "core/text/log.h"
#include "core/text/text.h"

namespace reins {
namespace {

constexpr int kHelloPollMs = 1000;
constexpr std::size_t kMostHeldMessages = 200;

void clearWake(int fd) {
  eventfd_t count = 0;
  eventfd_read(fd, &count);
}

}  // namespace

PolicyLink::PolicyLink(std::string command, const Profile& profile, std::string task, ReadFrame read_frame)
    : read_frame_(std::move(read_frame)),
      wake_fd_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)),
      status_{.identity = {.command = std::move(command)}},
      profile_(std::make_shared<const Profile>(profile)),
      task_(std::move(task)),
      thread_([this] { run(); }) {}

PolicyLink::~PolicyLink() {
  requestEnd();
  thread_.join();
  holdMessages(false);
  close(wake_fd_);
}

PolicyStatus PolicyLink::status() const {
  const std::lock_guard lock(mutex_);
  PolicyStatus status = status_;
  status.phase = phase_;
  return status;
}

void PolicyLink::setProfile(const Profile& profile) {
  auto copy = std::make_shared<const Profile>(profile);
  const std::lock_guard lock(mutex_);
  profile_ = std::move(copy);
}

void PolicyLink::setTask(const std::string& task) {
  const std::lock_guard lock(mutex_);
  task_ = task;
}

void PolicyLink::holdMessages(bool held) {
  const std::lock_guard lock(mutex_);
  if (held == held_messages_.has_value()) return;
  if (held) {
    held_messages_.emplace();
    return;
  }
  for (const std::string& message : *held_messages_) logInfo(message);
  held_messages_.reset();
}

void PolicyLink::logMessage(const std::string& line) {
  std::string message = "policy says: " + line;
  const std::lock_guard lock(mutex_);
  if (!held_messages_) return logInfo(message);
  if (held_messages_->size() == kMostHeldMessages) held_messages_->pop_front();
  held_messages_->push_back(std::move(message));
}

void PolicyLink::requestEnd() {
  ending_ = true;
  eventfd_write(wake_fd_, 1);
}

void PolicyLink::restart() {
  const std::lock_guard lock(mutex_);
  phase_ = PolicyPhase::Starting;
  restarting_ = true;
  eventfd_write(wake_fd_, 1);
}

bool PolicyLink::awaitIdle(Nanos patience_ns) {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, std::chrono::nanoseconds(patience_ns), [this] {
    const PolicyPhase phase = phase_;
    return phase == PolicyPhase::Ready ? !isBusy() && unread_questions_ == 0 : phase != PolicyPhase::Starting;
  });
}

void PolicyLink::show(const Tick& tick, std::int64_t id, bool reset) {
  if (id != 0) asked_id_ = id;
  ++unread_questions_;
  // A request that finds the queue full is never answered, and so goes stale.
  if (!questions_.try_enqueue({tick, id, reset})) --unread_questions_;
  eventfd_write(wake_fd_, 1);
}

std::vector<std::string> PolicyLink::takeNews() {
  if (!has_news_.exchange(false)) return {};
  const std::lock_guard lock(mutex_);
  return std::exchange(news_, {});
}

void PolicyLink::run() {
  pthread_setname_np(pthread_self(), "reins policy");
  while (!ending_) {
    restarting_ = false;
    phase_ = PolicyPhase::Starting;
    auto child =
        ChildProcess::start(status().identity.command, std::bind_front(&PolicyLink::logMessage, this));
    const Result<> talked = child ? converse(**child) : Failure(child.error());
    if (talked) continue;
    // Reported before the process is ended, which may take a while.
    report(talked.error().kind == ErrorKind::BadInput ? PolicyPhase::Refused : PolicyPhase::Ended,
           talked.error().message);
    if (child) child->reset();
    for (pollfd wake{wake_fd_, POLLIN, 0}; goesOn(); clearWake(wake_fd_)) poll(&wake, 1, -1);
  }
  ended_ = true;
}

/// Until it fails, or is told to end or restart.
Result<> PolicyLink::converse(ChildProcess& child) {
  REINS_TRY(greet(child));
  while (goesOn()) {
    REINS_TRY(takeReplies(child));
    REINS_TRY(takeQuestions(child));
    announce();
    REINS_TRY(child.exchange(wake_fd_, -1));
    clearWake(wake_fd_);
  }
  return {};
}

Result<> PolicyLink::greet(ChildProcess& child) {
  const Nanos give_up_ns = monotonicNowNs() + kHelloPatienceNs;
  std::optional<std::string> line;
  while (!(line = child.takeLine())) {
    if (!goesOn()) return {};
    if (monotonicNowNs() > give_up_ns)
      return badInput(
          fmt::format("it said no hello in {} s. Does it flush its output?", kHelloPatienceNs / kSecond));
    if (const Result<> done = child.exchange(wake_fd_, kHelloPollMs); !done)
      return badInput(done.error().message);
    clearWake(wake_fd_);
  }
  REINS_ASSIGN(PolicyHello hello, parseHello(*line));
  if (hello_ && (hello.name != hello_->name || hello.sha256 != hello_->sha256))
    return badInput("it came back with another name or checkpoint");
  hello_ = std::move(hello);
  bound_profile_.reset();
  REINS_TRY(bind());
  wants_history_ = hello_->history > 1;

  // What the process before it was asked is void.
  while (questions_.pop()) --unread_questions_;
  open_id_ = 0;
  answered_id_ = asked_id_.load();
  {
    const std::lock_guard lock(mutex_);
    status_.identity.name = hello_->name;
    status_.identity.sha256 = hello_->sha256;
  }
  report(PolicyPhase::Ready, {});
  return {};
}

/// Anew after each change of the profile, since a calibration changes what the units mean.
Result<> PolicyLink::bind() {
  {
    const std::lock_guard lock(mutex_);
    if (std::exchange(bound_profile_, profile_) == profile_) return {};
  }
  REINS_ASSIGN(PolicyBinding binding, PolicyBinding::make(*hello_, *bound_profile_));
  writer_.emplace(std::move(binding), hello_->history, read_frame_);
  return {};
}

Result<> PolicyLink::takeQuestions(ChildProcess& child) {
  for (; const Question* question = questions_.peek(); questions_.pop(), --unread_questions_) {
    REINS_TRY(bind());
    writer_->observe(question->tick, question->reset);
    if (question->id == 0) continue;
    if (!child.outgoing().empty()) return badInput("it replies without reading its requests");
    open_id_ = question->id;
    open_since_ns_ = question->tick.now_ns;
    std::unique_lock lock(mutex_);
    const std::string task = task_;
    lock.unlock();
    if (const Result<> written = writer_->write(open_id_, question->reset, task, child.outgoing()); !written)
      deliver(Failure(written.error()));
  }
  return {};
}

Result<> PolicyLink::takeReplies(ChildProcess& child) {
  while (const std::optional<std::string> line = child.takeLine()) {
    if (open_id_ == 0)
      return badInput("it wrote " + inQuotes(*line) + " unasked. Messages belong on its standard error");
    deliver(parseReply(*line, open_id_, hello_->action.size()).and_then([this](const auto& steps) {
      return writer_->binding().chunkOf(steps);
    }));
  }
  return {};
}

void PolicyLink::deliver(Result<ActionChunk> chunk) {
  if (!chunk) report(PolicyPhase::Ready, chunk.error().message);
  answer_ = chunk ? std::move(*chunk) : ActionChunk{};
  answer_.request = open_id_;
  answer_.observed_ns = open_since_ns_;
  auto shown = std::make_shared<const ActionChunk>(answer_);
  answered_id_ = std::exchange(open_id_, 0);
  const std::lock_guard lock(mutex_);
  if (chunk) status_.problem.clear();
  status_.chunk = std::move(shown);
}

void PolicyLink::report(PolicyPhase phase, const std::string& problem) {
  const std::lock_guard lock(mutex_);
  if (restarting_) return;
  const PolicyIdentity& who = status_.identity;
  news_.push_back(problem.empty()
                      ? fmt::format("{} is ready at {} Hz, sha256 {}: {}", who.name, hello_->rate_hz,
                                    who.sha256.empty() ? "not given" : who.sha256, who.command)
                      : fmt::format("{}: {}", who.name.empty() ? who.command : who.name, problem));
  has_news_ = true;
  status_.problem = problem;
  phase_ = phase;
  changed_.notify_all();
}

void PolicyLink::announce() {
  const std::lock_guard lock(mutex_);
  changed_.notify_all();
}

}  // namespace reins
