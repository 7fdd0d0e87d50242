#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace reins {

struct SineAndCosine {
  double sine;
  double cosine;
};

/// Within 1e-15 of the C library's, at a fraction of its cost, which would be half of forward kinematics.
inline SineAndCosine sineAndCosine(double angle_rad) {
  if (!(std::abs(angle_rad) < 1e5)) return {std::sin(angle_rad), std::cos(angle_rad)};

  // Adding 1.5 * 2^52 rounds to whole half turns, and leaves their parity in the last bit. Pi comes in two
  // parts, the first short enough for its product to be exact.
  const double shifted = angle_rad * 0.31830988618379067154 + 0x1.8p52;
  const double half_turns = shifted - 0x1.8p52;
  const double x = (angle_rad - half_turns * 0x1.921fb544p1) - half_turns * 0x1.0b4611a626331p-33;
  const double sign = std::bit_cast<double>(std::bit_cast<std::uint64_t>(shifted) << 63 | 0x3ff0000000000000);

  // Both Taylor series at once, grouped so that few steps wait for each other.
  using Pair = double __attribute__((vector_size(16)));
  constexpr auto kTerm = [](int power) {
    double term = power % 4 == 0 ? 1 : -1;
    for (int i = 2; i <= power; ++i) term /= i;
    return Pair{term / (power + 1), term};
  };
  constexpr Pair k2 = kTerm(2), k4 = kTerm(4), k6 = kTerm(6), k8 = kTerm(8), k10 = kTerm(10), k12 = kTerm(12),
                 k14 = kTerm(14), k16 = kTerm(16), k18 = kTerm(18), k20 = kTerm(20);
  const Pair x2{x * x, x * x};
  const Pair x4 = x2 * x2;
  const Pair x8 = x4 * x4;
  const Pair low = (k2 + k4 * x2) + (k6 + k8 * x2) * x4;
  const Pair high = (k10 + k12 * x2) + (k14 + k16 * x2) * x4 + (k18 + k20 * x2) * x8;
  const Pair first{sign * x, sign};
  const Pair sum = first + (first * x2) * (low + high * x8);
  return {sum[0], sum[1]};
}

}  // namespace reins
