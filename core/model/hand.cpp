#include "core/model/hand.h"

#include <algorithm>
#include <numbers>
#include <span>

#include "core/model/anatomy.h"
#include "core/model/derived_robot.h"
#include "core/model/finger_travel.h"

namespace reins {
namespace {

constexpr double kSamePlaceM = 0.001;

Vec3 meanOf(const std::vector<Vec3>& points) {
  Vec3 sum;
  for (const Vec3& point : points) sum = sum + point;
  return points.empty() ? sum : (1 / static_cast<double>(points.size())) * sum;
}

/// Where the joints on a body lie, in its frame.
Vec3 meanOfBranches(const Robot& robot, const Anatomy& anatomy, std::size_t body) {
  std::vector<Vec3> origins;
  for (const std::size_t branch : anatomy.branchesOf(body)) {
    const Joint& joint = robot.joints[branch - 1];
    origins.push_back(anatomy.poseInBody(joint.parent) * joint.X_PL.position);
  }
  return meanOf(origins);
}

/// The way out of the arm's last body B, in its frame, by the first thing that lies apart from its joint.
Vec3 outward(const Robot& robot, const Anatomy& anatomy, std::size_t body, const Pose& X_BT) {
  const Joint& last = robot.joints[body - 1];
  const auto along_axis = [&](const Vec3& v) -> std::optional<Vec3> {
    const double along = dot(v, last.axis);
    if (norm(v) < kSamePlaceM || std::abs(along) < 0.6 * norm(v)) return std::nullopt;
    return std::copysign(1.0, along) * last.axis;
  };
  const auto towards = [&](const Vec3& v) { return along_axis(v).value_or((1 / norm(v)) * v); };
  // A joint that is parallel to the one before it pitches the tool, wherever along its axis that is mounted.
  const std::size_t before = anatomy.bodyOf(last.parent);
  const Vec3 axis_before = (anatomy.poseInBody(last.parent) * last.X_PL).rotation * last.axis;
  const Vec3 across = X_BT.position - dot(X_BT.position, last.axis) * last.axis;
  if (before != 0 && norm(cross(axis_before, robot.joints[before - 1].axis)) < 0.01 &&
      norm(across) > 10 * kSamePlaceM)
    return (1 / norm(across)) * across;
  const Vec3 hand = meanOfBranches(robot, anatomy, body);
  if (norm(X_BT.position) > kSamePlaceM) {
    // A tip short of the fingers is only where some part of the hand has its origin.
    const bool is_short = norm(X_BT.position) < norm(hand) && !anatomy.fingersOf(body).empty();
    return (is_short ? along_axis(hand) : std::nullopt).value_or(towards(X_BT.position));
  }
  if (const auto way = along_axis(inverse(last.X_PL.rotation) * last.X_PL.position)) return *way;
  if (norm(hand) > kSamePlaceM) return towards(hand);
  const Vec3 bulk = meanOf(anatomy.pointsOf(body));
  if (const auto way = along_axis(bulk)) return *way;
  if (norm(bulk) > 10 * kSamePlaceM) return towards(bulk);
  // By custom, a flange's Z points out.
  return along_axis(X_BT.rotation * Vec3{0, 0, 1}).value_or(last.axis);
}

/// The fingers on the arm's last body, the palm P.
class Hand {
 public:
  Hand(const Robot& robot, std::size_t tip_link)
      : robot_(robot),
        anatomy_(robot),
        palm_(anatomy_.bodyOf(tip_link)),
        fingers_(anatomy_.fingersOf(palm_)) {
    if (palm_ == 0) return;
    // The only joint beyond a tip that the user has named.
    const auto& branches = anatomy_.branchesOf(palm_);
    if (fingers_.empty() && branches.size() == 1 && anatomy_.branchesOf(branches[0]).empty() &&
        !nameSays(robot.joints[branches[0] - 1].name, {"camera", "cam"}))
      fingers_ = branches;
    if (fingers_.empty()) return;
    outward_ = outward(robot, anatomy_, palm_, anatomy_.poseInBody(tip_link));
    dropWhatIsNoFinger();
    for (const std::size_t finger : fingers_) tips_.push_back(tipOf(finger));
    if (tips_.size() == 1) tips_.push_back(farEnd(palm_, {}));
    findSides();
  }

  /// The joints that a motor would drive to close the hand, the one with most mimics first.
  std::vector<std::size_t> motors() const {
    std::vector<std::size_t> joints;
    for (const std::size_t finger : fingers_) {
      // Two-part fingers that face each other would pass through one another if both parts were driven.
      for (std::size_t link = finger; link < (isDexterous() ? anatomy_.endOf(finger) : finger + 1); ++link) {
        const Joint& own = robot_.joints[link - 1];
        const std::size_t joint = own.mimic ? own.mimic->leader : link - 1;
        const bool is_in_hand = joint >= palm_ && joint + 1 < anatomy_.endOf(palm_);
        if (own.hasOneAxis() && is_in_hand && canMove(joint) && std::ranges::count(joints, joint) == 0)
          joints.push_back(joint);
      }
    }
    const auto spreads = [&](std::size_t joint) { return spreadsFingers(joint); };
    if (!std::ranges::all_of(joints, spreads)) std::erase_if(joints, spreads);
    std::ranges::stable_sort(joints, std::greater{}, [&](std::size_t joint) { return mimicsOf(joint); });
    return joints;
  }

  /// Positive if a greater value opens the hand, negative if it closes it, and zero if it does neither.
  double opening(std::size_t joint) const {
    constexpr double kLeastCosine = 0.3;
    constexpr double kSmallTurnRad = 0.2;
    const Joint& moved = robot_.joints[joint];
    const JointLimits& limits = moved.limits;
    const bool is_bounded = std::isfinite(limits.upper - limits.lower);
    if (!isDexterous()) {
      // Fingers may turn on past each other, so theirs is a small turn from where the file draws them.
      const bool is_whole =
          is_bounded && (!moved.turns() || (fingers_.size() == 1 && limits.upper - limits.lower < 2.5));
      const double step = is_whole ? kUnlimited : kSmallTurnRad;
      const double cosine = parting(tipsAt(joint, std::max(limits.lower, moved.neutralValue() - step)),
                                    tipsAt(joint, std::min(limits.upper, moved.neutralValue() + step)));
      if (std::abs(cosine) > kLeastCosine) return cosine;
    }
    if (!is_bounded) return 0;
    // Fingers that lie side by side open by stretching out.
    const std::vector<Vec3> low = tipsAt(joint, limits.lower);
    const std::vector<Vec3> high = tipsAt(joint, limits.upper);
    double stretch_m = 0;
    for (std::size_t i = 0; i < low.size(); ++i) stretch_m += norm(high[i]) - norm(low[i]);
    return std::abs(stretch_m) > kSamePlaceM ? stretch_m : 0;
  }

  /// `coupled` is the robot with the grip's followers as mimics.
  std::vector<double> range(const Robot& coupled, const Grip& grip) const {
    const Joint& driven = robot_.joints[grip.joint];
    // Which part of the palm a lone jaw meets is less sure, so limits that someone has chosen stand.
    const bool is_chosen = driven.limits.upper - driven.limits.lower < std::numbers::pi;
    if (fingers_.empty() || isDexterous() || (fingers_.size() == 1 && is_chosen)) return {};
    std::vector<Vec3> ways_P(tips_.size());
    for (std::size_t i = 0; i < fingers_.size(); ++i) ways_P[i] = wayOfOpening(coupled, grip, fingers_[i]);
    const auto moving = longestFinger([&](std::size_t i) { return norm(ways_P[i]) > 0.5; });
    if (!moving) return {};
    auto facing = longestFinger([&](std::size_t i) { return dot(ways_P[i], ways_P[*moving]) < -0.3; });
    if (!facing) facing = longestFinger([&](std::size_t i) { return norm(ways_P[i]) == 0; });
    if (!facing) return {};
    const Vec3 apart_P = ways_P[*moving] - ways_P[*facing];
    const Vec3 way_P = (1 / norm(apart_P)) * apart_P;

    // How far out on its own side a fingertip is, by the innermost of some of its points.
    const auto out_m = [&](std::size_t i, std::span<const Vec3> points_B, double value) {
      const Pose X_PB = poseIn(coupled, tips_[i].body, grip.joint, value);
      const Vec3 out_P = i == *moving ? way_P : -way_P;
      const Vec3 out_B = inverse(X_PB.rotation) * out_P;
      double least_m = kUnlimited;
      for (const Vec3& point : points_B) least_m = std::min(least_m, dot(point, out_B));
      return least_m + dot(X_PB.position, out_P);
    };
    const Fingertip& a = tips_[*moving];
    const Fingertip& b = tips_[*facing];
    if (a.surface_B.empty() || b.surface_B.empty()) return {};
    return fingerTravel(
        driven, grip.opens_upward,
        {[&](double at) { return out_m(*moving, {&a.point_B, 1}, at) + out_m(*facing, {&b.point_B, 1}, at); },
         [&](double at) { return out_m(*moving, a.surface_B, at) + out_m(*facing, b.surface_B, at); }});
  }

  std::vector<std::string> stuckJoints() const {
    std::vector<std::string> names;
    for (const std::size_t finger : fingers_) {
      const Joint& joint = robot_.joints[finger - 1];
      if (!joint.mimic && !canMove(finger - 1)) names.push_back(joint.name);
    }
    return names;
  }

 private:
  struct Fingertip {
    std::size_t body = 0;
    Vec3 point_B;
    std::vector<Vec3> surface_B;  // Empty where the file gives the finger no shape.
  };

  /// In which direction of the palm a finger that points outward moves as the hand opens. Zero if it stays.
  Vec3 wayOfOpening(const Robot& coupled, const Grip& grip, std::size_t finger) const {
    const Joint& joint = coupled.joints[finger - 1];
    const Mimic drive = joint.mimic.value_or(Mimic{.leader = finger - 1});
    if (drive.leader != grip.joint || drive.multiplier == 0) return {};
    const Vec3 axis_P =
        ((drive.multiplier > 0) == grip.opens_upward ? 1.0 : -1.0) * (poseOf(finger).rotation * joint.axis);
    return joint.turns() ? cross(axis_P, outward_) : axis_P;
  }

  /// Of the fingertips that qualify, the one farthest from the wrist. The others are often linkages.
  std::optional<std::size_t> longestFinger(const std::function<bool(std::size_t)>& qualifies) const {
    const auto reach_m = [&](std::size_t i) { return norm(poseOf(tips_[i].body) * tips_[i].point_B); };
    std::optional<std::size_t> longest;
    for (std::size_t i = 0; i < tips_.size(); ++i) {
      if (qualifies(i) && (!longest || reach_m(i) > reach_m(*longest))) longest = i;
    }
    return longest;
  }

  bool canMove(std::size_t joint) const {
    return robot_.joints[joint].limits.lower < robot_.joints[joint].limits.upper;
  }

  std::ptrdiff_t mimicsOf(std::size_t joint) const {
    return std::ranges::count_if(
        robot_.joints, [&](const Joint& other) { return other.mimic && other.mimic->leader == joint; });
  }

  bool isDexterous() const {
    return std::ranges::any_of(fingers_, [&](std::size_t finger) {
      int own = 0;
      for (std::size_t link = finger; link < anatomy_.endOf(finger); ++link)
        own += robot_.joints[link - 1].hasOneAxis() && !robot_.joints[link - 1].mimic ? 1 : 0;
      return own >= 3;
    });
  }

  /// In a hand of many fingers, a joint that turns about as far either way moves its finger sideways.
  bool spreadsFingers(std::size_t joint) const {
    const JointLimits& limits = robot_.joints[joint].limits;
    return fingers_.size() > 2 && robot_.joints[joint].turns() && limits.lower < -0.6 * limits.upper &&
           limits.upper > -0.6 * limits.lower && isDexterous();
  }

  /// Leaves out a servo's horn, which turns without end, and frames that have no shape.
  void dropWhatIsNoFinger() {
    const auto is_horn = [&](std::size_t finger) {
      const Joint& joint = robot_.joints[finger - 1];
      return joint.type == JointType::Continuous && !joint.mimic && mimicsOf(finger - 1) == 0;
    };
    const auto is_frame = [&](std::size_t finger) {
      for (std::size_t link = finger; link < anatomy_.endOf(finger); ++link) {
        if (!robot_.links[link].visuals.empty() || !robot_.links[link].collisions.empty()) return false;
      }
      return true;
    };
    if (!std::ranges::all_of(fingers_, is_horn)) std::erase_if(fingers_, is_horn);
    if (!std::ranges::all_of(fingers_, is_frame)) std::erase_if(fingers_, is_frame);
  }

  /// A body in the palm, with one joint and its mimics moved and the others at rest.
  Pose poseIn(const Robot& robot, std::size_t body, std::optional<std::size_t> moved, double value) const {
    Pose X_LB;
    for (std::size_t link = body; link != palm_; link = robot.joints[link - 1].parent) {
      const Joint& joint = robot.joints[link - 1];
      const Mimic drive = joint.mimic.value_or(Mimic{.leader = link - 1});
      const double led = drive.leader == moved ? value : robot.joints[drive.leader].neutralValue();
      X_LB = joint.poseAt(drive.multiplier * led + drive.offset) * X_LB;
    }
    return X_LB;
  }

  Pose poseOf(std::size_t body) const { return poseIn(robot_, body, {}, 0); }

  /// The middle of the part of a body that lies farthest from the wrist.
  Fingertip farEnd(std::size_t body, const Pose& X_PB) const {
    constexpr double kUsualFingerM = 0.03;
    std::vector<Vec3> points = anatomy_.pointsOf(body);
    if (points.empty()) {
      const Vec3 start_P =
          body == palm_ ? dot(meanOfBranches(robot_, anatomy_, palm_), outward_) * outward_ : Vec3{};
      return {body, inverse(X_PB.rotation) * (start_P + kUsualFingerM * outward_)};
    }
    // A camera beside a fixed jaw may be as far from the wrist, but does not reach as far out.
    const auto distance = [&](const Vec3& point) {
      return body == palm_ ? dot(point, outward_) : norm(X_PB * point);
    };
    const auto [nearest, farthest] = std::ranges::minmax(points, {}, distance);
    const double least_m = std::lerp(distance(nearest), distance(farthest), 0.8);
    const bool has_shape = points.size() >= 8;  // Fewer than a box's corners are centres of mass.
    std::erase_if(points, [&](const Vec3& point) { return distance(point) < least_m; });
    return {body, meanOf(points), has_shape ? points : std::vector<Vec3>()};
  }

  Fingertip tipOf(std::size_t finger) const {
    std::size_t last = finger;
    for (std::size_t link = finger; link < anatomy_.endOf(finger); ++link) {
      if (anatomy_.bodyOf(link) == link && norm(poseOf(link).position) > norm(poseOf(last).position))
        last = link;
    }
    return farEnd(last, poseOf(last));
  }

  std::vector<Vec3> tipsAt(std::size_t joint, double value) const {
    std::vector<Vec3> tips_P;
    tips_P.reserve(tips_.size());
    for (const Fingertip& tip : tips_) tips_P.push_back(poseIn(robot_, tip.body, joint, value) * tip.point_B);
    return tips_P;
  }

  /// Hinged fingers may cross when they close, so their hinges tell on which side each belongs.
  void findSides() {
    std::vector<Vec3> hinges;
    for (const std::size_t finger : fingers_) {
      if (!robot_.joints[finger - 1].turns()) return;
      const Vec3 hinge = poseOf(finger).position;
      hinges.push_back(hinge - dot(hinge, outward_) * outward_);
    }
    const Vec3 middle = meanOf(hinges);
    for (Vec3& hinge : hinges) hinge = hinge - middle;
    if (std::ranges::all_of(hinges, [](const Vec3& side) { return norm(side) > 5 * kSamePlaceM; }))
      sides_ = hinges;
  }

  /// The cosine between the fingertips' motions and the ways out from their middle.
  double parting(const std::vector<Vec3>& from, const std::vector<Vec3>& to) const {
    const Vec3 middle = meanOf(from) + meanOf(to);
    double along = 0;
    double most = 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
      const Vec3 out = sides_.empty() ? from[i] + to[i] - middle : sides_[i];
      along += dot(to[i] - from[i], out);
      most += norm(to[i] - from[i]) * norm(out);
    }
    return most > 0 ? along / most : 0;
  }

  const Robot& robot_;
  Anatomy anatomy_;
  std::size_t palm_;
  std::vector<std::size_t> fingers_;
  std::vector<Fingertip> tips_;
  std::vector<Vec3> sides_;
  Vec3 outward_;
};

const Robot& describedRobot(const Robot* robot) {
  return robot->as_described ? *robot->as_described : *robot;
}

}  // namespace

std::optional<Grip> likelyGrip(const Robot& robot, std::size_t tip_link) {
  constexpr std::size_t kMostMotors = 64;
  const Robot& described = describedRobot(&robot);
  const Hand hand(described, tip_link);
  const std::vector<std::size_t> motors = hand.motors();
  if (motors.empty() || motors.size() > kMostMotors) return std::nullopt;
  std::optional<Grip> grip;
  for (const std::size_t joint : motors) {
    const double opening = hand.opening(joint);
    if (opening == 0) continue;
    if (!grip) {
      grip = Grip{joint, opening > 0};
      continue;
    }
    // Each finger goes through its whole range while the leader goes through its own.
    const JointLimits& led = described.joints[grip->joint].limits;
    const JointLimits& own = described.joints[joint].limits;
    const bool same_way = (opening > 0) == grip->opens_upward;
    const double multiplier = (same_way ? 1 : -1) * (own.upper - own.lower) / (led.upper - led.lower);
    const double offset = (same_way ? own.lower : own.upper) - multiplier * led.lower;
    if (std::abs(multiplier) < 1000 && std::abs(offset) < 1000)
      grip->followers.push_back({described.joints[joint].name, multiplier, offset + 0.0});
  }
  return grip.value_or(Grip{motors.front()});
}

bool opensUpward(const Robot& robot, std::size_t tip_link, std::size_t joint) {
  return Hand(describedRobot(&robot), tip_link).opening(joint) >= 0;
}

std::vector<double> likelyRange(const Robot& robot, std::size_t tip_link, const Grip& grip) {
  const Robot& described = describedRobot(&robot);
  Robot coupled = described;
  couple(coupled, grip.joint, grip.followers);
  return Hand(described, tip_link).range(coupled, grip);
}

std::vector<std::string> stuckFingers(const Robot& robot, std::size_t tip_link) {
  return Hand(describedRobot(&robot), tip_link).stuckJoints();
}

Vec3 toolDirection(const Robot& robot, std::size_t tip_link, const Pose& X_LT) {
  const Anatomy anatomy(robot);
  const Pose X_BT = anatomy.poseInBody(tip_link) * X_LT;
  const std::size_t body = anatomy.bodyOf(tip_link);
  return body == 0 ? Vec3{0, 0, 1} : inverse(X_BT.rotation) * outward(robot, anatomy, body, X_BT);
}

}  // namespace reins
