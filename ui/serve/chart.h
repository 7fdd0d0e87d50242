#pragma once

#include <QWidget>
#include <vector>

#include "ui/theme/theme.h"

namespace reins {

/// A small plot of whole curves, which need not be over the session's time. A point that is not finite is a
/// gap.
class Chart : public QWidget {
 public:
  struct Curve {
    QString name;
    std::vector<QPointF> points;
    Tone tone = Tone::Text;
    Qt::PenStyle style = Qt::SolidLine;  // NoPen draws dots.
  };

  Chart(const QString& title, QString x_unit);

  /// The horizontal axis runs from zero to `x_end`.
  void setCurves(std::vector<Curve> curves, double x_end);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QString x_unit_;
  std::vector<Curve> curves_;
  double x_end_ = 1;
};

}  // namespace reins
