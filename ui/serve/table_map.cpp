#include "ui/serve/table_map.h"

#include <QKeyEvent>
#include <algorithm>

#include "core/ball/flight.h"
#include "ui/theme/painting.h"

namespace reins {
namespace {

constexpr int kCaptionHeight = 2 * kGrid;
constexpr double kKeyStepM = 0.05;

}  // namespace

TableMap::TableMap() {
  setAccessibleName(tr("Target on the table"));
  setAccessibleDescription(
      tr("Click the receiver's half, or use the arrow keys. The server's half or Delete clears it."));
  setToolTip(accessibleDescription());
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::CrossCursor);
  setFixedHeight(19 * kGrid);
}

void TableMap::setTarget(std::optional<QPointF> target_m) {
  if (target_m) {
    target_m = QPointF(std::clamp(target_m->x(), 0.0, kTableHalfLengthM),
                       std::clamp(target_m->y(), -kTableHalfWidthM, kTableHalfWidthM));
  }
  target_m_ = target_m;
  update();
}

void TableMap::setBall(const std::optional<Ball>& ball) {
  path_m_.clear();
  bounces_m_.clear();
  update();
  if (!ball) return;
  const ServeFlight flight = flyServe(*ball);
  if (flight.bounces.empty()) return;
  for (const Vec3& point : flightPath(*ball, 0.01, flight.bounces.back().time_s))
    path_m_.append({point.x, point.y});
  for (const Touch& bounce : flight.bounces)
    bounces_m_.append({bounce.before.position.x, bounce.before.position.y});
  path_m_.append(bounces_m_.last());
}

QTransform TableMap::toPixels() const {
  const double room = height() - kCaptionHeight;
  const double scale = std::min((width() - 4) / (2 * kTableHalfLengthM), room / (2 * kNetHalfWidthM));
  return QTransform().translate(width() / 2.0, room / 2).scale(scale, -scale);
}

void TableMap::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const QTransform map = toPixels();
  drawBox(
      painter,
      map.mapRect(QRectF(-kTableHalfLengthM, -kTableHalfWidthM, 2 * kTableHalfLengthM, 2 * kTableHalfWidthM)),
      theme().well, theme()[hasFocus() ? Tone::Intent : Tone::Quiet], 0);
  painter.setPen(theme().line);
  painter.drawLine(map.map(QLineF(-kTableHalfLengthM, 0, kTableHalfLengthM, 0)));
  painter.setPen(QPen(theme()[Tone::Quiet], 2));
  painter.drawLine(map.map(QLineF(0, -kNetHalfWidthM, 0, kNetHalfWidthM)));

  painter.setPen(QPen(theme()[Tone::Intent], 1.5, Qt::DashLine));
  painter.drawPolyline(map.map(path_m_));
  painter.setPen(QPen(theme()[Tone::Intent], 7, Qt::SolidLine, Qt::RoundCap));
  painter.drawPoints(map.map(bounces_m_));
  if (target_m_) {
    painter.setPen(QPen(theme()[Tone::Goal], 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(map.map(*target_m_), kGrid, kGrid);
  }
  const QString caption =
      target_m_ ? tr("Target: x %1, y %2")
                      .arg(quantityText(target_m_->x(), 2, "m"), quantityText(target_m_->y(), 2, "m"))
                : tr("Click past the net to set a target");
  drawLine(painter, {0, height() - kCaptionHeight, width(), kCaptionHeight}, caption,
           textFont(TypeSize::Small), theme()[target_m_ ? Tone::Goal : Tone::Quiet], Qt::AlignHCenter);
}

void TableMap::mousePressEvent(QMouseEvent* event) {
  const QPointF place_m = toPixels().inverted().map(event->position());
  setTarget(place_m.x() > 0 ? std::optional(place_m) : std::nullopt);
}

void TableMap::keyPressEvent(QKeyEvent* event) {
  const auto nudge = [&](double x, double y) {
    setTarget(target_m_.value_or(QPointF(kTableHalfLengthM / 2, 0)) + kKeyStepM * QPointF(x, y));
  };
  switch (event->key()) {
    case Qt::Key_Left:
      return nudge(-1, 0);
    case Qt::Key_Right:
      return nudge(1, 0);
    case Qt::Key_Up:
      return nudge(0, 1);
    case Qt::Key_Down:
      return nudge(0, -1);
    case Qt::Key_Delete:
      return setTarget(std::nullopt);
    default:
      QWidget::keyPressEvent(event);
  }
}

}  // namespace reins
