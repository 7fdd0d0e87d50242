#include "core/optimize/nsga2.h"

#include <algorithm>
#include <limits>

namespace reins {
namespace {

constexpr double kCrossoverIndex = 15;
constexpr double kMutationIndex = 20;

using Indices = std::vector<std::size_t>;

bool dominates(const Costs& a, const Costs& b) {
  return a[0] <= b[0] && a[1] <= b[1] && a[2] <= b[2] && a != b;
}

/// In lexical order nobody is dominated by a later one, so each joins the first front that does not dominate
/// it.
std::vector<Indices> frontsOf(const std::vector<Costs>& costs) {
  Indices order(costs.size());
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return costs[a] < costs[b]; });
  std::vector<Indices> fronts;
  for (const std::size_t i : order) {
    const auto front = std::partition_point(fronts.begin(), fronts.end(), [&](const Indices& members) {
      return std::any_of(members.rbegin(), members.rend(),
                         [&](std::size_t m) { return dominates(costs[m], costs[i]); });
    });
    (front == fronts.end() ? fronts.emplace_back() : *front).push_back(i);
  }
  return fronts;
}

void keepLeastCrowded(Indices& front, const std::vector<Costs>& costs, std::size_t count) {
  std::vector<double> room(costs.size());
  for (std::size_t k = 0; k < Costs().size(); ++k) {
    std::stable_sort(front.begin(), front.end(),
                     [&](std::size_t a, std::size_t b) { return costs[a][k] < costs[b][k]; });
    const double span = costs[front.back()][k] - costs[front.front()][k];
    room[front.front()] = room[front.back()] = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; span > 0 && i + 1 < front.size(); ++i) {
      room[front[i]] += (costs[front[i + 1]][k] - costs[front[i - 1]][k]) / span;
    }
  }
  std::stable_sort(front.begin(), front.end(),
                   [&](std::size_t a, std::size_t b) { return room[a] > room[b]; });
  front.resize(count);
}

/// Simulated binary crossover, then polynomial mutation.
UnitPoint childOf(const UnitPoint& mother, const UnitPoint& father, Random& random) {
  UnitPoint child = mother;
  const bool crosses = random.chance(0.9);
  for (std::size_t axis = 0; axis < child.size(); ++axis) {
    double& x = child[axis];
    if (crosses && random.chance(0.5)) {
      const double u = random.uniform();
      const double spread = std::pow(u <= 0.5 ? 2 * u : 0.5 / (1 - u), 1 / (kCrossoverIndex + 1));
      x = (x + father[axis] + (random.chance(0.5) ? spread : -spread) * (x - father[axis])) / 2;
    }
    if (random.chance(1 / static_cast<double>(child.size()))) {
      const double shift = 1 - std::pow(random.uniform(), 1 / (kMutationIndex + 1));
      x += random.chance(0.5) ? shift : -shift;
    }
    x = std::clamp(x, 0.0, 1.0);
  }
  return child;
}

}  // namespace

std::vector<UnitPoint> paretoSet(std::vector<UnitPoint> population, int generations,
                                 const CostsOfPoints& costs_of, Random& random) {
  const std::size_t size = population.size();
  if (size == 0) return {};
  std::vector<Costs> costs = costs_of(population);
  for (int generation = 0; generation < generations; ++generation) {
    for (std::size_t i = 0; i < size; ++i) {
      const UnitPoint& mother = population[random.below(size)];
      const UnitPoint& father = population[random.below(size)];
      UnitPoint child = childOf(mother, father, random);
      if (child != mother && child != father) population.push_back(std::move(child));
    }
    for (const Costs& added : costs_of(std::span(population).subspan(size))) costs.push_back(added);

    std::vector<UnitPoint> survivors;
    std::vector<Costs> their_costs;
    for (Indices& front : frontsOf(costs)) {
      if (survivors.size() == size) break;
      if (survivors.size() + front.size() > size) keepLeastCrowded(front, costs, size - survivors.size());
      for (const std::size_t i : front) {
        survivors.push_back(std::move(population[i]));
        their_costs.push_back(costs[i]);
      }
    }
    population = std::move(survivors);
    costs = std::move(their_costs);
  }
  std::vector<UnitPoint> best;
  const std::vector<Indices> fronts = frontsOf(costs);
  for (const std::size_t i : fronts.front()) best.push_back(std::move(population[i]));
  return best;
}

}  // namespace reins
