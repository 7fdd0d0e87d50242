#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <optional>

#include "core/ball/ball.h"

namespace reins {

/// The table from above, with the server at the left. A click or the arrow keys place the target on the
/// receiver's half.
class TableMap : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(TableMap)

 public:
  TableMap();

  /// In the table's frame.
  std::optional<QPointF> target() const { return target_m_; }
  void setTarget(std::optional<QPointF> target_m);

  /// Draws a served ball's way to its second bounce.
  void setBall(const std::optional<Ball>& ball);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QTransform toPixels() const;

  std::optional<QPointF> target_m_;
  QPolygonF path_m_, bounces_m_;
};

}  // namespace reins
