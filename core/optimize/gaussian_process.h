#pragma once

#include <memory>

#include "core/optimize/optimizer.h"

namespace reins {

inline constexpr double kSlightNoise = 0.005;

struct Prediction {
  double mean = 0;
  double deviation = 0;  // Of the function, without the noise.
};

/// A Gaussian process on the unit cube, for values of mean 0 and deviation 1: a constant mean, a Matérn-3/2
/// kernel with a length for each axis, and constant noise. With `warp_inputs` each axis first passes through
/// a Kumaraswamy distribution function, fitted with the rest. `usual_noise` is the prior's median variance.
class GaussianProcess {
 public:
  GaussianProcess(std::size_t dimensions, bool warp_inputs, double usual_noise = kSlightNoise);
  ~GaussianProcess();
  GaussianProcess(const GaussianProcess&) = delete;
  GaussianProcess& operator=(const GaussianProcess&) = delete;

  /// Seeks the most probable parameters, starting from those of the last fit. Needs an observation or more.
  void fit(std::span<const Evaluation> observations);

  /// After a fit. Threads may share it.
  std::vector<Prediction> predict(std::span<const UnitPoint> points) const;
  double noiseDeviation() const;

  /// For each axis. Before a fit they are all alike.
  std::vector<double> lengths() const;

 private:
  class Model;
  std::unique_ptr<Model> model_;
};

}  // namespace reins
