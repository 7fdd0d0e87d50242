#pragma once

#include "core/kinematics/clearance.h"
#include "core/kinematics/velocity_constraints.h"

namespace reins {

/// Frees an arm that lies beyond its limits, as a folded one does. There, nearly every straight motion of the
/// tool pushes into one limit or another. So the tool's turning gives way, and its origin still goes as
/// asked. Only the constructor allocates.
class LimitEscape {
 public:
  /// `unfolded` is a posture that is clear of every limit.
  LimitEscape(const Arm& arm, const JogSettings& settings, std::span<const double> joint_margins,
              std::vector<double> unfolded, std::size_t most_proximities);

  /// An escape begins when the arm is further into a margin than a jog ever goes, and lasts until end().
  void beginIfBeyondLimits(std::span<const double> q, const Vec3& tool_W,
                           std::span<const Proximity> proximities);

  /// The shapes of folded links overlap, so the shortest way out of each other is not how the parts separate.
  /// Early in an escape, this gives such pairs the normal along which they part when the arm unfolds.
  std::span<const Proximity> withUnfoldingNormals(std::span<const double> q,
                                                  std::span<const Proximity> proximities,
                                                  const Clearance& clearance);

  /// In an escape, changes joint velocities so that they push into no limit, if that keeps the tool's origin
  /// near its course.
  void redirect(std::span<const double> q, const Vec3& tool_W, std::span<const Proximity> proximities,
                const Clearance& clearance, const TaskInverse& inverse, std::span<double> v);

  bool isEscaping() const { return escaping_; }

  /// The jog is over.
  void end() { escaping_ = false; }

 private:
  bool isBeyondLimits(std::span<const double> q, const Vec3& tool_W,
                      std::span<const Proximity> proximities) const;
  double depthInWorkspace(const Vec3& tool_W, int axis, int side) const;
  template <class Fill>
  void constrain(double slack, const TaskInverse& inverse, Fill fill_gradient);
  void clearResiduals();

  std::vector<Joint> joints_;
  std::vector<double> margins_;
  std::optional<Workspace> workspace_;
  double braking_time_s_;
  std::vector<double> unfolded_;

  bool escaping_ = false;
  std::vector<double> start_;
  std::vector<double> unfolding_;  // From the start to the unfolded posture.
  std::vector<Proximity> proximities_;
  VelocityConstraints constraints_;
  std::vector<double> gradient_;
  std::vector<double> v_;
  double speed_ = 0;  // The length of v.
};

}  // namespace reins
