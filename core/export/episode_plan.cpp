#include "core/export/episode_plan.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/analysis/profile_copy.h"
#include "core/export/camera_plan.h"

namespace reins {
namespace {

void applyDefaults(ExportPlan& plan) {
  ExportRequest& request = plan.request;
  plan.gaps = request.gaps.value_or(plan.rule.keep_invalid ? GapChoice::Split : GapChoice::Exclude);
  plan.codec = request.codec.value_or(plan.isLean() ? VideoCodec::Av1 : VideoCodec::H264);
  request.trim.corrections_only = request.takeovers == TakeoverChoice::Corrections;
  if (!plan.isLean()) return;
  request.rate_hz = request.rate_hz.value_or(kLeanRateHz);
  request.trim.settle_ns = kSecond;
  request.trim.settle_after_success = true;
}

Result<Profile> recordedProfile(const ExportPlan& plan, const AttemptExport& choice) {
  return plan.read(choice.session)
      .configuration(choice.attempt->configuration, Session::Meshes::Without)
      .and_then([](const Configuration& copy) { return profileOf(copy); });
}

std::vector<double> fullAction(const Profile& profile, const Features& features) {
  std::vector<double> full(features.action.size(), 1);
  if (features.space != ActionSpace::Twist) return full;
  std::fill_n(full.begin(), 3, profile.motion.linear_mps);
  std::fill_n(full.begin() + 3, 3, profile.motion.angular_radps);
  if (profile.gripper) full.back() = profile.gripper->speed;
  return full;
}

Result<> checkLayout(const ExportPlan& plan, bool takes_goals) {
  const bool in_servo_units = plan.isLean() && takes_goals;
  if (in_servo_units && plan.request.action == ActionChoice::Twist) {
    return badInput(
        "on a servo arm the lean layout's action is the joint goals. For a twist, use --layout full");
  }
  if (!in_servo_units && plan.request.units) return badInput("--units is for the lean layout of a servo arm");
  return {};
}

/// The rate and the vectors follow from the first selected attempt that can be read. Empty if there is none.
Result<std::optional<FeatureOptions>> chooseFeatures(ExportPlan& plan) {
  const ExportRequest& request = plan.request;
  const std::vector<AttemptExport*> selected = selectedOf(plan);
  const auto sees_object = [](const AttemptExport* choice) {
    return std::isfinite(choice->attempt->last_q_m);
  };
  FeatureOptions options{.layout = request.layout,
                         .with_object = request.environment && std::ranges::any_of(selected, sees_object),
                         .units = request.units};
  for (AttemptExport* choice : selected) {
    const auto first = plan.read(choice->session).tick(choice->attempt->rows.first);
    const auto profile = recordedProfile(plan, *choice);
    if (!first || !profile) {
      REINS_TRY(tolerate(plan, *choice, first ? profile.error() : first.error()));
      continue;
    }
    const bool takes_goals = std::isfinite(first->action.joint_goal[0]);
    REINS_TRY(checkLayout(plan, takes_goals));
    if (request.action == ActionChoice::Joints) {
      options.space = takes_goals ? ActionSpace::JointGoal : ActionSpace::JointVelocity;
    }
    options.with_bodies = request.environment && first->observation.scene.showsAnything();
    plan.features = featuresOf(*profile, options);
    plan.rate_hz = request.rate_hz.value_or(profile->link.rate_hz);
    plan.full_action = fullAction(*profile, plan.features);
    return options;
  }
  return std::nullopt;
}

/// The selected attempts, and for robomimic the others of the same kind, which it keeps outside its masks.
std::vector<AttemptExport*> attemptsToCut(ExportPlan& plan) {
  const std::set<std::string> kinds = selectedKinds(plan);
  SelectionRule asked_for = SelectionRule::everything();
  asked_for.attempts = plan.rule.attempts;
  asked_for.plants = plan.rule.plants;
  asked_for.drivers = plan.rule.drivers;
  std::vector<AttemptExport*> kept;
  for (AttemptExport& choice : plan.choices) {
    const bool unmasked = plan.request.format == ExportFormat::Robomimic &&
                          whyLeftOut(plan.sessions[choice.session], *choice.attempt, asked_for) == "" &&
                          (plan.request.mix_kinds || kinds.contains(kindOf(*choice.attempt)));
    if (choice.selected() || unmasked) kept.push_back(&choice);
  }
  return kept;
}

bool haveSameMeaning(const Features& a, const Features& b) {
  if (a.robot_type != b.robot_type || a.action.size() != b.action.size()) return false;
  for (std::size_t i = 0; i < a.action.size(); ++i) {
    if (!meansTheSame(a.action.declaration(i), b.action.declaration(i))) return false;
  }
  return true;
}

/// Bodies have their columns by their order in a profile, and only the descriptions name them.
Result<> checkSameBodies(const ExportPlan& plan, const AttemptExport& choice) {
  const FeatureVector& first = plan.features.environment;
  const FeatureVector& own = choice.features->environment;
  bool same = own.size() == first.size();
  const bool can_mix = same;
  for (std::size_t i = 0; same && i < own.size(); ++i) same = own.declaration(i) == first.declaration(i);
  if (same || (can_mix && plan.request.mix_kinds)) return {};
  return badInput(fmt::format(
      "{}: attempt {} observes other bodies than those before it. Export them apart, or with "
      "--no-environment{}",
      plan.sessions[choice.session].path(), choice.attempt->id, can_mix ? ", or allow it with --mix" : ""));
}

void keepUsableParts(const ExportPlan& plan, AttemptExport& choice) {
  Segmentation& parts = choice.parts;
  const bool refused = parts.omits_motion || (!parts.gaps.empty() && plan.gaps == GapChoice::Exclude);
  // A single sample shows no step.
  std::erase_if(parts.segments,
                [&](const Segment& part) { return refused || sampleCount(part, plan.rate_hz) < 2; });
  if (!parts.segments.empty() || !choice.selected()) return;
  if (parts.omits_motion) {
    choice.left_out =
        "the tool's twist omits some of its motion, such as the elbow's. Export with --action joints";
  } else {
    choice.left_out =
        parts.gaps.empty() ? "too short: it has no two samples of motion" : "gap: " + parts.gaps.front();
  }
}

void warnOfShortStandstills(ExportPlan& plan) {
  const TrimRule& trim = plan.request.trim;
  const auto count = std::ranges::count_if(plan.episodes, [&](const Episode& episode) {
    return episode.choice->selected() && episode.segment().completes &&
           episode.choice->parts.standstill_ns < trim.settle_ns - trim.max_step_ns;
  });
  if (count == 0) return;
  plan.warnings.push_back(fmt::format(
      "{} of the episodes end with under {} s of standstill. A policy needs that to learn to stop, so "
      "wait after each success",
      count, toSeconds(trim.settle_ns)));
}

void warnOfConstantInputs(ExportPlan& plan) {
  std::vector<std::string> names;
  std::size_t at = 0;
  for (const FeatureVector* vector : {&plan.features.state, &plan.features.environment}) {
    for (std::size_t i = 0; i < vector->size(); ++i, ++at) {
      double least = std::numeric_limits<double>::infinity();
      double greatest = -least;
      for (const Episode& episode : plan.episodes) {
        if (!episode.choice->selected()) continue;
        least = std::min(least, episode.choice->parts.least_observed[at]);
        greatest = std::max(greatest, episode.choice->parts.greatest_observed[at]);
      }
      if (least <= greatest && greatest - least < vector->leastDeviation(i))
        names.push_back(vector->declaration(i).name);
    }
  }
  if (names.empty()) return;
  plan.warnings.push_back(fmt::format("these inputs hardly change: {}. {}", fmt::join(names, ", "),
                                      isLeRobot(plan.request.format)
                                          ? "Their deviation is floored, but a policy that scales by range "
                                            "or quantiles will magnify their noise"
                                          : "A policy that normalises them will magnify their noise"));
}

void addWarnings(ExportPlan& plan) {
  if (plan.features.environment.empty() && plan.cameras.empty()) {
    plan.warnings.emplace_back("there is no object state, and most policies need that or a camera");
  }
  noteImageBytes(plan);
  if (!plan.isLean()) return;
  warnOfShortStandstills(plan);
  warnOfConstantInputs(plan);
  if (isLeRobot(plan.request.format) && plan.features.space == ActionSpace::JointGoal &&
      !plan.features.environment.empty()) {
    plan.warnings.emplace_back(
        "lerobot-record writes no object state. To merge with its sets, use --no-environment");
  }
}

}  // namespace

Result<> planEpisodes(ExportPlan& plan, const JobControl& control, double share) {
  applyDefaults(plan);
  REINS_ASSIGN(const std::optional<FeatureOptions> options, chooseFeatures(plan));
  if (!options) return {};
  REINS_TRY(chooseCameras(plan));

  const std::vector<AttemptExport*> attempts = attemptsToCut(plan);
  Progress progress(control, rowsOf(attempts), 0, share);
  std::map<std::pair<std::size_t, std::int64_t>, std::shared_ptr<const Features>> by_configuration;
  const auto cut = [&](AttemptExport& choice) -> Result<> {
    auto& features = by_configuration[{choice.session, choice.attempt->configuration}];
    if (!features) {
      REINS_ASSIGN(const Profile profile, recordedProfile(plan, choice));
      features = std::make_shared<const Features>(featuresOf(profile, *options));
    }
    choice.features = features;
    REINS_ASSIGN(const std::vector<Footage> footage, footageOf(plan, choice));
    REINS_ASSIGN(choice.parts, segment(plan.read(choice.session), *choice.attempt, *features,
                                       plan.request.trim, progress, footage));
    return {};
  };
  for (AttemptExport* choice : attempts) {
    if (const Result<> done = cut(*choice); !done) {
      REINS_TRY(tolerate(plan, *choice, done.error()));
      continue;
    }
    if (plan.isLean() && !haveSameMeaning(plan.features, *choice->features)) {
      return badInput(fmt::format(
          "{}: is of a {}, whose lean layout differs from that of the {} before it. Export them apart",
          plan.sessions[choice->session].path(), choice->features->robot_type, plan.features.robot_type));
    }
    REINS_TRY(checkSameBodies(plan, *choice));
    keepUsableParts(plan, *choice);
    for (std::size_t part = 0; part < choice->parts.segments.size(); ++part) {
      plan.episodes.push_back({choice, part, sampleCount(choice->parts.segments[part], plan.rate_hz)});
    }
  }
  addWarnings(plan);
  return {};
}

}  // namespace reins
