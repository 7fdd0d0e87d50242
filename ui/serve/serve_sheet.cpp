#include "ui/serve/serve_sheet.h"

#include <algorithm>

#include "ui/serve/serve_words.h"
#include "ui/theme/painting.h"

namespace reins {
namespace {

constexpr int kFigureRows = 9;

bool isOfDoubles(ServeFault law) {
  return law == ServeFault::FirstBounceWrongHalf || law == ServeFault::SecondBounceWrongHalf;
}

}  // namespace

ServeSheet::ServeSheet() : figures_{{tr("Search, or choose a serve."), {}, Tone::Quiet}} {
  for (const ServeFault law : allValues<ServeFault>()) {
    if (!isOfDoubles(law)) laws_.push_back({ServeWords::demand(law), {}, Tone::Quiet});
  }
  setAccessibleName(tr("The serve and the laws"));
  setFixedWidth(30 * kGrid);
}

void ServeSheet::addBall(const QString& place, const Ball& ball) {
  const NamedSpin spin = namedSpin(ball);
  figures_.push_back({place, quantityText(norm(ball.velocity), 1, "m/s")});
  figures_.push_back({tr("  Spin"), quantityText(norm(ball.spin), 0, "rad/s")});
  figures_.push_back(
      {tr("  Top, side"), QString("%1, %2 rad/s").arg(qRound(spin.top)).arg(qRound(spin.side)), Tone::Quiet});
}

void ServeSheet::setServe(const Serve& serve) {
  figures_ = {{tr("Racket"), quantityText(norm(serve.stroke.velocity), 1, "m/s")}};
  addBall(tr("Off the racket"), serve.ball);
  if (const auto landed = afterSecondBounce(serve)) {
    addBall(tr("After bounce 2"), *landed);
    figures_.push_back({tr("  At x, y"), ServeWords::place(*landed), Tone::Quiet});
  }
  figures_.push_back(
      {tr("Legal, of %1 tosses").arg(serve.tosses), quantityText(100 * serve.legal_rate, 0, "%")});

  const ServeVerdict verdict = verdictOf(serve);
  verdict_ = verdict.legal() ? tr("Legal") : tr("Fault");
  verdict_tone_ = verdict.legal() ? Tone::Quiet : Tone::Fault;
  laws_.clear();
  for (const ServeFault law : allValues<ServeFault>()) {
    if (!serve.rules.doubles && isOfDoubles(law)) continue;
    Row& row = laws_.emplace_back(Row{ServeWords::demand(law), tr("yes")});
    if (verdict.fault == law) {
      row = {row.left, tr("no: %1").arg(qString(lawOf(law))), Tone::Fault};
    } else if (!verdict.passed.has(law)) {
      row = {row.left, tr("not reached"), Tone::Quiet};
    }
  }
  QStringList spoken{verdict_};
  for (const Row& row : figures_) spoken.append(row.left.trimmed() + " " + row.right);
  setAccessibleDescription(spoken.join("; "));
  update();
}

void ServeSheet::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  const int all_rows = kFigureRows + static_cast<int>(kCountOf<ServeFault>);
  const int pitch = std::clamp((height() - 2 * kCardTrim - kGrid) / all_rows, 14, 32);
  const auto list = [&](const QRect& room, const std::vector<Row>& rows) {
    QRect line(room.left(), room.top(), room.width(), pitch);
    for (const Row& row : rows) {
      const int taken =
          drawLine(painter, line, row.right, digitFont(TypeSize::Small), theme()[row.tone], Qt::AlignRight);
      drawLine(painter, line.adjusted(0, 0, -taken - 4, 0), row.left, textFont(TypeSize::Small),
               theme()[row.tone]);
      line.translate(0, pitch);
    }
  };
  const int split = kCardTrim + kFigureRows * pitch;
  list(drawCard(painter, {0, 0, width(), split}, tr("Serve"), tr("simulated")), figures_);
  list(drawCard(painter, rect().adjusted(0, split + kGrid, 0, 0), tr("Laws, mean toss"), verdict_,
                verdict_tone_),
       laws_);
}

}  // namespace reins
