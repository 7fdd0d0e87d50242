#pragma once

#include "core/optimize/optimizer.h"
#include "core/optimize/random.h"

namespace reins {

/// The baseline, with the settings of the genetic search that Sony's Ace used before HEBO: the six best so
/// far are the parents, and a child is a crossover of two with a third of its genes moved by up to 0.2.
class GeneticAlgorithm : public Optimizer {
 public:
  GeneticAlgorithm(std::size_t dimensions, std::uint64_t seed) : dimensions_(dimensions), random_(seed) {}

  std::vector<UnitPoint> suggest(std::size_t count) override;
  void observe(const UnitPoint& x, double value) override;

 private:
  std::size_t dimensions_;
  Random random_;
  std::vector<Evaluation> parents_;  // The best first.
};

}  // namespace reins
