#include "core/ball/air.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace reins {
namespace {

constexpr double kGravityMps2 = 9.81;
constexpr double kAirDensityKgpm3 = 1.204;
constexpr double kCrossSectionM2 = std::numbers::pi * kBallRadiusM * kBallRadiusM;
constexpr double kDisplacedMassRatio =
    kAirDensityKgpm3 * 4 / 3 * kCrossSectionM2 * kBallRadiusM / kBallMassKg;

/// Piecewise linear in the spin ratio, and flat outside its knots.
struct DragRow {
  double speed_mps;
  std::array<double, 4> ratios;
  std::array<double, 4> values;
};

constexpr std::array kDrag{DragRow{2.5, {0.3, 0.7, 0.95, 1.5}, {0.55, 0.55, 0.55, 0.55}},
                           DragRow{7.5, {0.4, 0.75, 1.1, 1.3}, {0.49, 0.55, 0.48, 0.53}},
                           DragRow{12.5, {0.4, 0.62, 0.95, 1.3}, {0.47, 0.53, 0.41, 0.48}},
                           DragRow{17.5, {0.4, 0.5, 0.84, 1.2}, {0.47, 0.51, 0.37, 0.45}}};

/// A line in the spin up to the knee, and a parabola beyond it.
struct MagnusRow {
  double speed_mps, slope, intercept, knee_radps, a, b, c;

  double at(double spin) const {
    return std::max(0.0, spin <= knee_radps ? slope * spin + intercept : (a * spin + b) * spin + c);
  }
};

constexpr std::array kMagnus{MagnusRow{2, 0, 0.08, 150, -1.852e-7, -1.296e-4, 0.0983},
                             MagnusRow{3.5, -1.1e-3, 0.31, 200, -1.667e-7, -3.333e-5, 0.1},
                             MagnusRow{7.5, -7.75e-4, 0.366, 350, -2.0e-7, 1.7e-4, 0.0588},
                             MagnusRow{10.5, -6.58e-4, 0.375, 440, -2.604e-7, 3.646e-4, -0.0225},
                             MagnusRow{13.5, -5.6e-4, 0.383, 550, -3.571e-7, 5.357e-4, -0.0893},
                             MagnusRow{17, -4.48e-4, 0.371, 650, -1.0e-7, 2.3e-4, -0.0375}};

constexpr double mix(double from, double to, double share) { return from + share * (to - from); }

/// The row at or below a speed, and how far the speed lies towards the next.
template <class Rows>
std::pair<std::size_t, double> bracket(const Rows& rows, double speed_mps) {
  std::size_t low = 0;
  while (low + 2 < rows.size() && speed_mps > rows[low + 1].speed_mps) ++low;
  const double share = (speed_mps - rows[low].speed_mps) / (rows[low + 1].speed_mps - rows[low].speed_mps);
  return {low, std::clamp(share, 0.0, 1.0)};
}

}  // namespace

double dragCoefficient(double speed_mps, double spin_ratio) {
  const auto [row, share] = bracket(kDrag, speed_mps);
  const DragRow& low = kDrag[row];
  const DragRow& high = kDrag[row + 1];
  double ratio = mix(low.ratios[0], high.ratios[0], share);
  double value = mix(low.values[0], high.values[0], share);
  if (spin_ratio <= ratio) return value;
  for (std::size_t knot = 1; knot < low.ratios.size(); ++knot) {
    const double next_ratio = mix(low.ratios[knot], high.ratios[knot], share);
    const double next_value = mix(low.values[knot], high.values[knot], share);
    if (spin_ratio <= next_ratio) return mix(value, next_value, (spin_ratio - ratio) / (next_ratio - ratio));
    ratio = next_ratio;
    value = next_value;
  }
  return value;
}

double magnusCoefficient(double speed_mps, double spin_radps) {
  const auto [row, share] = bracket(kMagnus, speed_mps);
  return mix(kMagnus[row].at(spin_radps), kMagnus[row + 1].at(spin_radps), share);
}

Vec3 ballAcceleration(const Vec3& velocity, const Vec3& spin) {
  const Vec3 gravity{0, 0, -kGravityMps2 * (1 - kDisplacedMassRatio)};
  const double speed = norm(velocity);
  if (speed == 0) return gravity;
  const double turning = norm(spin);
  const double drag = 0.5 * kAirDensityKgpm3 * kCrossSectionM2 / kBallMassKg *
                      dragCoefficient(speed, kBallRadiusM * turning / speed);
  return gravity - (drag * speed) * velocity +
         (magnusCoefficient(speed, turning) * kDisplacedMassRatio) * cross(spin, velocity);
}

Ball flown(const Ball& ball, double dt_s) {
  const Vec3& v = ball.velocity;
  const Vec3 a1 = ballAcceleration(v, ball.spin);
  const Vec3 a2 = ballAcceleration(v + dt_s / 2 * a1, ball.spin);
  const Vec3 a3 = ballAcceleration(v + dt_s / 2 * a2, ball.spin);
  const Vec3 a4 = ballAcceleration(v + dt_s * a3, ball.spin);
  return {ball.position + dt_s * v + dt_s * dt_s / 6 * (a1 + a2 + a3),
          v + dt_s / 6 * (a1 + 2 * (a2 + a3) + a4), ball.spin};
}

Ball flownFor(Ball ball, double duration_s) {
  const int steps = static_cast<int>(std::ceil(std::abs(duration_s) / kLongestFlightStepS));
  for (int step = 0; step < steps; ++step) ball = flown(ball, duration_s / steps);
  return ball;
}

}  // namespace reins
