#include "core/analysis/trainable.h"

#include "core/analysis/selection.h"
#include "core/session/footage.h"

namespace reins {
namespace {

/// A camera counts from its first frame on.
std::string gapInFootage(const Session& session, const Attempt& attempt) {
  for (const std::string& name : Footage::namesIn(session, attempt.run)) {
    const auto footage = Footage::read(session, attempt.run, name, attempt.start_ns, attempt.end_ns);
    if (!footage) return "damaged: " + footage.error().message;
    if (!footage->shots().empty() && !footage->isFreshThroughout(attempt.start_ns, attempt.end_ns))
      return "gap: no recent frame of the camera " + name;
  }
  return {};
}

}  // namespace

std::string whyNotTrainable(const Session& session, const Attempt& attempt) {
  const std::string left_out = whyLeftOut(attempt, {});
  return left_out.empty() ? gapInFootage(session, attempt) : left_out;
}

AttemptTally tallyOf(const Session& session) {
  AttemptTally tally = session.tally();
  for (const Attempt& attempt : session.attempts()) {
    if (!whyLeftOut(attempt, {}).empty() || gapInFootage(session, attempt).empty()) continue;
    --tally.trainable;
    tally.causes.set(Reason::CameraLost);
  }
  return tally;
}

}  // namespace reins
