#pragma once

#include <array>

#include "core/planning/planner.h"

namespace reins {

/// How far the tool is from a contact condition, in units of each tolerance: three values of position, two
/// of the normal and three of velocity. A part is met if its length is at most one.
inline constexpr std::size_t kMisses = 8;
using Misses = std::array<double, kMisses>;

inline constexpr std::size_t kContactParts = 3;
constexpr std::size_t partOfMiss(std::size_t index) { return index < 3 ? 0 : index < 5 ? 1 : 2; }
std::array<double, kContactParts> lengthsOfParts(const Misses& misses);

/// The misses as a function of x, which holds each joint's position and then its velocity at the contact.
class ContactModel {
 public:
  /// The arm must outlive it.
  ContactModel(const Arm& arm, const ContactCondition& condition);

  /// In m, rad and m/s.
  const std::array<double, kContactParts>& tolerances() const { return tolerances_; }

  /// Writes the derivatives by each entry of x.
  Misses evaluate(std::span<const double> x, std::span<Misses> rates);

  /// Writes the second derivatives of the weighted sum of the misses at the x last evaluated, as a square
  /// matrix. With mimic joints they are approximate, which can slow a search but does not move its optima.
  void curvature(const Misses& weights, std::span<double> hessian) const;

 private:
  /// Of the contact's point, and not the tool's origin.
  Pose jacobian(std::span<const double> q, std::span<Twist> columns) const;
  void addNormal(const Vec3& normal_W, Misses& misses, std::span<Misses> rates) const;

  const Arm& arm_;
  ContactCondition condition_;
  std::array<double, kContactParts> tolerances_;
  std::array<Vec3, 2> across_W_;  // With the wanted normal, an orthonormal basis.
  std::vector<double> q_;
  std::vector<Twist> columns_;
  std::vector<Twist> ahead_;
  std::vector<Twist> behind_;
  Vec3 normal_W_;
};

}  // namespace reins
