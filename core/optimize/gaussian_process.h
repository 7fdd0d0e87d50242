#pragma once

#include <memory>

#include "core/optimize/optimizer.h"

namespace reins {

struct Prediction {
  double mean = 0;
  double deviation = 0;  // Of the function, without the noise.
};

/// A Gaussian process on the unit cube, for values of mean 0 and deviation 1: a constant mean, a Matérn-3/2
/// kernel with a length for each axis, and constant noise. With `warp_inputs` each axis first passes through
/// a Kumaraswamy distribution function, fitted with the rest.
class GaussianProcess {
 public:
  GaussianProcess(std::size_t dimensions, bool warp_inputs);
  ~GaussianProcess();
  GaussianProcess(const GaussianProcess&) = delete;
  GaussianProcess& operator=(const GaussianProcess&) = delete;

  /// Seeks the most probable parameters, starting from those of the last fit. Needs an observation or more.
  void fit(std::span<const Evaluation> observations);

  /// After a fit. Threads may share it.
  std::vector<Prediction> predict(std::span<const UnitPoint> points) const;
  double noiseDeviation() const;

 private:
  class Model;
  std::unique_ptr<Model> model_;
};

}  // namespace reins
