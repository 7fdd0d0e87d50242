#pragma once

#include "core/optimize/gaussian_process.h"
#include "core/optimize/nsga2.h"
#include "core/optimize/sobol.h"

namespace reins {

struct HeboOptions {
  bool warp_inputs = false;
  /// A fit costs the cube of this. Beyond it the model sees the best half, and a draw from the rest.
  std::size_t most_training_points = 240;
  std::size_t population = 100;  // Of the search for the acquisition's Pareto set.
  int generations = 100;
  std::size_t threads = 1;  // The suggestions do not depend on it.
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
  std::vector<UnitPoint> promisingPoints(std::size_t batch);
  std::vector<UnitPoint> chooseFrom(std::vector<UnitPoint> points, std::size_t count);

  std::size_t dimensions_;
  HeboOptions options_;
  Random random_;
  Sobol sobol_;
  GaussianProcess model_;
  std::vector<Evaluation> observations_;  // The best first.
};

}  // namespace reins
