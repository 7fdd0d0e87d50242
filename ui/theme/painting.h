#pragma once

// The few shapes and number formats that every panel is made of.

#include <QPainter>
#include <QString>
#include <optional>
#include <string_view>

#include "core/base/clock.h"
#include "ui/theme/theme.h"

namespace reins {

inline QString qString(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

enum class Sign { IfNegative, Always };

/// With its unit, and never "-0.0". What is not finite reads "unknown".
QString quantityText(double value, int decimals, const QString& unit, Sign sign = Sign::IfNegative);

/// In ms, s or min, whichever reads best.
QString ageText(std::optional<Nanos> age_ns);

QString unknownText();

/// One line, cut with an ellipsis if it must be. Returns the width it took.
int drawLine(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
             const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

void drawBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline = {},
             double radius = 4);

/// Fills `box` as a panel with a heading, and returns the room below the heading.
QRect drawCard(QPainter& painter, const QRect& box, const QString& heading, const QString& remark = {},
               Tone remark_tone = Tone::Quiet);

/// The height that drawCard takes for itself.
inline constexpr int kCardTrim = 5 * kGrid - 4;

}  // namespace reins
