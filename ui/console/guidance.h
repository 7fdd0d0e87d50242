#pragma once

#include "core/profile/profile.h"
#include "ui/widgets/step_hint.h"
#include "ui/widgets/wording.h"

namespace reins {

/// Teaches one attempt.
class FirstRunHint : public StepHint {
  Q_DECLARE_TR_FUNCTIONS(FirstRunHint)

 public:
  explicit FirstRunHint(const Profile& profile);

 protected:
  int summarise(const Moment& moment) const override;

 private:
  static QStringList stepsFor(const Profile& profile);
};

class Help {
  Q_DECLARE_TR_FUNCTIONS(Help)

 public:
  /// The manual in brief, with the keys and limits that are in force.
  static QWidget* makePage(const Profile& profile);

 private:
  static QString driving(const Wording& wording);
  static QString keys(const Profile& profile);
  static QString reviewKeys();
  static QString devices(const DeviceSettings& settings);
  static QString stops(const Profile& profile);
  static QString colours();
};

}  // namespace reins
