#include "ui/theme/control_style.h"

#include <QProxyStyle>
#include <QStyleOption>

#include "ui/theme/painting.h"

namespace reins {
namespace {

void drawChoice(QPainter& painter, const QStyleOption& option, bool round) {
  const Theme& colours = theme();
  const bool on = option.state.testFlag(QStyle::State_On);
  const bool enabled = option.state.testFlag(QStyle::State_Enabled);
  const double edge = std::min(option.rect.width(), option.rect.height());
  QRectF box(0, 0, edge, edge);
  box.moveCenter(QRectF(option.rect).center());
  const QColor ink = enabled ? colours[on ? Tone::Intent : Tone::Quiet] : colours.tint(Tone::Quiet, 0.5F);
  drawBox(painter, box, on ? ink : colours.well, ink, round ? edge / 2 : 2);
  if (!on) return;
  const auto at = [&](double x, double y) { return box.topLeft() + edge * QPointF(x, y); };
  painter.setPen(QPen(colours.well, round ? 0.4 * edge : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  if (round) return painter.drawPoint(box.center());
  painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.75, 0.3)}));
}

class ControlStyle : public QProxyStyle {
 public:
  ControlStyle() : QProxyStyle("Fusion") {}

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    painter->save();
    if (element == PE_PanelMenu) {
      drawBox(*painter, option->rect, theme().panel, theme().tint(Tone::Quiet, 0.55F), 0);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
      drawChoice(*painter, *option, element == PE_IndicatorRadioButton);
    } else {
      QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    painter->restore();
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* result) const override {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
  }

  int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
    if (metric == PM_MenuHMargin || metric == PM_MenuVMargin) return 4;
    return QProxyStyle::pixelMetric(metric, option, widget);
  }
};

}  // namespace

QStyle* makeControlStyle() { return new ControlStyle; }

}  // namespace reins
