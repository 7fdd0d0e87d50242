// planner_bench [CASES_FOR_IPOPT [SEED]]: times the planner on strokes of the serve robot, beside Ipopt.

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "core/planning/plan_checker.h"
#include "core/text/numbers.h"
#include "tests/bench/planning/ipopt_planner.h"
#include "tests/bench/thread_clock.h"
#include "tests/core/planning/strokes.h"

namespace reins::test {
namespace {

constexpr int kCases = 300;

double nowMs() { return 1e3 * test::threadCpuSeconds(); }

double quantile(std::vector<double> values, double share) {
  if (values.empty()) return kUnknown;
  std::sort(values.begin(), values.end());
  return values[static_cast<std::size_t>(std::lround(share * static_cast<double>(values.size() - 1)))];
}

void report(const char* what, const std::vector<double>& values) {
  if (values.empty()) return;
  std::printf("  %-26s n %3zu  least %9.3f  median %9.3f  p95 %9.3f  most %9.3f\n", what, values.size(),
              quantile(values, 0), quantile(values, 0.5), quantile(values, 0.95), quantile(values, 1));
}

void compare(Planner& planner, std::span<const PlanRequest> requests) {
  std::vector<double> ours_ms;
  std::vector<double> ipopt_ms;
  std::vector<double> costs;
  int only_ours = 0;
  int only_ipopt = 0;
  for (const PlanRequest& request : requests) {
    const double began_ms = nowMs();
    const Planned<Plan> plan = planner.plan(request);
    const double between_ms = nowMs();
    const std::optional<double> cost = costByIpopt(planner.arm(), planner.limits(), request);
    only_ours += plan && !cost ? 1 : 0;
    only_ipopt += !plan && cost ? 1 : 0;
    if (!plan || !cost) continue;
    ipopt_ms.push_back(nowMs() - between_ms);
    ours_ms.push_back(between_ms - began_ms);
    costs.push_back(plan->cost / *cost);
  }
  report("Ipopt, ms", ipopt_ms);
  report("cost over Ipopt's", costs);
  std::printf("  ratio of median times %.0f; solved only by us %d, only by Ipopt %d\n",
              quantile(ipopt_ms, 0.5) / quantile(ours_ms, 0.5), only_ours, only_ipopt);
}

void measure(Strokes& strokes, double least_mps, double most_mps, std::size_t ipopt_cases) {
  Planner planner(strokes.arm(), strokes.limits());
  PlanChecker checker =
      PlanChecker::make(*strokes.profile().robot, strokes.arm(), strokes.profile().jog).value();
  std::vector<PlanRequest> requests;
  std::vector<double> planned_ms;
  std::vector<double> refused_ms;
  std::vector<double> iterations;
  std::vector<double> passed_ms;
  for (int i = 0; i < kCases; ++i) {
    requests.push_back(strokes.draw(least_mps, most_mps));
    const double began_ms = nowMs();
    const Planned<Plan> plan = planner.plan(requests.back());
    const double ended_ms = nowMs();
    (plan ? planned_ms : refused_ms).push_back(ended_ms - began_ms);
    if (!plan) continue;
    iterations.push_back(plan->iterations);
    if (checker.check(plan->trajectory)) passed_ms.push_back(nowMs() - ended_ms);
  }
  std::printf("racket speeds from %.0f to %.0f m/s\n", least_mps, most_mps);
  report("planned, ms", planned_ms);
  report("iterations", iterations);
  report("refused, ms", refused_ms);
  report("passed the checks, ms", passed_ms);
  if (ipopt_cases > 0) compare(planner, std::span(requests).first(std::min(ipopt_cases, requests.size())));
}

}  // namespace
}  // namespace reins::test

int main(int argc, char** argv) try {
  using namespace reins::test;
  const auto asked = static_cast<std::size_t>(argc > 1 ? reins::parseInteger(argv[1]).value_or(0) : 40);
  const std::size_t ipopt_cases = haveIpopt() ? asked : 0;
  if (!haveIpopt())
    std::puts("No Ipopt: install coinor-libipopt-dev and configure again to compare with it.");
  Strokes strokes(static_cast<std::uint32_t>(argc > 2 ? reins::parseInteger(argv[2]).value_or(1) : 1));
  measure(strokes, 2, 10, ipopt_cases);
  measure(strokes, 10, 10, ipopt_cases / 2);
  measure(strokes, 12, 15, ipopt_cases / 4);
  measure(strokes, 25, 40, 0);
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
