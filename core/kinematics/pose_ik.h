#pragma once

#include <span>
#include <vector>

#include "core/kinematics/arm.h"

namespace reins {

struct IkOptions {
  double tolerance = 1e-5;     // Of the position in m, and of the angle in rad.
  bool position_only = false;  // The tool may point any way.
  int attempts = 400;  // Descents: the first from the seed, the others from postures of a fixed series.
};

/// How far the tool is from its target.
struct IkResidual {
  bool solved = false;
  double position_m = 0;
  double angle_rad = 0;  // Zero if only the position counts.
};

struct IkSolution {
  std::vector<double> q;
  IkResidual residual;
};

/// Joint positions for a tool pose, always within the limits, and always the same for the same input.
/// It knows no obstacles, and an answer may be far from the seed: it is for "go to", never for a servo loop.
/// One for each thread.
class PoseIk {
 public:
  explicit PoseIk(Arm arm, const IkOptions& options = {});

  /// Writes the first solution found, or else the posture that came closest. Does not allocate.
  IkResidual solve(const Pose& X_WT, std::span<const double> seed, std::span<double> q);

  /// Up to `count` distinct solutions, such as elbow up and elbow down, the nearest to the seed first.
  /// With none, one entry that is not solved, for the posture that came closest.
  std::vector<IkSolution> solveNearest(const Pose& X_WT, std::span<const double> seed, std::size_t count = 1);

 private:
  Twist errorAt(const Pose& X_WT, std::span<const double> q);
  IkResidual residualOf(const Twist& error) const;
  void moveWithinLimits(std::span<double> q) const;
  void step(const Twist& error, double damping, std::span<double> q);
  Twist descend(const Pose& X_WT, std::span<double> q, double tolerance);
  Twist settle(const Pose& X_WT, std::span<double> q);
  void unwind(std::span<const double> seed, std::span<double> q) const;
  void slideTowards(const Pose& X_WT, std::span<const double> seed, std::vector<double>& q);
  bool alike(std::span<const double> a, std::span<const double> b) const;

  Arm arm_;
  IkOptions options_;
  double lever_m_;  // The distance that counts as much as one radian.
  std::vector<Twist> columns_;
  std::vector<double> change_;
  std::vector<double> trial_;
  std::vector<double> kept_;
};

}  // namespace reins
