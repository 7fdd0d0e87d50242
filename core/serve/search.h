#pragma once

#include <functional>
#include <map>

#include "core/serve/serve.h"

namespace reins {

enum class SearchMethod { Hebo, Genetic };
constexpr auto namesOf(SearchMethod) { return nameList("hebo", "genetic"); }

struct SearchSettings {
  ServeGoal goal;
  ServeRules rules;
  SearchMethod method = SearchMethod::Hebo;
  bool warp_inputs = false;
  std::uint64_t seed = 0;
  int candidates = 1000;
  int batch = 20;
  int tosses = 48;          // For each candidate.
  int unseen_tosses = 200;  // For each serve that is reported.
  int keep = 5;
  std::size_t threads = 0;  // 0 is every core. The result does not depend on it.
};

struct SearchProgress {
  int candidates = 0;  // So far.
  int legal = 0;       // Of those, for the mean toss.
  std::map<std::string, int> problems;
  std::vector<double> batch_scores;
  double best_score = kNoMotionScore;
  std::optional<Serve> best;  // With its figures over the search's own tosses.
};

/// Called after each batch, on the searching thread. False ends the search with what it has.
using SearchWatcher = std::function<bool(const SearchProgress&)>;

struct SearchResult {
  SearchProgress progress;
  std::vector<Serve> serves;  // The best first, and each legal for the mean toss.
};

/// What a search ranks its finalists by: the score, less a cost for being legal on too few tosses.
double rankingScore(const Serve& serve);

/// Fails, with the commonest causes, if it finds no legal serve.
Result<SearchResult> searchServes(const ServeRobot& robot, const Toss& toss, const SearchSettings& settings,
                                  const SearchWatcher& watcher = {});

}  // namespace reins
