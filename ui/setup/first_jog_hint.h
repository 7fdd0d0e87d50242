#pragma once

#include "core/profile/profile.h"
#include "ui/setup/first_jog.h"
#include "ui/widgets/step_hint.h"

namespace reins {

/// Leads through unfolding a newly connected arm, its first jog, a stop and parking. It is on the Drive page,
/// because only the control pad can move the arm.
class FirstJogHint : public StepHint {
  Q_DECLARE_TR_FUNCTIONS(FirstJogHint)

 public:
  /// `jog` must outlive it. Without one, it counts the steps by itself.
  explicit FirstJogHint(const Profile& profile, FirstJog* jog = nullptr);

  void setWanted(bool wanted) override;

  /// For the next window, or the next profile that is applied.
  static void request();
  static bool isWantedFor(const Profile& profile);

 protected:
  int summarise(const Moment& moment) const override;
  void onChange(const int& step) override;

 private:
  static QStringList stepsFor(const Profile& profile);

  FirstJog own_jog_;
  FirstJog& jog_;
  std::vector<double> home_;
  std::vector<double> rest_;
};

}  // namespace reins
