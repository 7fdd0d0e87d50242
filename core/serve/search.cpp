#include "core/serve/search.h"

#include <algorithm>

#include "core/optimize/genetic.h"
#include "core/optimize/hebo.h"
#include "core/optimize/parallel.h"
#include "core/serve/search_space.h"
#include "core/serve/stroke_judge.h"
#include "core/text/numbers.h"

namespace reins {
namespace {

// Three sets of tosses: one steers the search, one ranks its finalists, and the last only reports.
enum Stream : std::uint32_t { kSteering = 1, kRanking, kReporting };

constexpr std::size_t kFinalists = 30;
constexpr std::size_t kRankingTosses = 300;

/// Whether a receiver would take them for the same serve.
bool playsAlike(const Serve& a, const Serve& b) {
  constexpr double kAlikePlaceM = 0.5;
  constexpr double kAlikeVelocityMps = 1.5;
  constexpr double kAlikeSpinRadps = 100;
  return norm(a.ball.position - b.ball.position) < kAlikePlaceM &&
         norm(a.ball.velocity - b.ball.velocity) < kAlikeVelocityMps &&
         norm(a.ball.spin - b.ball.spin) < kAlikeSpinRadps;
}

/// The first `count` that play unlike any before them.
std::vector<Serve> firstUnlike(const std::vector<Serve>& serves, std::size_t count) {
  std::vector<Serve> kept;
  for (const Serve& serve : serves) {
    if (kept.size() == count) break;
    if (std::ranges::none_of(kept, [&](const Serve& other) { return playsAlike(serve, other); }))
      kept.push_back(serve);
  }
  return kept;
}

void insertByScore(std::vector<Serve>& serves, const Serve& serve) {
  serves.insert(
      std::ranges::partition_point(serves, [&](const Serve& kept) { return kept.score >= serve.score; }),
      serve);
}

Result<> checkSettings(const SearchSettings& settings) {
  const auto within = [](const char* name, double value, double low, double high) -> Result<> {
    if (value >= low && value <= high) return {};
    return badInput(std::string(name) + " must be from " + formatDouble(low) + " to " + formatDouble(high));
  };
  const ServeGoal& goal = settings.goal;
  REINS_TRY(within("the number of candidates", settings.candidates, 1, 20'000));
  REINS_TRY(within("the batch", settings.batch, 1, 500));
  REINS_TRY(within("the number of tosses", settings.tosses, 1, 2000));
  REINS_TRY(within("the number of unseen tosses", settings.unseen_tosses, 1, 20'000));
  REINS_TRY(within("the number of serves to keep", settings.keep, 1, kFinalists));
  REINS_TRY(
      within("the target's x, on the receiver's half in metres,", goal.target_x_m, 0, kTableHalfLengthM));
  REINS_TRY(within("the target's y, in metres,", goal.target_y_m, -kTableHalfWidthM, kTableHalfWidthM));
  for (const double weight : {goal.topspin, goal.backspin, goal.speed, goal.height, goal.landing}) {
    REINS_TRY(within("a weight", weight, 0, 100));
  }
  return within("the weight of sidespin", goal.sidespin, -100, 100);
}

std::unique_ptr<Optimizer> makeOptimizer(const SearchSettings& settings, std::size_t threads) {
  if (settings.method == SearchMethod::Genetic)
    return std::make_unique<GeneticAlgorithm>(SearchSpace::kDimensions, settings.seed);
  HeboOptions options = HeboOptions::forCliffs();
  options.warp_inputs = settings.warp_inputs;
  options.threads = threads;
  return std::make_unique<Hebo>(SearchSpace::kDimensions, settings.seed, options);
}

class Search {
 public:
  Search(const ServeRobot& robot, const Toss& toss, const SearchSettings& settings,
         std::vector<StrokeJudge> judges)
      : robot_(robot), toss_(toss), settings_(settings), judges_(std::move(judges)) {}

  void explore(const SearchSpace& space, const SearchWatcher& watcher) {
    const auto optimizer = makeOptimizer(settings_, judges_.size());
    const std::vector<Ball> releases = tosses(kSteering, settings_.tosses);
    while (progress_.candidates < settings_.candidates) {
      const auto points =
          optimizer->suggest(std::min(settings_.batch, settings_.candidates - progress_.candidates));
      std::vector<Stroke> strokes(points.size());
      std::transform(points.begin(), points.end(), strokes.begin(),
                     [&](const UnitPoint& x) { return space.strokeAt(x); });
      const std::vector<StrokeScore> judgements = judgeAll(strokes, releases);
      progress_.batch_scores.clear();
      for (std::size_t i = 0; i < points.size(); ++i) {
        optimizer->observe(points[i], -judgements[i].score);
        note(strokes[i], judgements[i]);
      }
      if (watcher && !watcher(progress_)) break;
    }
  }

  /// Ranks the finalists again on many tosses, since their scores on a few are noisy.
  std::vector<Serve> finish() {
    std::vector<Serve> serves = finalists_;
    for (const Serve& serve : alternatives_) {
      if (std::ranges::find(finalists_, serve.id, &Serve::id) == finalists_.end()) serves.push_back(serve);
    }
    serves = rejudged(serves, tosses(kRanking, kRankingTosses));
    std::ranges::stable_sort(serves, std::greater{}, rankingScore);
    return rejudged(firstUnlike(serves, settings_.keep), tosses(kReporting, settings_.unseen_tosses));
  }

  const SearchProgress& progress() const { return progress_; }

 private:
  std::vector<Ball> tosses(Stream stream, std::size_t count) const {
    Random random(settings_.seed, stream);
    return sampleReleases(toss_, count, random);
  }

  std::vector<StrokeScore> judgeAll(const std::vector<Stroke>& strokes, std::span<const Ball> releases) {
    std::vector<StrokeScore> judgements(strokes.size());
    forEachInParallel(strokes.size(), judges_.size(), [&](std::size_t worker, std::size_t i) {
      judgements[i] = judges_[worker].judge(strokes[i], releases);
    });
    return judgements;
  }

  std::vector<Serve> rejudged(std::vector<Serve> serves, const std::vector<Ball>& releases) {
    std::vector<Stroke> strokes(serves.size());
    std::transform(serves.begin(), serves.end(), strokes.begin(),
                   [](const Serve& serve) { return serve.stroke; });
    const std::vector<StrokeScore> judgements = judgeAll(strokes, releases);
    for (std::size_t i = 0; i < serves.size(); ++i) {
      serves[i].score = judgements[i].score;
      serves[i].legal_rate = judgements[i].legal_rate;
      serves[i].tosses = static_cast<int>(releases.size());
    }
    return serves;
  }

  void note(const Stroke& stroke, const StrokeScore& judgement) {
    ++progress_.candidates;
    progress_.batch_scores.push_back(judgement.score);
    progress_.best_score = std::max(progress_.best_score, judgement.score);
    if (!judgement.problem.empty()) {
      ++progress_.problems[judgement.problem];
      return;
    }
    ++progress_.legal;
    const Serve serve{motionId(judgement.motion),
                      robot_.robot->name,
                      robot_.racket.jointNames(),
                      toss_.demonstration,
                      settings_.goal,
                      settings_.rules,
                      stroke,
                      judgement.motion,
                      toss_.release_s,
                      judgement.mean.strike->time_s,
                      movedBy(stroke.stance_m, toss_.release),
                      judgement.mean.strike->after,
                      judgement.score,
                      judgement.legal_rate,
                      settings_.tosses,
                      toss_.spread_m};
    if (std::any_of(finalists_.begin(), finalists_.end(),
                    [&](const Serve& kept) { return kept.id == serve.id; }))
      return;
    insertByScore(alternatives_, serve);
    alternatives_ = firstUnlike(alternatives_, kFinalists);
    insertByScore(finalists_, serve);
    if (finalists_.size() > kFinalists) finalists_.pop_back();
    progress_.best = finalists_.front();
  }

  const ServeRobot& robot_;
  const Toss& toss_;
  const SearchSettings& settings_;
  std::vector<StrokeJudge> judges_;  // One for each thread.
  SearchProgress progress_;
  std::vector<Serve> finalists_;     // The best first. They crowd around one optimum.
  std::vector<Serve> alternatives_;  // The best of each way to play, the best first.
};

Failure nothingFound(const SearchProgress& progress) {
  std::string causes;
  for (const auto& [problem, count] : progress.problems)
    causes += (causes.empty() ? "" : ", ") + std::to_string(count) + " " + problem;
  return failed("none of " + std::to_string(progress.candidates) + " candidates was a legal serve (" +
                causes + "); try more candidates or a higher toss");
}

}  // namespace

double rankingScore(const Serve& serve) {
  constexpr double kDependableRate = 0.97;
  constexpr double kCostPerPercent = 0.25;
  return serve.score - kCostPerPercent * 100 * std::max(0.0, kDependableRate - serve.legal_rate);
}

Result<SearchResult> searchServes(const ServeRobot& robot, const Toss& toss, const SearchSettings& settings,
                                  const SearchWatcher& watcher) {
  REINS_TRY(checkSettings(settings));
  REINS_ASSIGN(const SearchSpace space, SearchSpace::make(robot, toss, settings.goal));
  const std::size_t threads =
      std::min<std::size_t>(settings.threads > 0 ? settings.threads : usableCores(), settings.batch);
  std::vector<StrokeJudge> judges;
  while (judges.size() < threads) {
    REINS_ASSIGN(StrokeJudge judge, StrokeJudge::make(robot, toss, settings.goal, settings.rules));
    judges.push_back(std::move(judge));
  }
  Search search(robot, toss, settings, std::move(judges));
  search.explore(space, watcher);
  if (search.progress().legal == 0) return nothingFound(search.progress());
  return SearchResult{search.progress(), search.finish()};
}

}  // namespace reins
