#include "ui/theme/painting.h"

#include <QCoreApplication>
#include <cmath>

namespace reins {

QString unknownText() { return QCoreApplication::translate("Painting", "unknown"); }

QString quantityText(double value, int decimals, const QString& unit, Sign sign) {
  if (!std::isfinite(value)) return unknownText();
  QString text = QString::number(std::abs(value), 'f', decimals);
  if (text.toDouble() != 0) text.prepend(value < 0 ? "-" : sign == Sign::Always ? "+" : "");
  return unit.isEmpty() ? text : text + " " + unit;
}

QString ageText(std::optional<Nanos> age_ns) {
  if (!age_ns) return unknownText();
  if (*age_ns < kSecond) return quantityText(toMilliseconds(*age_ns), 0, "ms");
  if (*age_ns < 100 * kSecond) return quantityText(toSeconds(*age_ns), 1, "s");
  return quantityText(toSeconds(*age_ns) / 60, 0, "min");
}

int drawLine(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
             const QColor& colour, Qt::Alignment alignment) {
  if (text.isEmpty()) return 0;
  painter.setFont(font);
  painter.setPen(colour);
  const QFontMetrics metrics = painter.fontMetrics();
  QString shown = text;
  int width = metrics.horizontalAdvance(shown);
  if (width > box.width()) {
    shown = metrics.elidedText(text, Qt::ElideRight, box.width());
    width = metrics.horizontalAdvance(shown);
  }
  const int spare = box.width() - width;
  const int indent = alignment & Qt::AlignRight ? spare : alignment & Qt::AlignHCenter ? spare / 2 : 0;
  painter.drawText(box.left() + indent, box.top() + (box.height() + metrics.capHeight() + 1) / 2, shown);
  return width;
}

void drawBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline, double radius) {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
  painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
  painter.drawRoundedRect(outline.isValid() ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, radius, radius);
}

QRect drawCard(QPainter& painter, const QRect& box, const QString& heading, const QString& remark,
               Tone remark_tone) {
  drawBox(painter, box, theme().panel, {}, 6);
  const QRect inner = box.adjusted(kGrid + 4, kGrid, -kGrid - 4, -kGrid);
  const QRect top(inner.topLeft(), QSize(inner.width(), 2 * kGrid));
  const int used =
      drawLine(painter, top, heading, textFont(TypeSize::Small, QFont::Bold), theme()[Tone::Quiet]);
  drawLine(painter, top.adjusted(used + kGrid, 0, 0, 0), remark, textFont(TypeSize::Small),
           theme()[remark_tone], Qt::AlignRight);
  return inner.adjusted(0, kCardTrim - 2 * kGrid, 0, 0);
}

}  // namespace reins
