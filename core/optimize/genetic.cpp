#include "core/optimize/genetic.h"

#include <algorithm>

namespace reins {
namespace {

constexpr std::size_t kParents = 6;
constexpr double kLargestMutation = 0.2;

}  // namespace

std::vector<UnitPoint> GeneticAlgorithm::suggest(std::size_t count) {
  std::vector<UnitPoint> children(count, UnitPoint(dimensions_));
  for (UnitPoint& child : children) {
    if (parents_.size() < kParents) {
      for (double& gene : child) gene = random_.uniform();
      continue;
    }
    const UnitPoint& mother = parents_[random_.below(kParents)].x;
    const UnitPoint& father = parents_[random_.below(kParents)].x;
    for (std::size_t i = 0; i < dimensions_; ++i) child[i] = random_.chance(0.5) ? mother[i] : father[i];
    for (std::size_t mutation = 0; mutation < (dimensions_ + 2) / 3; ++mutation) {
      double& gene = child[random_.below(dimensions_)];
      gene = std::clamp(gene + kLargestMutation * (2 * random_.uniform() - 1), 0.0, 1.0);
    }
  }
  return children;
}

void GeneticAlgorithm::observe(const UnitPoint& x, double value) {
  if (!std::isfinite(value) || x.size() != dimensions_) return;
  const auto place = std::partition_point(parents_.begin(), parents_.end(),
                                          [&](const Evaluation& parent) { return parent.value <= value; });
  parents_.insert(place, {x, value});
  if (parents_.size() > kParents) parents_.pop_back();
}

}  // namespace reins
