#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "core/telemetry/tick.h"
#include "ui/serve/serve_preview.h"

class QLabel;

namespace reins {

class Chart;

/// One played serve: what was planned, against what the controller reported.
class Comparison : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(Comparison)

 public:
  Comparison();

  /// Forgets what was observed.
  void expect(std::shared_ptr<const ServePreview> preview);

  /// When the serve's own time was zero. Ticks count from then to the serve's end.
  void begin(Nanos origin_ns) { origin_ns_ = origin_ns; }
  bool hasBegun() const { return origin_ns_.has_value(); }
  void observe(std::span<const Tick> ticks);

  const ServePreview* preview() const { return preview_.get(); }
  const std::vector<Vec3>& ballPath() const { return ball_path_; }

 private:
  void take(const Tick& tick, double time_s);
  void redraw();
  QString outcome() const;

  std::shared_ptr<const ServePreview> preview_;
  std::optional<Nanos> origin_ns_;
  std::vector<QPointF> speeds_, heights_;
  std::vector<Vec3> ball_path_;
  std::optional<Ball> struck_;  // As it was first seen after the hit.
  bool struck_twice_ = false;

  Chart* speed_chart_;
  Chart* height_chart_;
  QLabel* summary_;
};

}  // namespace reins
