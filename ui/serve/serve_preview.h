#pragma once

#include "core/serve/serve.h"

namespace reins {

/// A planned serve at any time from the start of its motion.
class ServePreview {
 public:
  ServePreview(Serve serve, std::shared_ptr<const ServeRobot> robot);

  const Serve& serve() const { return serve_; }
  double duration() const { return duration_s_; }

  const std::vector<Vec3>& ballPath() const { return ball_path_; }
  const std::vector<Vec3>& racketPath() const { return racket_path_; }
  Vec3 ballAt(double time_s) const;
  double racketSpeedAt(double time_s) const;

  /// Of both paths.
  static constexpr double kStepS = 0.005;

 private:
  Serve serve_;
  std::shared_ptr<const ServeRobot> robot_;
  double duration_s_;
  std::vector<Vec3> ball_path_, racket_path_;
};

}  // namespace reins
