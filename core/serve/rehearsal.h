#pragma once

#include "core/ball/contact.h"
#include "core/kinematics/convex.h"
#include "core/kinematics/link_poses.h"
#include "core/serve/toss.h"

namespace reins {

/// One toss, met by one swing.
struct Rally {
  std::optional<Strike> strike;  // Its time counts from the start of the motion.
  ServeFlight flight;
  ServeVerdict verdict;
};

/// Plays a motion against tossed balls. The racket does not react to a toss, so a stray ball is met early or
/// late, off centre, or not at all. One for each thread.
class Rehearsal {
 public:
  static Result<Rehearsal> make(const ServeRobot& robot, const Toss& toss, const ServeRules& rules);

  /// A whole serve, which starts with the toss, and the mean release of that.
  void setMotion(const Trajectory& motion, const Ball& release);

  Rally play(const Ball& release) const;

 private:
  struct Solid {
    Convex convex;
    std::size_t link = 0;
    Pose X_LS;
    bool is_blade = false;
  };

  struct Frame {
    Racket racket;
    std::vector<Pose> X_WS;  // For each solid.
    std::vector<Vec3> centres_W;
    // A ball this near this place touches no link. Tosses pass close together, so most need no other check.
    mutable Vec3 free_W;
    mutable double free_m = 0;
  };

  Rehearsal(const ServeRobot& robot, const Toss& toss, const ServeRules& rules, LinkPoses poses);
  bool touches(const Vec3& ball, const Frame& frame) const;
  bool hides(const Vec3& ball, const Frame& frame) const;
  std::optional<Strike> meet(const Ball& ball, std::size_t frame) const;
  bool hitsAgain(const Strike& strike, std::size_t frame) const;

  const ServeRobot* robot_;
  const Toss* toss_;
  ServeRules rules_;
  LinkPoses poses_;
  Convex ball_, sight_line_;
  std::vector<Solid> solids_;
  std::vector<Frame> frames_;  // At even steps, from when the ball is clear of the cup.
  std::vector<bool> hidden_;   // The mean toss, in each frame.
};

}  // namespace reins
