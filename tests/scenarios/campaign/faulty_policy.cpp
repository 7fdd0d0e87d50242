#include "tests/scenarios/campaign/faulty_policy.h"

#include <QJsonDocument>
#include <filesystem>
#include <numbers>

#include <fmt/format.h>
#include <sys/stat.h>

#include "core/analysis/layouts.h"
#include "core/profile/servos.h"

namespace reins::test {
namespace {

constexpr int kSteps = 12;
constexpr Nanos kStepNs = 40 * kMillisecond;
constexpr Nanos kRealPatienceNs = 60 * kSecond;

}  // namespace

FaultyPolicy::FaultyPolicy(const Profile& profile, std::uint32_t seed)
    : profile_(profile), random_(seed), link_(makePipes(), profile, "", {}) {
  source_.configure(profile);
  greet();
}

/// New ones for each process. Returns its command.
std::string FaultyPolicy::makePipes() const {
  for (const char* name : {"requests", "replies"}) {
    std::filesystem::remove(folder_.path(name));
    mkfifo(folder_.path(name).c_str(), S_IRUSR | S_IWUSR);
  }
  return fmt::format(R"(sh -c 'exec 3<&0; cat <&3 >"$0" & exec cat "$1"' '{}' '{}')",
                     folder_.path("requests"), folder_.path("replies"));
}

void FaultyPolicy::greet() {
  requests_ = std::ifstream(folder_.path("requests"));
  replies_ = std::ofstream(folder_.path("replies"));
  FeatureOptions options;
  options.space = ActionSpace::JointVelocity;  // Servos take goals all the same.
  say(fmt::format(
      R"({{"protocol":1,"name":"faulty","rate_hz":{},"units":"degrees","action":["{}"],"inputs":{{}}}})",
      kSecond / kStepNs, featuresOf(profile_, options).action.names()[0]));
  if (link_.phase() != PolicyPhase::Ready) throw std::runtime_error(link_.status().problem);
  source_.use(&link_);
  open_.reset();
  hangs_ = ended_ = false;
}

void FaultyPolicy::say(const std::string& line) {
  replies_ << line << '\n' << std::flush;
  if (!link_.awaitIdle(kRealPatienceNs)) throw std::runtime_error("the link did not take " + line);
}

void FaultyPolicy::die() {
  if (std::exchange(ended_, true)) return;
  replies_.close();
  const Nanos give_up_ns = monotonicNowNs() + kRealPatienceNs;
  while (link_.phase() == PolicyPhase::Ready) {
    if (monotonicNowNs() > give_up_ns) throw std::runtime_error("the link did not notice the end");
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
}

void FaultyPolicy::work(Nanos now_ns) {
  if (ended_ || hangs_) {
    // Now and then the operator tries the key first.
    if (hold_.held || random_() % 10 != 0) return;
    die();
    makePipes();
    link_.restart();
    return greet();
  }
  if (!open_) return;
  const Request request = *open_;
  if (std::exchange(spoils_, false)) {
    answerBadly(request, static_cast<Flaw>(random_() % indexOf(Flaw::Count)));
  } else {
    answer(request);
    if (const Nanos end_ns = request.asked_ns + kSteps * kStepNs; hold_.asked && end_ns > now_ns)
      hold_.steps_end_ns = end_ns;
  }
  if (hangs_) return;
  open_.reset();
  hold_.asked = false;
}

/// To and fro at 3 rad/s. One in four is wild: it leaps between the extremes that are not refused.
void FaultyPolicy::answer(const Request& request) {
  const bool wild = random_() % 4 == 0;
  double sign = random_() % 2 == 0 ? 1 : -1;
  say(reply(request.id, [&](int step) {
    if (random_() % 4 == 0) sign = -sign;
    const double phase = std::numbers::pi * toSeconds(request.asked_ns + step * kStepNs);
    if (!usesServos(profile_)) return std::to_string(wild ? 1000 * sign : 3 * std::cos(phase));
    return std::to_string(wild ? 180 * sign : 55 * std::sin(phase));
  }));
}

void FaultyPolicy::answerBadly(const Request& request, Flaw flaw) {
  const auto endingIn = [](const char* last) {
    return [last](int step) { return std::string(step + 1 < kSteps ? "1" : last); };
  };
  switch (flaw) {
    case Flaw::NotANumber:
      say(reply(request.id, endingIn("NaN")));
      break;
    case Flaw::OutOfRange:
      say(reply(request.id, endingIn(usesServos(profile_) ? "300" : "1e9")));
      break;
    case Flaw::OutOfOrder:
      say(reply(request.id - 1, endingIn("1")));
      break;
    case Flaw::Doubled:
      answer(request);
      answer(request);
      return die();
    case Flaw::Error:
      say(fmt::format(R"({{"id":{},"error":"out of memory"}})", request.id));
      break;
    case Flaw::CutShort:
      say(reply(request.id, endingIn("1")).substr(0, 40));
      break;
    case Flaw::Missing:
    case Flaw::Count:
      hangs_ = true;
      return;
  }
  hold_.refused |= hold_.asked;
}

std::string FaultyPolicy::reply(std::int64_t id, const std::function<std::string(int step)>& value) const {
  std::string steps;
  for (int step = 0; step < kSteps; ++step) steps += (step == 0 ? "[" : ",[") + value(step) + "]";
  return fmt::format(R"({{"id":{},"actions":[{}]}})", id, steps);
}

void FaultyPolicy::afterTick(Tick& tick) {
  if (!tick.intent.keys.has(Key::Enable) || !tick.intent.keys.has(Key::Policy)) {
    hold_ = {};
  } else {
    hold_.held = true;
  }
  source_.annotate(tick);
  if (!source_.afterTick(tick) || ended_) return;
  std::string line;
  std::getline(requests_, line);
  open_ = {QJsonDocument::fromJson(line.c_str())["id"].toInteger(), tick.now_ns};
  hold_.asked = true;
}

bool FaultyPolicy::hasFailed(Nanos now_ns) const {
  const bool overdue =
      open_ && hold_.asked && !hasStep(now_ns) && now_ns - open_->asked_ns > profile_.policy.max_wait_ns;
  return hold_.held && (ended_ || hold_.refused || overdue);
}

}  // namespace reins::test
