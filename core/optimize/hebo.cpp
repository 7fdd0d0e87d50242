#include "core/optimize/hebo.h"

#include <algorithm>
#include <numbers>

#include "core/optimize/parallel.h"
#include "core/optimize/power_transform.h"

namespace reins {
namespace {

using std::numbers::pi;
using std::numbers::sqrt2;

bool alike(const UnitPoint& a, const UnitPoint& b) {
  return std::equal(a.begin(), a.end(), b.begin(), [](double x, double y) { return std::abs(x - y) < 1e-6; });
}

}  // namespace

Costs maceCosts(const Prediction& prediction, double incumbent, double kappa) {
  const auto [mean, deviation] = prediction;
  const double z = (incumbent - mean) / deviation;
  const double log_density = -z * z / 2 - std::log(2 * pi) / 2;
  const double bound = mean - kappa * deviation;
  // Far out in the tail the exact forms suffer catastrophic cancellation.
  if (z < -6)
    return {bound, std::log((z * z + 3) / deviation) - log_density, std::log(-z - 1 / z) - log_density};
  const double probability = std::erfc(-z / sqrt2) / 2;
  return {bound, -std::log(deviation * (z * probability + std::exp(log_density))), -std::log(probability)};
}

HeboOptions HeboOptions::forCliffs() {
  return {.most_training_points = 100,
          .population = 60,
          .generations = 4,
          .trust_region = true,
          .ranks = true,
          .usual_noise = 0.1,
          .pareto_sets = 4};
}

Hebo::Hebo(std::size_t dimensions, std::uint64_t seed, const HeboOptions& options)
    : dimensions_(dimensions),
      options_(options),
      random_(seed),
      sobol_(dimensions, random_),
      model_(dimensions, options.warp_inputs, options.usual_noise) {}

void Hebo::observe(const UnitPoint& x, double value) {
  if (!std::isfinite(value) || x.size() != dimensions_) return;
  const auto place = std::partition_point(observations_.begin(), observations_.end(),
                                          [&](const Evaluation& seen) { return seen.value <= value; });
  observations_.insert(place, {x, value});
}

std::vector<UnitPoint> Hebo::suggest(std::size_t count) {
  std::vector<UnitPoint> batch;
  if (count > 0 && observations_.size() > dimensions_ &&
      observations_.front().value < observations_.back().value) {
    region_.follow(observations_);
    model_.fit(trainingSet());
    const UnitBox box = options_.trust_region
                            ? region_.box(model_.lengths())
                            : UnitBox{UnitPoint(dimensions_, 0.0), UnitPoint(dimensions_, 1.0)};
    const std::size_t share = 1 + (count - 1) / std::max<std::size_t>(options_.pareto_sets, 1);
    // Sobol points would fall outside a trust region, so there a small Pareto set is followed by another.
    const std::size_t most_sets = options_.trust_region ? count : options_.pareto_sets;
    for (std::size_t set = 0; set < most_sets && batch.size() < count; ++set)
      addFrom(promisingPoints(box, count), std::min(share, count - batch.size()), batch);
  }
  while (batch.size() < count) batch.push_back(sobol_.next());
  return batch;
}

std::vector<Evaluation> Hebo::trainingSet() {
  std::vector<Evaluation> set = observations_;
  const std::size_t most = std::max<std::size_t>(options_.most_training_points, 2);
  if (options_.trust_region) {
    set = region_.neighbours(std::move(set), most, model_.lengths(), random_);
  } else if (set.size() > most) {
    for (std::size_t i = most / 2; i < most; ++i) std::swap(set[i], set[i + random_.below(set.size() - i)]);
    set.resize(most);
  }
  std::vector<double> values(set.size());
  for (std::size_t i = 0; i < set.size(); ++i) values[i] = set[i].value;
  values = options_.ranks ? rankTransformed(std::move(values)) : powerTransformed(std::move(values));
  for (std::size_t i = 0; i < set.size(); ++i) set[i].value = values[i];
  return set;
}

/// Works in chunks of a fixed size, so that rounding is the same on any number of threads.
std::vector<Prediction> Hebo::predict(std::span<const UnitPoint> points) const {
  constexpr std::size_t kShare = 52;
  std::vector<Prediction> predictions(points.size());
  forEachInParallel(
      (points.size() + kShare - 1) / kShare, options_.threads, [&](std::size_t, std::size_t share) {
        const std::size_t from = share * kShare;
        const auto part = model_.predict(points.subspan(from, std::min(kShare, points.size() - from)));
        std::copy(part.begin(), part.end(), &predictions[from]);
      });
  return predictions;
}

std::vector<UnitPoint> Hebo::promisingPoints(const UnitBox& box, std::size_t batch) {
  const UnitPoint& best = observations_.front().x;
  const double incumbent = predict({&best, 1}).front().mean - 1e-4;
  const auto round = static_cast<double>(std::max<std::size_t>(1, observations_.size() / batch));
  const double kappa =
      std::sqrt((2 + static_cast<double>(dimensions_) / 2) * std::log(round) + std::log(pi * pi / 0.01));
  const double jitter = sqrt2 * model_.noiseDeviation();

  // The population is in shares of the box.
  std::vector<UnitPoint> population{box.sharesOf(best)};
  const auto placed = [&](std::span<const UnitPoint> shares) {
    std::vector<UnitPoint> points(shares.size());
    std::ranges::transform(shares, points.begin(), [&](const UnitPoint& x) { return box.at(x); });
    return points;
  };
  while (population.size() < std::max(options_.population, batch)) {
    for (double& x : population.emplace_back(dimensions_)) x = random_.uniform();
  }
  const auto costs_of = [&](std::span<const UnitPoint> points) {
    std::vector<Costs> costs;
    for (const Prediction& prediction : predict(placed(points))) {
      Costs& added = costs.emplace_back(maceCosts(prediction, incumbent + jitter * random_.normal(), kappa));
      added[0] += jitter * random_.normal();
    }
    return costs;
  };
  return placed(paretoSet(std::move(population), options_.generations, costs_of, random_));
}

void Hebo::addFrom(std::vector<UnitPoint> points, std::size_t count, std::vector<UnitPoint>& batch) {
  std::erase_if(points, [&](const UnitPoint& point) {
    const auto is_alike = [&](const UnitPoint& other) { return alike(other, point); };
    return std::ranges::any_of(observations_, is_alike, &Evaluation::x) ||
           std::ranges::any_of(batch, is_alike);
  });
  const std::size_t full = batch.size() + count;
  const auto take = [&](std::ptrdiff_t index) {
    batch.push_back(points[index]);
    std::erase_if(points, [&](const UnitPoint& point) { return alike(point, batch.back()); });
  };
  const auto take_least = [&](auto key) {
    if (points.empty()) return;
    const std::vector<Prediction> predictions = predict(points);
    take(std::min_element(predictions.begin(), predictions.end(),
                          [&](const Prediction& a, const Prediction& b) { return key(a) < key(b); }) -
         predictions.begin());
  };
  if (count > 2) {
    take_least([](const Prediction& p) { return p.mean; });
    take_least([](const Prediction& p) { return -p.deviation; });
  }
  while (batch.size() < full && !points.empty())
    take(static_cast<std::ptrdiff_t>(random_.below(points.size())));
}

}  // namespace reins
