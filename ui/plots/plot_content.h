#pragma once

#include <QPen>

#include "ui/plots/lanes.h"

class QPainter;

namespace reins {

/// A history, with the instant that the time axis calls zero.
struct PlotSource {
  const History* history = nullptr;
  Nanos origin_ns = 0;
  QString name;

  Nanos nsAt(double time_s) const { return origin_ns + fromSeconds(time_s); }
};

/// All that the plots show.
struct PlotContent {
  std::vector<Lane> lanes;
  PlotSource source;
  PlotSource overlay;  // Drawn faintly behind, if it has a history.
  double from_s = -10;
  double to_s = 0;
  std::optional<double> cursor_s;  // Legends give the values here, or else at the right edge.
};

QPen penOf(const Trace& trace, bool overlay, double pixel_ratio);

/// The lane's title, and each line's name and value.
void drawLegend(QPainter& painter, QRect row, const Lane& lane, const PlotContent& content);

/// The gate's reasons over time.
void drawReasons(QPainter& painter, const QRect& box, const PlotSource& source, const PlotContent& content);

}  // namespace reins
