#include "core/kinematics/wrench_estimator.h"

namespace reins {

WrenchEstimator::WrenchEstimator(Dynamics dynamics, const Arm& arm, Contact contact)
    : dynamics_(std::move(dynamics)),
      inverse_(arm),
      contact_(contact),
      zeros_(arm.size()),
      from_contact_(arm.size()) {}

Result<WrenchEstimator> WrenchEstimator::make(const Robot& robot, const Arm& arm, Contact contact) {
  REINS_ASSIGN(Dynamics dynamics, Dynamics::make(robot, arm.jointNames()));
  return WrenchEstimator(std::move(dynamics), arm, contact);
}

WrenchEstimator::Estimate WrenchEstimator::estimate(std::span<const double> q, std::span<const double> v,
                                                    std::span<const double> a,
                                                    std::span<const double> effort) {
  dynamics_.inverse(q, v.empty() ? zeros_ : v, a.empty() ? zeros_ : a, from_contact_);
  for (std::size_t i = 0; i < from_contact_.size(); ++i) {
    from_contact_[i] -= effort[i];
    if (!std::isfinite(from_contact_[i] + q[i])) return {kUnknownWrench, false};
  }
  inverse_.update(q);
  if (contact_ == Contact::Point) {
    return {{inverse_.forceBehind(from_contact_), {}},
            inverse_.strength(TaskInverse::Part::Position) >= TaskInverse::kDampedStrength};
  }
  return {inverse_.wrenchBehind(from_contact_), inverse_.strength() >= TaskInverse::kDampedStrength};
}

}  // namespace reins
