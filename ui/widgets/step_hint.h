#pragma once

#include <QCoreApplication>

#include "ui/widgets/readout.h"

namespace reins {

/// A bar that teaches a few steps, one at a time, as the operator does each. It never takes the keyboard, and
/// goes for good after the last step or when it is closed. Its summary is the index of the step.
class StepHint : public Readout<int> {
  Q_DECLARE_TR_FUNCTIONS(StepHint)

 public:
  virtual void setWanted(bool wanted);

 protected:
  /// `setting` remembers whether it is still wanted.
  StepHint(const QString& name, QString setting, QStringList steps);

  int stepCount() const { return static_cast<int>(steps_.size()); }
  void paint(QPainter& painter, const int& step) const override;
  QString spoken(const int& step) const override { return steps_.value(step); }
  void onChange(const int& step) override;

 private:
  QString setting_;
  QStringList steps_;
};

}  // namespace reins
