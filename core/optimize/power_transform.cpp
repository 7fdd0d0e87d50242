#include "core/optimize/power_transform.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace reins {
namespace {

double meanOf(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double deviationOf(const std::vector<double>& values) {
  const double mean = meanOf(values);
  double sum = 0;
  for (const double value : values) sum += (value - mean) * (value - mean);
  return std::sqrt(sum / static_cast<double>(values.size()));
}

std::vector<double> standardised(std::vector<double> values) {
  const double mean = meanOf(values);
  const double deviation = deviationOf(values);
  for (double& value : values) value = deviation > 0 ? (value - mean) / deviation : 0;
  return values;
}

/// (x^power - 1) / power, from the logarithm of x.
double boxCox(double logarithm, double power) {
  return power == 0 ? logarithm : std::expm1(power * logarithm) / power;
}

template <class Function>
double goldenMinimum(double low, double high, Function function) {
  for (int i = 0; i < 24; ++i) {
    const double reach = (high - low) / std::numbers::phi;
    if (function(high - reach) < function(low + reach)) {
      high = low + reach;
    } else {
      low = high - reach;
    }
  }
  return (low + high) / 2;
}

}  // namespace

std::vector<double> powerTransformed(std::vector<double> values) {
  if (values.empty()) return values;
  // Scale first, so that squares cannot overflow.
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  if (*least == *most) return std::vector<double>(values.size(), 0.0);
  const double size = std::max(-*least, *most);
  for (double& value : values) value /= size;
  const bool positive = *least > 0;
  const double scale = deviationOf(values);

  // Both families are Box-Cox of a signed logarithm. Its mean gives the Jacobian of the likelihood.
  std::vector<double> logs(values.size());
  std::transform(values.begin(), values.end(), logs.begin(), [&](double value) {
    return positive ? std::log(value) : std::copysign(std::log1p(std::abs(value) / scale), value);
  });
  if (positive) {
    const double centre = meanOf(logs);
    for (double& logarithm : logs) logarithm -= centre;
  }
  const double mean_log = meanOf(logs);
  const auto apply = [&](double power) {
    std::transform(logs.begin(), logs.end(), values.begin(), [&](double logarithm) {
      return positive || logarithm >= 0 ? boxCox(logarithm, power) : -boxCox(-logarithm, 2 - power);
    });
  };
  apply(goldenMinimum(-5, 5, [&](double power) {
    apply(power);
    return std::log(deviationOf(values)) - (power - 1) * mean_log;
  }));
  if (!std::isnormal(deviationOf(values))) values = logs;

  return standardised(std::move(values));
}

std::vector<double> rankTransformed(std::vector<double> values) {
  std::vector<double> sorted = values;
  std::ranges::sort(sorted);
  for (double& value : values) {
    const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
    value = static_cast<double>((first - sorted.begin()) + (last - sorted.begin()));
  }
  return standardised(std::move(values));
}

}  // namespace reins
