#include "ui/serve/serve_preview.h"

#include <algorithm>

#include "core/ball/air.h"

namespace reins {

ServePreview::ServePreview(Serve serve, std::shared_ptr<const ServeRobot> robot)
    : serve_(std::move(serve)), robot_(std::move(robot)) {
  constexpr double kAfterLandingS = 0.15;
  const ServeFlight whole = flyServe(serve_.ball);
  const double flight_ends_s =
      serve_.hit_s + (whole.bounces.empty() ? 0 : whole.bounces.back().time_s) + kAfterLandingS;
  duration_s_ = std::max(serve_.motion.duration(), flight_ends_s);

  Flight flight(serve_.ball);
  for (int step = 0; step * kStepS <= duration_s_; ++step) {
    const double time_s = step * kStepS;
    const std::vector<double> q = serve_.motion.stateAt(time_s).q;
    racket_path_.push_back(robot_->racket.toolPose(q).position);
    if (time_s < serve_.release_s) {
      ball_path_.push_back(robot_->cup.toolPose(q).position);
    } else if (time_s < serve_.hit_s) {
      ball_path_.push_back(flownFor(serve_.release, time_s - serve_.release_s).position);
    } else if (time_s < flight_ends_s) {
      while (flight.advanceTo(time_s - serve_.hit_s)) {
      }
      ball_path_.push_back(flight.ball().position);
    }
  }
}

Vec3 ServePreview::ballAt(double time_s) const {
  return ball_path_[std::clamp<std::ptrdiff_t>(std::lround(time_s / kStepS), 0, std::ssize(ball_path_) - 1)];
}

double ServePreview::racketSpeedAt(double time_s) const {
  const MotionState state = serve_.motion.stateAt(time_s);
  return norm(robot_->racket.toolTwist(state.q, state.v).linear);
}

}  // namespace reins
