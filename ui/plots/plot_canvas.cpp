#include "ui/plots/plot_canvas.h"

#include <qcustomplot.h>

#include "ui/theme/painting.h"

namespace reins {
namespace {

constexpr int kLegendHeight = 20;
constexpr int kReasonHeight = 2 * kGrid;
constexpr int kLeastLaneHeight = 7 * kGrid;
constexpr int kAxisWidth = 6 * kGrid;
constexpr int kTimeAxisHeight = 18;
constexpr int kLowestRowsHeight = 8 * kGrid;  // The reasons of two attempts, and the time axis.

/// Buffers let a cursor move without a replot, but must be cleared and blended at every frame. So without a
/// cursor, this paints straight onto the window.
class DirectPlot : public QCustomPlot {
 public:
  using QCustomPlot::QCustomPlot;

  static bool isBuffered(const QCustomPlot& plot) {
    return plot.layer("overlay")->mode() == QCPLayer::lmBuffered;
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    if (isBuffered(*this)) return QCustomPlot::paintEvent(event);
    QCPPainter painter(this);
    painter.fillRect(rect(), mBackgroundBrush);
    draw(&painter);
  }
};

/// Lets a function paint on a layer of the plot, and so into saved files too.
class Drawing : public QCPLayerable {
 public:
  Drawing(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
      : QCPLayerable(plot, layer), paint_(std::move(paint)) {}

 protected:
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
  void draw(QCPPainter* painter) override { paint_(*painter); }

 private:
  std::function<void(QPainter&)> paint_;
};

/// A line whose width follows the device pixel ratio. It is drawn as several one-pixel lines side by side,
/// since Qt draws wider pens slowly.
class Line : public QCPGraph {
 public:
  using QCPGraph::QCPGraph;

 protected:
  void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& points) const override {
    const double ratio = painter->device()->devicePixelRatioF();
    QCPGraph::drawLinePlot(painter, points);
    for (int pixel = 1; pixel < qRound(ratio); ++pixel) {
      for (const QPointF shift : {QPointF(pixel / ratio, 0), QPointF(0, pixel / ratio)}) {
        painter->translate(shift);
        QCPGraph::drawLinePlot(painter, points);
        painter->translate(-shift);
      }
    }
  }
};

/// In steps of 1, 2 or 5, and with at least two labels, since one gives no scale.
class RoundTicker : public QCPAxisTicker {
 protected:
  double getTickStep(const QCPRange& range) override {
    for (int count = mTickCount;; ++count) {
      double magnitude = 1;
      const double mantissa = getMantissa(range.size() / (count + 0.5), &magnitude);
      const double step = magnitude * (mantissa < 1.4 ? 1 : mantissa < 3.2 ? 2 : mantissa < 7 ? 5 : 10);
      if (count > 4 || std::floor(range.upper / step) > std::ceil(range.lower / step)) return step;
    }
  }
};

class SecondsTicker : public RoundTicker {
 protected:
  QString getTickLabel(double tick, const QLocale&, QChar, int) override {
    return QString::number(std::abs(tick) < 1e-9 ? 0 : tick) + " s";
  }
};

/// Drops points inside flat stretches, since Qt's drawing time grows with the number of segments.
void appendJoiningLevelRuns(QVector<QCPGraphData>& points, const QCPGraphData& next, double tolerance) {
  const auto level = [&](double value) {
    return std::abs(value - points[points.size() - 2].value) <= tolerance;
  };
  if (points.size() >= 2 && level(points.last().value) && level(next.value)) points.removeLast();
  points.append(next);
}

void styleAxis(QCPAxis& axis) {
  axis.setBasePen(Qt::NoPen);
  axis.setTickPen(Qt::NoPen);
  axis.setSubTicks(false);
  axis.setTickLength(0);
  axis.setTickLabelPadding(4);
  axis.setTickLabelFont(digitFont(TypeSize::Small));
  axis.setTickLabelColor(theme()[Tone::Quiet]);
  axis.grid()->setPen(QPen(theme().tint(Tone::Quiet, 0.1F), 0));
  axis.grid()->setZeroLinePen(QPen(theme().line, 0));
}

}  // namespace

PlotCanvas::PlotCanvas(const PlotContent& content) : content_(content), plot_(new DirectPlot(this)) {
  plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
  plot_->setAttribute(Qt::WA_OpaquePaintEvent);
  plot_->setFocusPolicy(Qt::NoFocus);
  plot_->setPlottingHint(QCP::phFastPolylines);
  plot_->setLocale(QLocale::c());
  plot_->setAutoAddPlottableToLegend(false);
  plot_->installEventFilter(this);
  // The plot owns both.
  new Drawing(plot_, "axes", [this](QPainter& painter) { decorate(painter); });
  new Drawing(plot_, "overlay", [this](QPainter& painter) { annotate(painter); });
  rebuild();
}

void PlotCanvas::rebuild() {
  plot_->clearPlottables();
  plot_->plotLayout()->clear();
  plot_->plotLayout()->setRowSpacing(0);
  plot_->setBackground(theme().panel);
  rects_.clear();
  for (const Lane& lane : content_.lanes) addLane(&lane);
  addLane(nullptr);
  setMinimumHeight(static_cast<int>(content_.lanes.size()) * kLeastLaneHeight + 7 * kGrid);
  redraw();
}

void PlotCanvas::addLane(const Lane* lane) {
  auto* rect = new QCPAxisRect(plot_);
  plot_->plotLayout()->addElement(static_cast<int>(rects_.size()), 0, rect);
  rects_.push_back(rect);
  rect->setAutoMargins(QCP::msNone);
  rect->setMinimumSize(1, 1);
  QCPAxis* time = rect->axis(QCPAxis::atBottom);
  QCPAxis* value = rect->axis(QCPAxis::atLeft);
  time->setTicker(QSharedPointer<SecondsTicker>::create());
  value->setTicker(QSharedPointer<RoundTicker>::create());
  for (QCPAxis* axis : {time, value}) {
    styleAxis(*axis);
    axis->setLayer("axes");
    axis->grid()->setLayer("grid");
  }
  if (!lane) {
    rect->setMargins({kAxisWidth, 6, 2 * kGrid, kTimeAxisHeight});
    rect->setMinimumSize(1, content_.overlay.history ? 2 * kReasonHeight + 2 : kReasonHeight);
    rect->setMaximumSize(QWIDGETSIZE_MAX, rect->minimumSize().height());
    value->setVisible(false);
    time->grid()->setVisible(false);
    return;
  }
  rect->setMargins({kAxisWidth, kLegendHeight, 2 * kGrid, 2});
  time->setTickLabels(false);
  for (const bool overlay : {true, false}) {
    if (overlay && !content_.overlay.history) continue;
    for (const Trace& trace : lane->traces) {
      auto* graph = new Line(time, value);
      graph->setPen(penOf(trace, overlay, devicePixelRatioF()));
      graph->setAdaptiveSampling(false);
    }
  }
}

void PlotCanvas::fillLane(const Lane& lane, QCPAxisRect& rect) {
  QCPRange range(lane.lower, lane.upper);
  const double unseen = 1e-4 * range.size();  // Far less than a pixel.
  const QList<QCPGraph*> graphs = rect.graphs();
  qsizetype next = 0;
  for (const PlotSource* source : {&content_.overlay, &content_.source}) {
    if (!source->history) continue;
    for (const Trace& trace : lane.traces) {
      QVector<QCPGraphData> points;
      for (const PlotPoint& point : source->history->decimate(trace.signal, source->nsAt(content_.from_s),
                                                              source->nsAt(content_.to_s), width() / 2)) {
        appendJoiningLevelRuns(points, {toSeconds(point.ns - source->origin_ns), trace.scale * point.value},
                               unseen);
        if (std::isfinite(point.value)) range.expand(points.last().value);
      }
      graphs[next++]->data()->set(points, true);
    }
  }
  const double margin = 0.12 * range.size();
  QCPAxis* axis = rect.axis(QCPAxis::atLeft);
  axis->setRange(range.lower - margin, range.upper + margin);
  const int lane_height = (height() - 5 * kGrid) / static_cast<int>(content_.lanes.size()) - kLegendHeight;
  axis->ticker()->setTickCount(std::max(2, lane_height / 28));
}

void PlotCanvas::fillLanesNear(const QRect& area) {
  filled_ = area;
  for (QCPAxisRect* rect : rects_) rect->axis(QCPAxis::atBottom)->setRange(content_.from_s, content_.to_s);
  // QCustomPlot lays out only while drawing, so each lane's place is computed here from their equal heights.
  const auto lanes = static_cast<int>(content_.lanes.size());
  for (int i = 0; i < lanes; ++i) {
    const bool near = i * (height() - kLowestRowsHeight) / lanes <= area.bottom() &&
                      (i + 1) * height() / lanes >= area.top();
    rects_[i]->setVisible(near);
    if (near) fillLane(content_.lanes[i], *rects_[i]);
  }
}

void PlotCanvas::redraw() {
  plot_->layer("overlay")->setMode(content_.cursor_s ? QCPLayer::lmBuffered : QCPLayer::lmLogical);
  const QRect seen = plot_->visibleRegion().boundingRect();
  fillLanesNear(seen.isEmpty() ? rect() : seen);
  content_.cursor_s ? plot_->replot(QCustomPlot::rpQueuedRefresh) : plot_->update();
}

bool PlotCanvas::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Paint && !plot_->visibleRegion().subtracted(filled_).isEmpty()) redraw();
  return false;
}

void PlotCanvas::redrawCursor() {
  DirectPlot::isBuffered(*plot_) ? plot_->layer("overlay")->replot() : redraw();
}

void PlotCanvas::decorate(QPainter& painter) const {
  if (!content_.source.history) return;
  for (std::size_t i = 0; i < content_.lanes.size(); ++i) {
    if (!rects_[i]->visible()) continue;
    const QRect box = rects_[i]->rect();
    QRect label(box.left() + 4, 0, box.width() - 8, 12);
    for (const Mark& mark : content_.lanes[i].marks) {
      const int y = qRound(rects_[i]->axis(QCPAxis::atLeft)->coordToPixel(mark.value));
      painter.setPen(QPen(theme().tint(mark.tone, 0.7F), 0));
      painter.drawLine(box.left(), y, box.right(), y);
      label.moveTop(y + 1);
      label.setLeft(label.left() + kGrid +
                    drawLine(painter, label, mark.name, textFont(TypeSize::Small), theme()[mark.tone]));
    }
  }
  QRect row(rects_.back()->topLeft(), QSize(rects_.back()->width(), kReasonHeight));
  drawReasons(painter, row, content_.source, content_);
  if (content_.overlay.history)
    drawReasons(painter, row.translated(0, kReasonHeight + 2), content_.overlay, content_);
}

void PlotCanvas::annotate(QPainter& painter) const {
  if (!content_.source.history) return;
  for (std::size_t i = 0; i < content_.lanes.size(); ++i) {
    if (!rects_[i]->visible()) continue;
    const QRect box = rects_[i]->rect();
    drawLegend(painter, QRect(box.left(), box.top() - kLegendHeight + 2, box.width(), kLegendHeight - 2),
               content_.lanes[i], content_);
  }
  if (!content_.cursor_s || *content_.cursor_s < content_.from_s || *content_.cursor_s > content_.to_s)
    return;
  const int x = qRound(rects_.back()->axis(QCPAxis::atBottom)->coordToPixel(*content_.cursor_s));
  for (const QCPAxisRect* rect : rects_)
    painter.fillRect(x, rect->top(), 1, rect->height(), theme()[Tone::Text]);
  // The tag names the reason too, since a short run has no room for its code.
  QString text = quantityText(*content_.cursor_s, 2, "s");
  const Nanos cursor_ns = content_.source.nsAt(*content_.cursor_s);
  const auto& runs = content_.source.history->reasons();
  const auto run = std::ranges::upper_bound(runs, cursor_ns, {}, &ReasonRun::to_ns);
  if (run != runs.end() && run->from_ns <= cursor_ns) text += " " + qString(nameOf(run->reason));
  const QFont font = digitFont(TypeSize::Small);
  const int tag_width = QFontMetrics(font).horizontalAdvance(text) + 2 * kGrid;
  const QRect tag(std::max(0, std::min(x - tag_width / 2, width() - tag_width)), rects_.back()->bottom() + 2,
                  tag_width, 15);
  painter.fillRect(tag, theme()[Tone::Text]);
  drawLine(painter, tag, text, font, theme().panel, Qt::AlignHCenter);
}

double PlotCanvas::timeAt(double x) const { return rects_.back()->axis(QCPAxis::atBottom)->pixelToCoord(x); }

Result<> PlotCanvas::save(const QString& path, const QString& title) {
  constexpr int kTitleHeight = 4 * kGrid;
  fillLanesNear(rect());
  plot_->plotLayout()->setMargins({0, kTitleHeight, 0, 0});
  auto* heading = new Drawing(plot_, "axes", [&](QPainter& painter) {
    drawLine(painter, QRect(kAxisWidth, 0, width() - kAxisWidth - kGrid, kTitleHeight), title,
             textFont(TypeSize::Normal, QFont::Bold), theme()[Tone::Text]);
  });
  const QSize page = size() + QSize(0, kTitleHeight);
  const bool saved =
      path.endsWith(".pdf", Qt::CaseInsensitive)
          ? plot_->savePdf(path, page.width(), page.height(), QCP::epNoCosmetic, "Reins", title)
          : plot_->savePng(path, page.width(), page.height(), 2);
  delete heading;
  plot_->plotLayout()->setMargins({});
  plot_->replot(QCustomPlot::rpQueuedRefresh);
  if (saved) return {};
  return failed(
      QCoreApplication::translate("PlotCanvas", "Cannot write %1. Choose a folder that you may write to.")
          .arg(path)
          .toStdString());
}

void PlotCanvas::resizeEvent(QResizeEvent*) {
  if (plot_->bufferDevicePixelRatio() != devicePixelRatioF())
    plot_->setBufferDevicePixelRatio(devicePixelRatioF());
  plot_->resize(size());
}

void PlotCanvas::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange && !rects_.empty()) rebuild();
}

}  // namespace reins
