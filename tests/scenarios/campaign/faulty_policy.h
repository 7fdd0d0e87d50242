#pragma once

#include <fstream>
#include <random>

#include "core/policy/policy_source.h"
#include "tests/support/environment.h"

namespace reins::test {

/// A policy that swings the first joint, and fails when it is told to. Its process only passes lines on to
/// and from here. So they take the real link, and yet each arrives at a chosen virtual time.
class FaultyPolicy {
 public:
  FaultyPolicy(const Profile& profile, std::uint32_t seed);

  PolicySource& source() { return source_; }

  void die();
  void spoilNextReply() { spoils_ = true; }

  /// Between ticks. It answers the open request, or is started anew once it has failed and the key is up.
  void work(Nanos now_ns);
  void afterTick(Tick& tick);

  // For the witness: what follows from the lines alone, for this press of the key.
  bool hasStep(Nanos now_ns) const { return now_ns < hold_.steps_end_ns; }
  bool hasFailed(Nanos now_ns) const;

 private:
  enum class Flaw { Missing, NotANumber, OutOfRange, OutOfOrder, Doubled, Error, CutShort, Count };

  struct Request {
    std::int64_t id = 0;
    Nanos asked_ns = 0;
  };

  struct Hold {
    bool held = false;
    bool asked = false;  // The open request is of this press.
    bool refused = false;
    Nanos steps_end_ns = 0;
  };

  std::string makePipes() const;
  void greet();
  void answer(const Request& request);
  void answerBadly(const Request& request, Flaw flaw);
  std::string reply(std::int64_t id, const std::function<std::string(int step)>& value) const;
  void say(const std::string& line);

  const Profile& profile_;
  std::mt19937 random_;
  ScratchFolder folder_;
  PolicyLink link_;
  PolicySource source_{false};
  std::ifstream requests_;
  std::ofstream replies_;

  std::optional<Request> open_;
  bool spoils_ = false;
  bool hangs_ = false;
  bool ended_ = false;
  Hold hold_;
};

}  // namespace reins::test
