#pragma once

#include <QWidget>

#include "core/profile/drive_setup.h"
#include "ui/widgets/view.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace reins {

class LeaderMeters;
class PortBox;

/// Chooses the leader arm, and shows the joints of the one in force.
class LeaderSection : public QWidget, public View {
  Q_OBJECT

 public:
  explicit LeaderSection(const DriveSetup& in_force);

  void setSettings(const LeaderSettings& settings);
  const LeaderSettings& settings() const { return settings_; }
  void present(const Moment& moment) override;

 signals:
  void changed();

 protected:
  void showEvent(QShowEvent*) override;

 private:
  void readFields();

  LeaderSettings settings_;
  std::string port_in_force_;
  PortBox* port_;
  QLineEdit* calibration_;
  QCheckBox* clutch_;
  QLabel* state_;
  LeaderMeters* meters_;
};

}  // namespace reins
