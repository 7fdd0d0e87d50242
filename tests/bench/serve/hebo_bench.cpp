// HEBO, the genetic baseline and random search on three standard functions, at equal evaluations.

#include <cstdio>
#include <ctime>

#include "core/optimize/genetic.h"
#include "core/optimize/hebo.h"
#include "tests/core/optimize/test_functions.h"

using namespace reins;

namespace {

struct Problem {
  const char* name;
  double (*function)(const UnitPoint&);
  std::size_t dimensions, evaluations, batch;
};

constexpr std::size_t kSeeds = 11;

template <class Make>
void report(const Problem& problem, const char* method, std::size_t batch, Make make) {
  std::array<double, kSeeds> least{};
  const std::clock_t start = std::clock();
  for (std::size_t seed = 0; seed < kSeeds; ++seed) {
    auto optimizer = make(problem.dimensions, seed);
    least[seed] = test::leastFound(optimizer, problem.function, problem.evaluations, batch);
  }
  const double cpu_s = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  // HEBO's first batch needs no model, and does not count.
  const std::size_t batches = std::max<std::size_t>(1, problem.evaluations / batch - 1) * kSeeds;
  std::sort(least.begin(), least.end());
  std::printf("%-11s %-12s median %8.4f  best %8.4f  worst %8.4f  %.3f s of one core a batch\n", problem.name,
              method, least[kSeeds / 2], least.front(), least.back(), cpu_s / static_cast<double>(batches));
  std::fflush(stdout);
}

}  // namespace

/// With any argument, it also runs HEBO with input warping.
int main(int argc, char**) {
  for (const Problem& problem :
       {Problem{"Branin", test::branin, 2, 48, 4}, Problem{"Hartmann-6", test::hartmann6, 6, 96, 8},
        Problem{"Ackley-10", test::ackley, 10, 200, 20}}) {
    const auto genetic = [](std::size_t dimensions, std::size_t seed) {
      return GeneticAlgorithm(dimensions, seed);
    };
    report(problem, "HEBO", problem.batch,
           [](std::size_t dimensions, std::size_t seed) { return Hebo(dimensions, seed); });
    if (argc > 1) {
      report(problem, "HEBO, warped", problem.batch, [](std::size_t dimensions, std::size_t seed) {
        return Hebo(dimensions, seed, {.warp_inputs = true});
      });
    }
    report(problem, "genetic", problem.batch, genetic);
    report(problem, "random", problem.evaluations, genetic);  // Its first generation is uniform.
  }
}
