#include "core/planning/planner.h"

#include <algorithm>

#include "core/planning/contact_search.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace reins {
namespace {

constexpr double kShortestPart_s = 0.01;
constexpr double kLongestPlan_s = 600;
constexpr int kFewestSegmentsAside = 8;

bool isSound(const ContactCondition& contact) {
  const auto isDirection = [](const Vec3& v) { return norm(v) > 1e-9 && std::isfinite(norm(v)); };
  const auto isTolerance = [](double value) { return value >= 1e-6 && value <= 1e3; };
  return norm(contact.position_W) < 1e6 && norm(contact.velocity_W) < 1e6 && norm(contact.point_T) < 1e6 &&
         isDirection(contact.normal_W) && isDirection(contact.normal_T) &&
         isTolerance(contact.position_tolerance_m) && isTolerance(contact.normal_tolerance_rad) &&
         isTolerance(contact.least_velocity_tolerance_mps) && contact.velocity_tolerance >= 0 &&
         contact.velocity_tolerance <= 1;
}

Planned<> checkRequest(const PlanRequest& request, const MotionLimits& limits) {
  constexpr RefusalCause kBad = RefusalCause::BadRequest;
  for (const JointBounds& bounds : limits) {
    if (!(std::min({bounds.velocity, bounds.acceleration, bounds.jerk}) > 0) ||
        !std::isfinite(bounds.velocity + bounds.acceleration + bounds.jerk))
      return refused(kBad, inQuotes(bounds.name) + " needs finite limits of velocity, acceleration and jerk");
  }
  if (!(request.duration_s >= kShortestPart_s && request.duration_s <= kLongestPlan_s))
    return refused(kBad, "a plan takes from 0.01 to 600 s");
  if (const auto& contact = request.contact) {
    if (!(contact->time_s >= kShortestPart_s && contact->time_s <= request.duration_s - kShortestPart_s))
      return refused(kBad, "the contact must be at least 0.01 s from either end of the plan");
    if (!isSound(*contact))
      return refused(
          kBad,
          "the contact needs finite values, two normals that are not zero, and tolerances of at least 1e-6");
  }
  for (const auto& [state, name] : {std::pair{&request.start, "start"}, {&request.end, "end"}}) {
    if (state->q.size() != limits.size() || state->v.size() != limits.size() ||
        state->a.size() != limits.size())
      return refused(kBad, std::string("the ") + name + " needs values for " + std::to_string(limits.size()) +
                               " joints");
    auto within = checkLimits(Trajectory(*state), limits);
    if (within) continue;
    within.error().message = std::string("at the ") + name + ", " + within.error().message;
    return within;
  }
  return {};
}

std::string wordsFor(const LimitInTheWay& limit, const MotionLimits& limits) {
  return "the " + std::string(nameOf(limit.cause)) + " limit of " + inQuotes(limits[limit.joint].name);
}

tl::unexpected<Refusal> refusalFor(const ContactOutcome& outcome, const ContactModel& model,
                                   const MotionLimits& limits) {
  const auto part = static_cast<std::size_t>(std::max_element(outcome.misses.begin(), outcome.misses.end()) -
                                             outcome.misses.begin());
  constexpr std::array kCauses{RefusalCause::ToolPosition, RefusalCause::ToolNormal,
                               RefusalCause::ToolVelocity};
  constexpr std::array kNames{"position", "normal", "velocity"};
  constexpr std::array kUnits{" mm", " degrees", " m/s"};
  constexpr std::array kPerSi{1000.0, 180 / std::numbers::pi, 1.0};
  const double tolerance = model.tolerances()[part];
  const double miss = outcome.misses[part] * tolerance;
  std::string message =
      std::string("no motion was found that gives the tool its ") + kNames[part] + " at the contact";
  if (std::isfinite(miss))
    message += ": the nearest misses by " + formatFixed(miss * kPerSi[part], 2) + kUnits[part];
  if (outcome.limit) message += ", held back most by " + wordsFor(*outcome.limit, limits);
  return refused(kCauses[part], message, outcome.limit ? std::optional(outcome.limit->joint) : std::nullopt,
                 std::isfinite(miss) ? miss - tolerance : 0);
}

}  // namespace

int segmentsBeforeContact(const PlanRequest& request) {
  if (!request.contact) return kPlanSegments / 2;
  const auto share =
      static_cast<int>(std::lround(kPlanSegments * request.contact->time_s / request.duration_s));
  return std::clamp(share, kFewestSegmentsAside, kPlanSegments - kFewestSegmentsAside);
}

class Planner::Workspace {
 public:
  Workspace(Arm arm, MotionLimits limits) : arm_(std::move(arm)), limits_(std::move(limits)) {}

  const Arm& arm() const { return arm_; }
  const MotionLimits& limits() const { return limits_; }

  Planned<Plan> plan(const PlanRequest& request) {
    if (request.contact && limits_.size() != arm_.size())
      return refused(RefusalCause::BadRequest, "the limits are not this arm's");
    if (const auto sound = checkRequest(request, limits_); !sound) return tl::unexpected(sound.error());
    grid_.setTimes(segmentsBeforeContact(request),
                   request.contact ? request.contact->time_s : request.duration_s / 2, request.duration_s);

    Planned<Plan> plan = connect(request);
    if (plan && request.contact) plan = meet(request);
    if (!plan) return plan;
    // The solver's word is not taken for it.
    if (const auto within = checkLimits(plan->trajectory, limits_); !within)
      return tl::unexpected(within.error());
    return plan;
  }

 private:
  /// From the start to the end, with no contact. If that cannot be done, nothing can.
  Planned<Plan> connect(const PlanRequest& request) {
    const std::size_t size = 2 * limits_.size();
    std::vector<double> identity(size * size);
    for (std::size_t i = 0; i < size; ++i) identity[i * size + i] = 1;
    std::vector<double> y(size);
    auto limit = solver_.begin(grid_, limits_, request);
    if (!limit) limit = solver_.solve(identity, y);
    if (limit) {
      return refused(limit->cause,
                     "the end cannot be reached in " + formatFixed(request.duration_s, 3) + " s within " +
                         wordsFor(*limit, limits_),
                     limit->joint);
    }
    return Plan{.trajectory = solver_.trajectory(request.start), .cost = solver_.cost(), .iterations = 1};
  }

  Planned<Plan> meet(const PlanRequest& request) {
    ContactModel model(arm_, *request.contact);
    ContactOutcome outcome = searchContact(request, limits_, grid_, model, solver_);
    if (!outcome.plan) return refusalFor(outcome, model, limits_);

    Plan& plan = *outcome.plan;
    plan.iterations = outcome.iterations;
    plan.position_error_m = outcome.misses[0] * model.tolerances()[0];
    plan.normal_error_rad = outcome.misses[1] * model.tolerances()[1];
    plan.velocity_error_mps = outcome.misses[2] * model.tolerances()[2];
    return std::move(plan);
  }

  Arm arm_;
  MotionLimits limits_;
  JerkGrid grid_;
  LimitSolver solver_;
};

Planner::Planner(Arm arm, MotionLimits limits)
    : workspace_(std::make_unique<Workspace>(std::move(arm), std::move(limits))) {}
Planner::Planner(Planner&&) noexcept = default;
Planner& Planner::operator=(Planner&&) noexcept = default;
Planner::~Planner() = default;

Planned<Plan> Planner::plan(const PlanRequest& request) { return workspace_->plan(request); }
const Arm& Planner::arm() const { return workspace_->arm(); }
const MotionLimits& Planner::limits() const { return workspace_->limits(); }

}  // namespace reins
