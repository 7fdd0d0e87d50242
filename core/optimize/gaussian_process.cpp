#include "core/optimize/gaussian_process.h"

#include <algorithm>
#include <cmath>

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace reins {
namespace {

using Eigen::ArrayXd;
using Eigen::ArrayXXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double kNoiseFloor = 1e-5;
constexpr double kNoiseSpread = 1.0;    // These four are deviations of logarithms.
constexpr double kScaleSpread = 1.0;    // Of all lengths together.
constexpr double kLengthSpread = 0.5;   // Of one length about the others.
constexpr double kWarpingSpread = 0.4;  // About no warping.
constexpr double kLargestLog = 12;

/// sqrt(3) times the distance between each row of `a` and each of `b`.
ArrayXXd distances(const MatrixXd& a, const MatrixXd& b) {
  ArrayXXd squares = ArrayXXd::Zero(a.rows(), b.rows());
  for (Index j = 0; j < b.rows(); ++j) {
    for (Index axis = 0; axis < a.cols(); ++axis)
      squares.col(j) += (a.col(axis).array() - b(j, axis)).square();
  }
  return (3 * squares).sqrt();
}

}  // namespace

/// The parameters are logarithms: of signal and noise variance, of each length, and of each axis's two
/// warping exponents.
class GaussianProcess::Model {
 public:
  Model(Index axes, bool warps, double usual_noise)
      : axes_(axes),
        warps_(warps),
        usual_log_noise_(std::log(usual_noise)),
        usual_log_length_(std::log(0.3 * std::sqrt(static_cast<double>(axes)))),
        logs_(ArrayXd::Zero(kLengths + (warps ? 3 : 1) * axes)) {
    logs_[kNoise] = usual_log_noise_;
    logs_.segment(kLengths, axes_) = usual_log_length_;
  }

  /// Resilient propagation uses only the gradient's signs, so it needs no line search and no scaling.
  void fit(std::span<const Evaluation> observations) {
    const int iterations = x_.size() == 0 || observations.size() < 100 ? 30 : 10;
    x_.resize(static_cast<Index>(observations.size()), axes_);
    y_.resize(x_.rows());
    for (Index i = 0; i < x_.rows(); ++i) {
      for (Index axis = 0; axis < axes_; ++axis) x_(i, axis) = observations[i].x[axis];
      y_[i] = observations[i].value;
    }
    ArrayXd steps = ArrayXd::Constant(logs_.size(), 0.15);
    ArrayXd last = ArrayXd::Zero(logs_.size());
    for (int iteration = 0; iteration < iterations && steps.maxCoeff() > 0.02; ++iteration) {
      condition();
      const ArrayXd slope = likelihoodSlope() + priorSlope();
      for (Index k = 0; k < logs_.size(); ++k) {
        const double agreement = slope[k] * last[k];
        steps[k] = std::min(0.7, steps[k] * (agreement > 0 ? 1.3 : agreement < 0 ? 0.5 : 1));
        last[k] = agreement < 0 ? 0 : slope[k];
        if (last[k] != 0)
          logs_[k] = std::clamp(logs_[k] + std::copysign(steps[k], last[k]), -kLargestLog, kLargestLog / 2);
      }
    }
    condition();
  }

  std::vector<Prediction> predict(std::span<const UnitPoint> points) const {
    MatrixXd x(static_cast<Index>(points.size()), axes_);
    for (Index i = 0; i < x.rows(); ++i) {
      for (Index axis = 0; axis < axes_; ++axis) x(i, axis) = points[i][axis];
    }
    const ArrayXXd r = distances(z_, scaled(x));
    const MatrixXd k = signal() * (1 + r) * (-r).exp();
    const MatrixXd explained = whitening_.triangularView<Eigen::Lower>() * k;
    std::vector<Prediction> predictions(points.size());
    for (Index i = 0; i < x.rows(); ++i) {
      predictions[i] = {mean_ + k.col(i).dot(weights_),
                        std::sqrt(std::max(signal() - explained.col(i).squaredNorm(), 1e-12))};
    }
    return predictions;
  }

  double noise() const { return kNoiseFloor + std::exp(logs_[kNoise]); }

  std::vector<double> lengths() const {
    const ArrayXd all = logs_.segment(kLengths, axes_).exp();
    return {all.begin(), all.end()};
  }

 private:
  static constexpr Index kSignal = 0, kNoise = 1, kLengths = 2;

  double signal() const { return std::exp(logs_[kSignal]); }
  double length(Index axis) const { return std::exp(logs_[kLengths + axis]); }
  Index warpingAt(Index axis) const { return kLengths + axes_ + 2 * axis; }

  struct Warped {
    double value, by_log_a, by_log_b;
  };

  /// 1 - (1 - x^a)^b.
  Warped warped(double x, Index axis) const {
    const double a = std::exp(logs_[warpingAt(axis)]);
    const double b = std::exp(logs_[warpingAt(axis) + 1]);
    const double log_x = std::log(std::clamp(x, 1e-6, 1 - 1e-6));
    const double rest = -std::expm1(a * log_x);
    const double power = std::pow(rest, b);
    return {1 - power, b * power / rest * (1 - rest) * a * log_x, -power * b * std::log(rest)};
  }

  MatrixXd scaled(MatrixXd x) const {
    for (Index axis = 0; axis < axes_; ++axis) {
      for (Index i = 0; warps_ && i < x.rows(); ++i) x(i, axis) = warped(x(i, axis), axis).value;
      x.col(axis) /= length(axis);
    }
    return x;
  }

  /// Solves for the observations, with the constant mean that fits them best.
  void condition() {
    const Index n = x_.rows();
    z_ = scaled(x_);
    r_ = distances(z_, z_);
    decay_ = signal() * (-r_).exp();
    MatrixXd k = (1 + r_) * decay_;
    k.diagonal().array() += noise();
    const Eigen::LLT<Eigen::Ref<MatrixXd>> cholesky(k);

    // The inverse of a triangular matrix is triangular, so solving block by block skips the zeros.
    constexpr Index kBlock = 32;
    whitening_.setIdentity(n, n);
    for (Index from = 0; from < n; from += kBlock) {
      k.bottomRightCorner(n - from, n - from)
          .triangularView<Eigen::Lower>()
          .solveInPlace(whitening_.block(from, from, n - from, std::min(kBlock, n - from)));
    }
    const VectorXd ones = whitening_.rowwise().sum();
    const VectorXd values = whitening_ * y_;
    mean_ = ones.dot(values) / ones.squaredNorm();
    weights_.noalias() = whitening_.transpose() * (values - mean_ * ones);
  }

  ArrayXd likelihoodSlope() const {
    const Index n = x_.rows();
    MatrixXd w(n, n);  // Twice the gradient with respect to each entry of the covariance.
    for (Index j = 0; j < n; ++j) {
      for (Index i = j; i < n; ++i) {
        w(i, j) = w(j, i) =
            weights_[i] * weights_[j] - whitening_.col(i).tail(n - i).dot(whitening_.col(j).tail(n - i));
      }
    }
    ArrayXd slope = ArrayXd::Zero(logs_.size());
    slope[kNoise] = 0.5 * w.trace() * std::exp(logs_[kNoise]);
    w.array() *= decay_;
    slope[kSignal] = 0.5 * (w.array() * (1 + r_)).sum();
    const ArrayXd sums = w.rowwise().sum();
    for (Index axis = 0; axis < axes_; ++axis) {
      const VectorXd pulled = w * z_.col(axis);
      const ArrayXd by_z = 3 * (pulled.array() - sums * z_.col(axis).array());
      slope[kLengths + axis] = -(by_z * z_.col(axis).array()).sum();
      for (Index i = 0; warps_ && i < n; ++i) {
        const Warped at = warped(x_(i, axis), axis);
        slope[warpingAt(axis)] += by_z[i] * at.by_log_a / length(axis);
        slope[warpingAt(axis) + 1] += by_z[i] * at.by_log_b / length(axis);
      }
    }
    return slope;
  }

  /// The prior pulls the length scales together, so that a few observations cannot make an axis irrelevant.
  ArrayXd priorSlope() const {
    ArrayXd slope = -logs_ / (kWarpingSpread * kWarpingSpread);
    slope[kSignal] = 0.5 - 0.5 * signal();  // Gamma(0.5, 0.5).
    slope[kNoise] = (usual_log_noise_ - logs_[kNoise]) / (kNoiseSpread * kNoiseSpread);
    const double scale = logs_.segment(kLengths, axes_).mean();
    slope.segment(kLengths, axes_) =
        (scale - logs_.segment(kLengths, axes_)) / (kLengthSpread * kLengthSpread) +
        (usual_log_length_ - scale) / (kScaleSpread * kScaleSpread * static_cast<double>(axes_));
    return slope;
  }

  Index axes_;
  bool warps_;
  double usual_log_noise_;
  double usual_log_length_;
  ArrayXd logs_;

  MatrixXd x_, z_;  // A row for each observation, as given and as the kernel sees it.
  VectorXd y_;
  ArrayXXd r_, decay_;
  MatrixXd whitening_;  // The inverse of the covariance's Cholesky factor.
  VectorXd weights_;
  double mean_ = 0;
};

GaussianProcess::GaussianProcess(std::size_t dimensions, bool warp_inputs, double usual_noise)
    : model_(std::make_unique<Model>(static_cast<Index>(dimensions), warp_inputs, usual_noise)) {}
GaussianProcess::~GaussianProcess() = default;

void GaussianProcess::fit(std::span<const Evaluation> observations) { model_->fit(observations); }
std::vector<Prediction> GaussianProcess::predict(std::span<const UnitPoint> points) const {
  return model_->predict(points);
}
std::vector<double> GaussianProcess::lengths() const { return model_->lengths(); }
double GaussianProcess::noiseDeviation() const { return std::sqrt(model_->noise()); }

}  // namespace reins
