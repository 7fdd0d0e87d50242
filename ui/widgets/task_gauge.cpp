#include "ui/widgets/task_gauge.h"

#include <QTextDocument>

namespace reins {
namespace {

// The enlarged scale, in tolerances before and after the goal.
constexpr double kLeadIn = 7;
constexpr double kLeadOut = 3;

constexpr int kLineHeight = 18;

}  // namespace

TaskGauge::TaskGauge(const Profile& profile)
    : Readout(tr("Task")),
      wording_(profile),
      task_(profile.task),
      goal_(profile.conditions.empty() ? profile.goal : std::nullopt),
      criteria_(profile.criteria()) {
  paintAtMostEvery(40);
  if (goal_) travel_m_ = profile.drawer ? profile.drawer->travel_m : 1.2 * goal_->q_m;
  const int body = goal_ ? 124 : criteria_ ? 52 + kLineHeight * static_cast<int>(criteria_->all.size()) : 44;
  setFixedHeight(kCardTrim + kLineHeight + body);
}

QString TaskGauge::describe(const Criterion& criterion, bool briefly) {
  const auto milli = [](double value) { return QString::number(1000 * value); };
  if (const auto* goal = std::get_if<SlideNear>(&criterion)) {
    const QString band = "±" + milli(goal->tolerance_m) + " mm";
    return briefly ? band : tr("drawer at %1 mm %2").arg(milli(goal->q_m), band);
  }
  if (const auto* goal = std::get_if<Inside>(&criterion))
    return tr("%1 inside %2").arg(qString(goal->body), qString(goal->container));
  if (const auto* goal = std::get_if<Near>(&criterion)) {
    return tr("%1 within %2 mm of %3")
        .arg(qString(goal->body), milli(goal->tolerance_m),
             goal->other.empty() ? tr("its place") : qString(goal->other));
  }
  if (const auto* goal = std::get_if<AtRest>(&criterion)) {
    const QString bound = "≤" + milli(goal->max_speed_mps) + " mm/s";
    return briefly ? bound : tr("%1 at rest, %2").arg(qString(goal->body), bound);
  }
  if (const auto* goal = std::get_if<Released>(&criterion)) return tr("%1 released").arg(qString(goal->body));
  const QString bound = "≤" + QString::number(std::get<ForceAtMost>(criterion).force_n) + " N";
  return briefly ? bound : tr("force %1").arg(bound);
}

TaskSummary TaskGauge::judgedByOperator(const Tick& tick) const {
  const AttemptStatus& attempt = tick.latest_attempt;
  TaskSummary summary{
      .headline = {tr("You are the judge")},
      .advice = {tr("Press %1 for success, %2 for incomplete.")
                     .arg(wording_.key(Control::VerdictYes), wording_.key(Control::VerdictNo)),
                 Tone::Quiet}};
  if (!tick.awaiting_next) return summary;
  summary.headline = {Wording::outcome(attempt.outcome), Wording::toneOf(attempt.outcome)};
  if (attempt.outcome == Outcome::Aborted) summary.advice.text = tr("No verdict can change that.");
  return summary;
}

TaskSummary TaskGauge::summarise(const Moment& moment) const {
  TaskSummary summary = criteria_ ? measured(moment) : judgedByOperator(moment.tick());
  summary.task = qString(moment.status.task.value_or(task_)).simplified();
  return summary;
}

void TaskGauge::onChange(const TaskSummary& summary) { setToolTip(Qt::convertFromPlainText(summary.task)); }

TaskSummary TaskGauge::measured(const Moment& moment) const {
  const Tick& tick = moment.tick();
  const TaskObservation seen = goalObservationOf(tick);
  TaskSummary summary;
  for (const Criterion& criterion : criteria_->all)
    summary.conditions.push_back(moment.isFresh() ? criteria_->check(criterion, seen) : Condition::Unknown);
  if (!moment.isFresh() || criteria_->evidence(seen).position == Condition::Unknown) {
    summary.headline = {unknownText(), Tone::Stale};
    summary.advice = {moment.isFresh() ? tr("scene not observed") : tr("no fresh state"), Tone::Stale};
    return summary;
  }
  const Nanos hold_ns = criteria_->window.hold_ns;
  const bool done = tick.awaiting_next && tick.latest_attempt.outcome == Outcome::Success;
  const Nanos held_ns = done ? hold_ns : tick.attempt ? tick.progress.held_ns : 0;
  summary.held_ms = qRound(toMilliseconds(std::min(held_ns, hold_ns)));
  if (goal_) {
    adviseOnDrawer(tick, seen.scene.slide.q_m, summary);
  } else {
    advise(tick, summary);
  }
  return summary;
}

void TaskGauge::advise(const Tick& tick, TaskSummary& summary) const {
  const auto met = std::ranges::count(summary.conditions, Condition::Met);
  summary.headline = {QString("%1/%2").arg(met).arg(summary.conditions.size())};
  if (tick.awaiting_next) {
    summary.advice = {Wording::outcome(tick.latest_attempt.outcome),
                      Wording::toneOf(tick.latest_attempt.outcome)};
  } else if (met == std::ssize(summary.conditions)) {
    summary.advice = {tr("in the goal"), Tone::Goal};
  } else {
    summary.advice = {tr("conditions met"), Tone::Quiet};
  }
}

void TaskGauge::adviseOnDrawer(const Tick& tick, double q_m, TaskSummary& summary) const {
  summary.q_tenths_mm = qRound(1e4 * q_m);
  if (const std::optional<Contact> contact = tick.observation.scene.slide.contact)
    summary.contact = contact == Contact::Held ? tr("handle held") : tr("handle released");
  const double left_m = goal_->q_m - q_m;
  const bool inside = summary.conditions[0] == Condition::Met;
  summary.headline = {quantityText(1000 * std::abs(left_m), 1, "mm"), inside ? Tone::Goal : Tone::Text};
  if (inside && tick.awaiting_next) {
    summary.advice = {Wording::outcome(tick.latest_attempt.outcome),
                      Wording::toneOf(tick.latest_attempt.outcome)};
  } else if (inside) {
    summary.advice = {tick.stillness == Stillness::Driving ? tr("LET GO") : tr("in the goal"), Tone::Goal};
  } else {
    summary.advice = left_m > 0 ? Phrase{tr("to go"), Tone::Quiet} : Phrase{tr("too far"), Tone::Limiting};
  }
}

void TaskGauge::paint(QPainter& painter, const TaskSummary& summary) const {
  const Theme& colours = theme();
  QRect room = drawCard(painter, rect(), accessibleName(), summary.contact);
  const bool described = !summary.task.isEmpty();
  drawLine(painter, rowOf(room, 0, kLineHeight - 2), described ? summary.task : tr("not described"),
           textFont(TypeSize::Small), colours[described ? Tone::Text : Tone::Quiet]);
  room.adjust(0, kLineHeight, 0, 0);
  const QRect top = rowOf(room, 0, 28);
  if (!criteria_) {
    drawLine(painter, top, summary.headline.text, textFont(TypeSize::Large), colours[summary.headline.tone]);
    drawLine(painter, rowOf(room, 28, 16), summary.advice.text, textFont(TypeSize::Small),
             colours[Tone::Quiet]);
    return;
  }
  const bool lit = summary.advice.tone == Tone::Goal;
  const bool short_word = summary.advice.text.size() <= 8;
  if (lit) drawBox(painter, top.adjusted(-4, 0, 4, 0), colours[Tone::Goal]);
  const int used = drawLine(painter, top, summary.headline.text, digitFont(TypeSize::Large, QFont::Bold),
                            lit ? colours.well : colours[summary.headline.tone]);
  drawLine(
      painter, top.adjusted(used, 0, 0, 0), summary.advice.text,
      textFont(lit && short_word ? TypeSize::Large : TypeSize::Normal, lit ? QFont::Bold : QFont::Normal),
      lit ? colours.well : colours[summary.advice.tone], Qt::AlignRight);

  if (goal_) return paintDrawer(painter, room, summary);
  int row = 32;
  for (std::size_t i = 0; i < criteria_->all.size(); ++i, row += kLineHeight)
    paintCondition(painter, rowOf(room, row, kLineHeight), i, summary, Qt::AlignLeft);
  paintHold(painter, rowOf(room, row + 2, kLineHeight), summary);
}

void TaskGauge::paintDrawer(QPainter& painter, const QRect& box, const TaskSummary& summary) const {
  const Theme& colours = theme();
  const double from_m = goal_->q_m - kLeadIn * goal_->tolerance_m;
  const double to_m = goal_->q_m + kLeadOut * goal_->tolerance_m;
  const QRectF whole = rowOf(box, 36, 6), enlarged = rowOf(box, 54, 20);
  const auto on_whole = [&](double q_m) {
    return QPointF(whole.left() + whole.width() * std::clamp(q_m / travel_m_, 0.0, 1.0), whole.bottom());
  };
  painter.setPen(Qt::NoPen);
  painter.setBrush(colours.tint(Tone::Quiet, 0.08F));
  painter.drawPolygon(QPolygonF({on_whole(from_m), on_whole(to_m), enlarged.topRight(), enlarged.topLeft()}));
  paintScale(painter, whole, 0, travel_m_, summary);
  paintScale(painter, enlarged, from_m, to_m, summary);
  const std::array alignments{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
  for (std::size_t i = 0; i < alignments.size(); ++i)
    paintCondition(painter, rowOf(box, 82, kLineHeight), i, summary, alignments[i]);
  paintHold(painter, rowOf(box, 104, kLineHeight), summary);
}

void TaskGauge::paintScale(QPainter& painter, const QRectF& track, double from_m, double to_m,
                           const TaskSummary& summary) const {
  const Theme& colours = theme();
  const auto x = [&](double q_m) {
    return track.left() + track.width() * std::clamp((q_m - from_m) / (to_m - from_m), 0.0, 1.0);
  };
  const auto span = [&](double left, double right) {
    return QRectF(left, track.top(), right - left, track.height());
  };
  const double q_m = summary.q_tenths_mm.value_or(0) / 1e4;
  painter.fillRect(track, colours.line);
  if (summary.q_tenths_mm) painter.fillRect(span(track.left(), x(q_m)), colours.tint(Tone::Quiet, 0.6F));
  const QRectF band = span(x(goal_->q_m - goal_->tolerance_m), x(goal_->q_m + goal_->tolerance_m));
  painter.fillRect(band, colours.tint(Tone::Goal, 0.8F));
  if (track.height() > 2 * kGrid && summary.q_tenths_mm) {
    drawLine(painter, band.toRect(), tr("goal"), textFont(TypeSize::Small), colours.well, Qt::AlignHCenter);
  }
  if (!summary.q_tenths_mm) {
    painter.fillRect(track, QBrush(colours[Tone::Stale], Qt::BDiagPattern));
  } else if (q_m >= from_m - 1e-3) {
    drawBox(painter, span(x(q_m) - 1.5, x(q_m) + 1.5).adjusted(0, -3, 0, 3), colours[Tone::Text], {}, 1);
  }
}

void TaskGauge::paintCondition(QPainter& painter, const QRect& box, std::size_t index,
                               const TaskSummary& summary, Qt::Alignment alignment) const {
  const std::size_t state =
      indexOf(summary.conditions.empty() ? Condition::Unknown : summary.conditions[index]);
  drawLine(
      painter, box, std::array{"? ", "○ ", "✓ "}[state] + describe(criteria_->all[index], goal_.has_value()),
      textFont(TypeSize::Small), theme()[std::array{Tone::Stale, Tone::Quiet, Tone::Goal}[state]], alignment);
}

void TaskGauge::paintHold(QPainter& painter, const QRect& row, const TaskSummary& summary) const {
  const Theme& colours = theme();
  const double hold_ms = toMilliseconds(criteria_->window.hold_ns);
  drawLine(painter, row, tr("Hold"), textFont(TypeSize::Small), colours[Tone::Text]);
  drawLine(painter, row, QString::number(summary.held_ms) + "/" + ageText(criteria_->window.hold_ns),
           digitFont(TypeSize::Small), colours[Tone::Text], Qt::AlignRight);
  QRectF track(row.left() + 8 * kGrid, row.top() + 5, row.width() - 20 * kGrid, 8);
  painter.fillRect(track, colours.line);
  track.setWidth(track.width() * (hold_ms > 0 ? summary.held_ms / hold_ms : 0));
  painter.fillRect(track, colours[Tone::Goal]);
}

QString TaskGauge::spoken(const TaskSummary& summary) const {
  QString text = summary.headline.text + " " + summary.advice.text;
  for (std::size_t i = 0; i < summary.conditions.size() && !goal_; ++i) {
    if (summary.conditions[i] == Condition::Failing)
      text += ". " + tr("Not yet: %1").arg(describe(criteria_->all[i], false));
  }
  return text;
}

}  // namespace reins
