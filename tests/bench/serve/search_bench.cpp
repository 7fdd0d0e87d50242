// Whole serve searches on one core: HEBO beside the genetic baseline, at equal evaluations.
// search_bench [SEEDS [GOAL [METHOD [DEMONSTRATION [CANDIDATES [FIRST_SEED]]]]]]

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "core/serve/search.h"
#include "core/serve/stroke_judge.h"
#include "core/text/numbers.h"
#include "tests/core/serve/bundled_robot.h"

using namespace reins;

namespace {

// No method knows its budget, so a search has by then done just what a search of this length does.
constexpr int kEarly = 200;

/// Both on tosses that the search did not see.
struct Scores {
  double early = kNoMotionScore;  // Of the best candidate after kEarly, with no ranking of finalists.
  double reported = kNoMotionScore;
};

double unseenScore(const Toss& toss, const SearchSettings& settings, const Stroke& stroke) {
  Random random(0);
  return StrokeJudge::make(test::serveRobot(), toss, settings.goal, settings.rules)
      .value()
      .judge(stroke, sampleReleases(toss, settings.unseen_tosses, random))
      .score;
}

Scores run(const Toss& toss, const SearchSettings& settings) {
  std::optional<Serve> early;
  const std::clock_t start = std::clock();
  const auto result = searchServes(test::serveRobot(), toss, settings, [&](const SearchProgress& progress) {
    if (progress.candidates <= kEarly) early = progress.best;
    return true;
  });
  std::printf("%s, %s, seed %d, %.1f s: ", std::string(nameOf(settings.goal.kind)).c_str(),
              std::string(nameOf(settings.method)).c_str(), static_cast<int>(settings.seed),
              static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  Scores scores;
  if (early) scores.early = unseenScore(toss, settings, early->stroke);
  if (result) {
    const Serve& best = result->serves.front();
    scores.reported = best.score;
    std::printf(
        "early %.3f, score %.3f, on its own tosses %.3f, %zu serves, %d legal\n  racket %.1f m/s, %s\n",
        scores.early, best.score, result->progress.best_score, result->serves.size(), result->progress.legal,
        norm(best.stroke.velocity), describeServe(best).c_str());
  } else {
    std::puts(result.error().message.c_str());
  }
  std::fflush(stdout);
  return scores;
}

double medianOf(std::vector<Scores> runs, double Scores::* score) {
  std::ranges::sort(runs, {}, score);
  return (runs[(runs.size() - 1) / 2].*score + runs[runs.size() / 2].*score) / 2;
}

}  // namespace

int main(int argc, char** argv) try {
  const auto argument = [&](int i, std::string_view otherwise) {
    return std::string(i < argc ? argv[i] : otherwise);
  };
  const Result<Toss> toss = test::tossOf(argument(4, kDefaultDemonstration));
  if (!toss) return std::puts(toss.error().message.c_str()), 1;
  SearchSettings settings{.threads = 1};
  settings.candidates = static_cast<int>(parseInteger(argument(5, "")).value_or(settings.candidates));

  std::map<std::string, std::vector<Scores>> runs;
  const std::int64_t first = parseInteger(argument(6, "1")).value_or(1);
  for (std::int64_t seed = first; seed < first + parseInteger(argument(1, "1")).value_or(1); ++seed) {
    for (const ServeKind kind :
         {ServeKind::Topspin, ServeKind::Backspin, ServeKind::Sidespin, ServeKind::Speed}) {
      for (const SearchMethod method : allValues<SearchMethod>()) {
        if (fromName<ServeKind>(argument(2, "all")).value_or(kind) != kind) continue;
        if (fromName<SearchMethod>(argument(3, "all")).value_or(method) != method) continue;
        settings.goal = ServeGoal::of(kind);
        settings.method = method;
        settings.seed = seed;
        runs[std::string(nameOf(kind)) + ", " + std::string(nameOf(method))].push_back(run(*toss, settings));
      }
    }
  }
  for (const auto& [name, scores] : runs) {
    std::printf("median of %-18s early %.3f, score %.3f\n", name.c_str(), medianOf(scores, &Scores::early),
                medianOf(scores, &Scores::reported));
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
