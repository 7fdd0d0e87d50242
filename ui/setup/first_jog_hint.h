#pragma once

#include "core/profile/profile.h"
#include "ui/widgets/step_hint.h"

namespace reins {

/// Leads through unfolding a newly connected arm, its first jog, a stop and parking. It is on the Drive page,
/// because only the control pad can move the arm.
class FirstJogHint : public StepHint {
  Q_DECLARE_TR_FUNCTIONS(FirstJogHint)

 public:
  explicit FirstJogHint(const Profile& profile);

  /// For the next window, or the next profile that is applied.
  static void request();
  static bool isWantedFor(const Profile& profile);

 protected:
  int summarise(const Moment& moment) const override;
  void onChange(const int& step) override;

 private:
  enum Step { Unfold, Jog, Stop, Reset, Park };

  static QStringList stepsFor(const Profile& profile);

  std::vector<double> home_;
  std::vector<double> rest_;
};

}  // namespace reins
