#include "ui/serve/chart.h"

#include <cmath>

#include "ui/theme/painting.h"

namespace reins {
namespace {

constexpr int kRow = 2 * kGrid;
constexpr int kAxisWidth = 4 * kGrid;

/// 1, 2 or 5 times a power of ten, for up to four steps in a span.
double stepFor(double span) {
  const double power = std::pow(10, std::floor(std::log10(span / 4)));
  for (const double factor : {1, 2, 5}) {
    if (4 * factor * power >= span) return factor * power;
  }
  return 10 * power;
}

void drawCurve(QPainter& painter, const Chart::Curve& curve, const QTransform& to_pixels) {
  const bool dots = curve.style == Qt::NoPen;
  painter.setPen(QPen(theme()[curve.tone], dots ? 2 : 1.5, dots ? Qt::SolidLine : curve.style));
  QPolygonF run;
  const auto flush = [&] {
    dots ? painter.drawPoints(run) : painter.drawPolyline(run);
    run.clear();
  };
  for (const QPointF& point : curve.points) {
    std::isfinite(point.y()) ? run.append(to_pixels.map(point)) : flush();
  }
  flush();
}

}  // namespace

Chart::Chart(const QString& title, QString x_unit) : x_unit_(std::move(x_unit)) {
  setAccessibleName(title);
  setMinimumSize(20 * kGrid, 12 * kGrid);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::setCurves(std::vector<Curve> curves, double x_end) {
  curves_ = std::move(curves);
  x_end_ = x_end;
  update();
}

void Chart::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  const QFont font = textFont(TypeSize::Small);
  const QColor quiet = theme()[Tone::Quiet];
  QRect legend(0, 0, width(), kRow);
  legend.setLeft(drawLine(painter, legend, accessibleName(), font, quiet) + kGrid);
  double low = 0, high = 1;
  for (const Curve& curve : curves_) {
    legend.setLeft(legend.left() + drawLine(painter, legend, curve.name, font, theme()[curve.tone]) + kGrid);
    for (const QPointF& point : curve.points) {
      low = std::fmin(low, point.y());
      high = std::fmax(high, point.y());
    }
  }

  const QRect box = rect().adjusted(kAxisWidth, kRow + 4, -4, -kRow);
  drawBox(painter, box, theme().well, {}, 0);
  const double margin = 0.05 * (high - low);
  QTransform to_pixels;
  to_pixels.translate(box.left(), box.bottom())
      .scale(box.width() / x_end_, -box.height() / (high - low + 2 * margin))
      .translate(0, margin - low);
  const double y_step = stepFor(high - low), x_step = stepFor(x_end_);
  for (int i = static_cast<int>(std::ceil(low / y_step)); i * y_step <= high; ++i) {
    const int y = qRound(to_pixels.map(QPointF(0, i * y_step)).y());
    painter.fillRect(box.left(), y, box.width(), 1, theme().line);
    drawLine(painter, {0, y - kRow / 2, kAxisWidth - 4, kRow}, QString::number(i * y_step), font, quiet,
             Qt::AlignRight);
  }
  const QRect below(box.left(), box.bottom(), box.width(), kRow);
  const int unit_left = below.right() - drawLine(painter, below, x_unit_, font, quiet, Qt::AlignRight);
  for (int i = 0; i * x_step < x_end_; ++i) {
    const int x = qRound(to_pixels.map(QPointF(i * x_step, 0)).x());
    if (x + kRow < unit_left)
      drawLine(painter, {x - 3 * kGrid, below.top(), 6 * kGrid, kRow}, QString::number(i * x_step), font,
               quiet, Qt::AlignHCenter);
  }
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setClipRect(box);
  for (const Curve& curve : curves_) drawCurve(painter, curve, to_pixels);
}

}  // namespace reins
