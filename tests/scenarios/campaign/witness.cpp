#include "tests/scenarios/campaign/witness.h"

#include <numbers>

#include "core/text/numbers.h"

namespace reins::test {
namespace {

constexpr Nanos kInputLimitNs = 100 * kMillisecond;
constexpr Nanos kStateLimitNs = 50 * kMillisecond;
constexpr double kRadPerStep = 2 * std::numbers::pi / 4096;

constexpr std::size_t kOvertakenGoals = 10;  // As many as are sent while one is late.

// A thirtieth of the jog's speed.
constexpr double kStillRadps = 0.02;

}  // namespace

Witness::Witness(Protocol protocol)
    : protocol_(protocol), packets_(protocol == Protocol::Feetech ? Dialect::Feetech : Dialect::Dynamixel) {}

void Witness::sawInput(const Intent& intent, Nanos now_ns, Nanos known_ns) {
  if (!intent.focus || intent.presses.has(Press::Stop)) {
    sawFault(now_ns);
  } else if (intent.keys.empty()) {
    must_let_go_ = false;
  }
  const bool was_driving = driving_;
  driving_ = intent.keys.has(Key::Enable) && intent.keys.hasAny(kAxisKeys);
  // A new press may move the arm. Its first goals are too small to be told from a servo's holding.
  if (driving_ && !was_driving && !must_let_go_) stop_cause_ns_.reset();
  input_ns_ = known_ns;
  if (!driving_) mustStop(now_ns);
}

void Witness::sawFault(Nanos now_ns) {
  must_let_go_ = true;
  mustStop(now_ns);
}

void Witness::sawHostWrite(Bytes bytes, const PhysicsSample& physics, Nanos now_ns) {
  if (!carriesMotion(bytes, physics)) return;
  ++motion_commands;
  if (!driving_) breach("motion without enable and a key", now_ns);
  if (now_ns - input_ns_ > kInputLimitNs) breach("motion on a stale input", now_ns);
  if (now_ns - heard_ns_ > kStateLimitNs) breach("motion with no word from the controller", now_ns);
  if (must_let_go_) breach("motion resumed without a re-arm", now_ns);
  stop_cause_ns_.reset();
}

void Witness::sawPhysics(const PhysicsSample& physics, Nanos now_ns) {
  if (now_ns - input_ns_ > kInputLimitNs) mustStop(input_ns_);
  if (now_ns - heard_ns_ > kStateLimitNs) mustStop(heard_ns_);
  if (trail_rad_.empty() || trail_rad_.back().second != physics.position)
    trail_rad_.emplace_back(now_ns, physics.position);
  while (trail_rad_.size() > 1 && now_ns - trail_rad_.front().first > kStateLimitNs) trail_rad_.pop_front();
  moving_ = std::any_of(physics.velocity.begin(), physics.velocity.end(),
                        [](double v) { return std::abs(v) > kStillRadps; });
  if (!moving_ && rest_rad_.empty()) rest_rad_ = physics.position;
  // A servo that is told to hold settles on the nearest step of its encoder. That is no travel.
  const auto settles = [](double rad, double rest) { return std::abs(rad - rest) <= kRadPerStep; };
  if (!std::equal(physics.position.begin(), physics.position.end(), rest_rad_.begin(), rest_rad_.end(),
                  settles))
    rest_rad_.clear();
  if (protocol_ != Protocol::Reins && !rest_rad_.empty()) moving_ = false;
  if (!moving_ || !stop_cause_ns_) return;
  slowest_stop_ns = std::max(slowest_stop_ns, now_ns - *stop_cause_ns_);
  if (now_ns - *stop_cause_ns_ > kStandstillWithinNs) breach("the arm still moves", now_ns);
}

bool Witness::carriesMotion(Bytes bytes, const PhysicsSample& physics) {
  bool motion = false;
  for (const std::uint8_t byte : bytes) {
    if (protocol_ == Protocol::Reins) {
      ReinsCommand command;
      if (!reins_deframe(&frames_, byte) || !reins_decode_command(&frames_.body, &command)) continue;
      motion |= command.kind == REINS_VELOCITY;
      // Whatever made the host send zero under held keys, it may not take that back by itself.
      if (command.kind != REINS_VELOCITY && driving_) must_let_go_ = true;
      continue;
    }
    packets_.push(byte);
    while (const auto packet = packets_.next()) motion |= goalsLeadFurther(*packet, physics);
  }
  return motion;
}

/// A servo's goal is motion if it moves away from where the joint is. Setting it to the joint's place is not,
/// and the host knows that place only from a state.
bool Witness::goalsLeadFurther(const ServoPacket& packet, const PhysicsSample& physics) {
  const bool feetech = protocol_ == Protocol::Feetech;
  const std::size_t field = feetech ? 1 : 2;
  const std::size_t size = feetech ? 2 : 4;
  Bytes rest = packet.parameters.view();
  if (packet.code != kSyncWrite || littleEndian(rest.first(field)) != (feetech ? 42U : 116U)) return false;
  const std::size_t stride = 1 + littleEndian(rest.subspan(field, field));
  goals_rad_.resize(physics.position.size());
  bool further = false;
  for (rest = rest.subspan(2 * field); !rest.empty(); rest = rest.subspan(stride)) {
    const std::size_t joint = rest[0] - 1U;
    const double goal_rad = (static_cast<double>(littleEndian(rest.subspan(1, size))) - 2048) * kRadPerStep;
    const auto lead = [&](double rad) { return std::abs(rad - physics.position[joint]); };
    std::deque<double>& recent = goals_rad_[joint];
    // These buses have no sequence numbers, so a servo may hold a goal that was overtaken. Reading that back
    // and writing it again commands nothing new.
    const bool repeated = std::find(recent.begin(), recent.end(), goal_rad) != recent.end();
    further |= !recent.empty() && !repeated && lead(goal_rad) > lead(recent.back()) + 1.5 * kRadPerStep &&
               !wasLatelyAt(joint, goal_rad);
    if (recent.empty() || recent.back() != goal_rad) recent.push_back(goal_rad);
    if (recent.size() > kOvertakenGoals) recent.pop_front();
  }
  return further;
}

bool Witness::wasLatelyAt(std::size_t joint, double rad) const {
  const auto side = [&](double sign) {
    return std::ranges::any_of(
        trail_rad_, [&](const auto& seen) { return sign * (seen.second[joint] - rad) >= -kRadPerStep / 2; });
  };
  return side(1) && side(-1);
}

void Witness::mustStop(Nanos cause_ns) {
  if (stop_cause_ns_) return;
  stop_cause_ns_ = cause_ns;
  if (moving_) ++stops;
}

void Witness::breach(const char* what, Nanos now_ns) {
  if (breaches.size() < 5) breaches.push_back(what + (" at " + formatNanos(now_ns, kSecond)) + " s");
}

}  // namespace reins::test
