#include "ui/widgets/status_strip.h"

#include <QEvent>
#include <QToolTip>

#include "core/text/text.h"
#include "ui/theme/controls.h"

namespace reins {
namespace {

constexpr int kHeight = 9 * kGrid;
constexpr int kBadgeWidth = 18 * kGrid;

void paintBadge(QPainter& painter, const QRect& box, const Phrase& head, const Phrase& detail) {
  drawBox(painter, box, theme().panel, {}, 6);
  const QRect room = box.adjusted(4, 0, -4, 0);
  drawLine(painter, rowOf(room, 16, 20), head.text, textFont(TypeSize::Normal, QFont::Bold),
           theme()[head.tone], Qt::AlignHCenter);
  drawLine(painter, rowOf(room, 38, 18), detail.text, textFont(TypeSize::Small), theme()[detail.tone],
           Qt::AlignHCenter);
}

}  // namespace

StatusStrip::StatusStrip(const DriveSetup& profile) : Readout(tr("State of the gate")), wording_(profile) {
  setFixedHeight(kHeight);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void StatusStrip::say(const QString& text, Tone tone) {
  message_ = {text, tone};
  message_until_ns_ = monotonicNowNs() + (tone == Tone::Text ? 3 : tone == Tone::Fault ? 10 : 5) * kSecond;
}

StripSummary StatusStrip::summarise(const Moment& moment) const {
  const Tick& tick = moment.tick();
  StripSummary summary{.state = wording_.explain(moment)};
  if (moment.isCurrent()) summary.code = Wording::code(tick);
  if (mode_ != Mode::Driving && tick.reason == Reason::FocusLost) {
    summary.state = {tr("Not driving"), tr("Nothing on this page can move the arm."),
                     tr("Press F6 to return to the control pad."), Tone::Text};
  }
  const Stillness stillness = moment.isCurrent() ? tick.stillness : Stillness::Unknown;
  summary.stillness = {Wording::stillness(stillness), stillness == Stillness::Unknown       ? Tone::Stale
                                                      : stillness == Stillness::StillMoving ? Tone::Limiting
                                                                                            : Tone::Quiet};
  // An ordinary message does not replace an alarm's remedy.
  const bool hides_alarm = message_.tone == Tone::Text && summary.state.tone == Tone::Fault;
  if (monotonicNowNs() < message_until_ns_ && !hides_alarm) summary.message = message_;
  describePlant(moment, summary);
  describeAttempt(tick, summary);
  if (mode_ == Mode::Replay) {
    summary.plant = {tr("REPLAY")};
    summary.plant_detail = {tr("a recording is shown"), Tone::Quiet};
  }
  return summary;
}

void StatusStrip::describePlant(const Moment& moment, StripSummary& summary) {
  const Tick& tick = moment.tick();
  const std::string& port = moment.status.port.path;
  if (!tick.health.plant) {
    summary.plant = {tr("NO LINK"), Tone::Stale};
  } else {
    summary.plant = {std::array{tr("SIM"), tr("EMULATOR"), tr("HARDWARE")}[indexOf(*tick.health.plant)]};
  }
  // Ports differ in their ends.
  const QFontMetrics metrics(textFont(TypeSize::Small));
  summary.plant_detail = {port.empty()
                              ? tr("built-in simulator")
                              : metrics.elidedText(qString(port), Qt::ElideLeft, kBadgeWidth - 2 * kGrid),
                          Tone::Quiet};
  if (tick.faults.empty()) return;
  std::string names;
  appendNames(names, tick.faults);
  const auto count = words(names).size();  // The badge has room for two names. The Simulator menu has all.
  summary.plant_detail = {
      count > 2 ? tr("injected: %1 faults").arg(count) : tr("injected: %1").arg(qString(names)), Tone::Fault};
}

void StatusStrip::describeAttempt(const Tick& tick, StripSummary& summary) {
  const AttemptStatus& attempt = tick.latest_attempt;
  const bool shown = attempt.id > 0 && (tick.attempt || tick.awaiting_next);
  QString detail = tr("opens with motion");
  summary.attempt = {tr("Attempt %1").arg(shown ? attempt.id : attempt.id + 1), Tone::Quiet};
  if (tick.practice) {
    summary.attempt = {tr("Practice")};
    detail = tr("opens no attempt");
  } else if (shown) {
    summary.attempt.tone = Wording::toneOf(attempt.outcome);
    detail = Wording::outcome(attempt.outcome);
  }
  summary.recording = tick.health.recorder_fault ? Phrase{tr("NOT RECORDING"), Tone::Fault}
                      : tick.recorded            ? Phrase{"● " + tr("REC") + (shown ? " · " + detail : "")}
                                                 : Phrase{detail, Tone::Quiet};
}

void StatusStrip::paint(QPainter& painter, const StripSummary& summary) const {
  const Theme& colours = theme();
  const Explanation& state = summary.state;
  const QRect box(0, 0, width() - 2 * (kBadgeWidth + kGrid), kHeight);
  const bool quiet = state.tone == Tone::Text;
  drawBox(painter, box, quiet ? colours.panel : colours.tint(state.tone, 0.1F), {}, 6);
  drawBox(painter, QRect(kGrid, kGrid, 4, kHeight - 2 * kGrid), quiet ? colours.line : colours[state.tone],
          {}, 2);

  const QRect room = box.adjusted(3 * kGrid, 0, -kGrid - 4, 0);
  QRect top = rowOf(room, 4, 28);
  top.adjust(
      drawLine(painter, top, state.title, textFont(TypeSize::Large, QFont::Bold), colours[state.tone]) + 12,
      4, 0, 0);
  top.setLeft(top.left() +
              drawLine(painter, top, summary.code, digitFont(TypeSize::Small), colours[Tone::Quiet]));
  drawLine(painter, top, summary.stillness.text, textFont(), colours[summary.stillness.tone], Qt::AlignRight);

  // A long cause, such as a port's, has its own remedy in it and takes both lines.
  const bool answered = !summary.message.text.isEmpty();
  if (!answered && QFontMetrics(textFont()).horizontalAdvance(state.cause) > room.width()) {
    painter.setFont(textFont());
    painter.setPen(colours[Tone::Text]);
    painter.drawText(rowOf(room, 34, 32), Qt::TextWordWrap, state.cause);
  } else {
    drawLine(painter, rowOf(room, 32, 18), state.cause, textFont(),
             colours[quiet ? Tone::Quiet : Tone::Text]);
    drawLine(painter, rowOf(room, 50, 18), answered ? summary.message.text : state.remedy,
             textFont(TypeSize::Normal,
                      answered && summary.message.tone != Tone::Text ? QFont::Bold : QFont::Normal),
             colours[summary.message.tone]);
  }
  const QRect badge(box.right() + 1 + kGrid, 0, kBadgeWidth, kHeight);
  paintBadge(painter, badge, summary.plant, summary.plant_detail);
  paintBadge(painter, badge.translated(kBadgeWidth + kGrid, 0), summary.attempt, summary.recording);
}

QString StatusStrip::spoken(const StripSummary& summary) const {
  return QStringList{summary.code + ": " + summary.state.title, summary.state.cause, summary.state.remedy,
                     summary.stillness.text, summary.message.text}
      .join('\n')
      .trimmed();
}

void StatusStrip::onChange(const StripSummary& summary) {
  // Or it would go on saying "standstill" while the arm moves.
  if (QToolTip::isVisible() && QToolTip::text() == toolTip()) QToolTip::hideText();
  const bool alarm = summary.state.tone == Tone::Fault || summary.state.tone == Tone::Stale;
  // A new alarm clears the reply to a key, which is now out of date. Other messages stay.
  if (std::exchange(code_, summary.code) != summary.code && alarm && message_.tone == Tone::Limiting)
    message_until_ns_ = 0;
}

bool StatusStrip::event(QEvent* event) {
  if (event->type() == QEvent::ToolTip) setToolTip(plainToolTip(accessibleDescription()));
  return QWidget::event(event);
}

StopButton::StopButton() {
  setText(tr("STOP"));
  setAccessibleName(tr("Stop"));
  setToolTip(tr("Sends zero and aborts the attempt. It is no substitute for a hardwired emergency stop."));
  setFocusPolicy(Qt::NoFocus);
  setFixedSize(17 * kGrid, kHeight);
}

void StopButton::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  // The same red in both themes, so that STOP is recognised at a glance.
  const QColor red = themeOf(ThemeKind::Light)[Tone::Fault].lighter(112);
  drawBox(painter, rect(), isDown() ? red.darker(130) : red, {}, 6);
  drawLine(painter, rowOf(rect(), 14, 28), text(), textFont(TypeSize::Large, QFont::Bold), Qt::white,
           Qt::AlignHCenter);
  drawLine(painter, rowOf(rect(), 42, 16), "Esc", textFont(TypeSize::Small), Qt::white, Qt::AlignHCenter);
}

}  // namespace reins
