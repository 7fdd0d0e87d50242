#pragma once

#include "core/optimize/gaussian_process.h"
#include "core/optimize/nsga2.h"
#include "core/optimize/sobol.h"
#include "core/optimize/trust_region.h"

namespace reins {

/// The defaults follow the published method.
struct HeboOptions {
  bool warp_inputs = false;
  /// A fit costs the cube of this. Beyond it the model sees the best or nearest, and a draw from the rest.
  std::size_t most_training_points = 240;
  std::size_t population = 100;  // Of the search for the acquisition's Pareto set.
  int generations = 100;
  std::size_t threads = 1;  // The suggestions do not depend on it.

  bool trust_region = false;  // Models and searches only the surroundings of the best point.
  bool ranks = false;         // In place of the power transform.
  double usual_noise = kSlightNoise;
  std::size_t pareto_sets = 1;  // A batch is drawn from this many, each sought afresh.

  /// For a function with cliffs, which no smooth model fits as a whole. The model is then trusted less:
  /// a batch from several short searches is more varied than one from a search that has converged.
  static HeboOptions forCliffs();
};

/// The three costs of MACE: the lower confidence bound, and the negated logarithms of the expected
/// improvement and of the probability of improvement on `incumbent`.
Costs maceCosts(const Prediction& prediction, double incumbent, double kappa);

/// Heteroscedastic evolutionary Bayesian optimisation (Cowen-Rivers et al., arXiv:2012.03826).
class Hebo : public Optimizer {
 public:
  Hebo(std::size_t dimensions, std::uint64_t seed, const HeboOptions& options = {});

  std::vector<UnitPoint> suggest(std::size_t count) override;
  void observe(const UnitPoint& x, double value) override;

 private:
  std::vector<Evaluation> trainingSet();
  std::vector<Prediction> predict(std::span<const UnitPoint> points) const;
  std::vector<UnitPoint> promisingPoints(const UnitBox& box, std::size_t batch);
  void addFrom(std::vector<UnitPoint> points, std::size_t count, std::vector<UnitPoint>& batch);

  std::size_t dimensions_;
  HeboOptions options_;
  Random random_;
  Sobol sobol_;
  GaussianProcess model_;
  TrustRegion region_;
  std::vector<Evaluation> observations_;  // The best first.
};

}  // namespace reins
