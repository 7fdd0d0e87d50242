#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "core/telemetry/console_backend.h"

class QComboBox;

namespace reins {

class PortBox;

/// Chooses the simulator, a listed port or a typed path, and the baud rate.
class PortDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(PortDialog)

 public:
  PortDialog(const PortChoice& current, int profile_baud, QWidget* parent);

  PortChoice choice() const;

 private:
  PortBox* port_;
  QComboBox* baud_;
};

}  // namespace reins
