#include "ui/widgets/event_log.h"

#include <QTreeView>

#include "ui/theme/controls.h"
#include "ui/theme/painting.h"

namespace reins {
namespace {

class EventDigest : public QWidget, public FitsColumn {
 public:
  explicit EventDigest(const EventLog& log) : log_(log) {
    setAccessibleName(EventLog::tr("Latest events"));
    connect(&log, &EventLog::rowsInserted, this, qOverload<>(&QWidget::update));
  }

  void fitColumn(int height_px) override { setVisible(height_px >= 760); }

 protected:
  void paintEvent(QPaintEvent*) override {
    constexpr int kTimeWidth = 8 * kGrid;
    constexpr int kMostLines = 3;
    QPainter painter(this);
    QRect room = drawCard(painter, rect(), accessibleName());
    const QFont font = textFont(TypeSize::Small);
    const QFontMetrics metrics(font);
    for (int row = 0; row < log_.rowCount({}); ++row) {
      const QModelIndex what = log_.index(row, 2);
      QRect box = room.adjusted(kTimeWidth, 0, 0, 0);
      const QString text = metrics.elidedText(what.data().toString(), Qt::ElideRight,
                                              (kMostLines - 1) * box.width() + kTimeWidth);
      box.setHeight(metrics.boundingRect(box, Qt::TextWordWrap, text).height());
      if (box.bottom() > room.bottom()) break;
      drawLine(painter, QRect(room.topLeft(), QSize(kTimeWidth, metrics.height())),
               log_.index(row, 0).data().toString().section('.', 0, 0), digitFont(TypeSize::Small),
               theme()[Tone::Quiet]);
      painter.setFont(font);
      painter.setPen(what.data(Qt::ForegroundRole).value<QColor>());
      painter.drawText(box, Qt::TextWordWrap, text);
      room.setTop(box.bottom() + kGrid);
    }
  }

 private:
  const EventLog& log_;
};

}  // namespace

QWidget* EventLog::makeDigest() { return new EventDigest(*this); }

void EventLog::observe(const Tick& tick, const Wording& wording, const Status& status) {
  const Tone tone = Wording::toneOf(tick.reason);
  // Every menu and page takes the focus, which stops nothing while enable is up.
  const bool was_enabled = reason_ && (allowsMotion(*reason_) || reason_ == Reason::Idle);
  const bool is_stop = kInvalidReasons.has(tick.reason) || (tick.reason == Reason::FocusLost && was_enabled);
  if (std::exchange(reason_, tick.reason) != tick.reason && is_stop) {
    add(tick.now_ns, qString(nameOf(tick.reason)), wording.pastCause(tick, status), tone);
  }
  for (const Notice notice : allValues<Notice>()) {
    if (!tick.notices.has(notice)) continue;
    add(tick.now_ns, tr("key"), wording.notice(notice, tick.latest_attempt),
        Wording::isRefusal(notice) ? Tone::Limiting : Tone::Text);
  }
  const AttemptStatus& attempt = tick.latest_attempt;
  if (attempt.id != attempt_.id || attempt.outcome != attempt_.outcome) {
    add(tick.now_ns, tr("attempt"),
        tr("Attempt %1: %2").arg(attempt.id).arg(Wording::outcome(attempt.outcome)),
        Wording::toneOf(attempt.outcome));
    attempt_ = attempt;
  }
}

void EventLog::add(const Event& event) {
  add(event.now_ns, qString(nameOf(event.kind)), qString(event.text));
}

void EventLog::add(Nanos at_ns, const QString& kind, const QString& text, Tone tone) {
  const auto ago_ms = static_cast<int>((monotonicNowNs() - at_ns) / kMillisecond);
  // Insert by time, since ticks and events arrive through separate queues.
  const auto place = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.at_ns <= at_ns; });
  const auto row = static_cast<int>(place - entries_.begin());
  beginInsertRows({}, row, row);
  entries_.insert(
      place, {{QTime::currentTime().addMSecs(-ago_ms).toString("HH:mm:ss.zzz"), kind, text}, tone, at_ns});
  endInsertRows();
  if (entries_.size() <= kMaxEntries) return;
  beginRemoveRows({}, kMaxEntries, kMaxEntries);
  entries_.pop_back();
  endRemoveRows();
}

QWidget* EventLog::makeView() {
  auto* view = new QTreeView;
  view->setModel(this);
  view->setAccessibleName(tr("Events"));
  view->setRootIsDecorated(false);
  view->setUniformRowHeights(true);
  view->setFocusPolicy(Qt::TabFocus);
  view->setSelectionMode(QAbstractItemView::NoSelection);
  view->setColumnWidth(0, 13 * kGrid);
  view->setColumnWidth(1, 17 * kGrid);
  return view;
}

int EventLog::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

int EventLog::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : 3; }

QVariant EventLog::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Entry& entry = entries_[index.row()];
  const QString& text = entry.cells[index.column()];
  if (role == Qt::DisplayRole) return text.simplified();
  if (role == Qt::ToolTipRole) return plainToolTip(text);
  if (role == Qt::ForegroundRole) return theme()[index.column() == 0 ? Tone::Quiet : entry.tone];
  if (role == Qt::FontRole && index.column() < 2) return digitFont(TypeSize::Small);
  return {};
}

QVariant EventLog::headerData(int section, Qt::Orientation orientation, int role) const {
  if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section < 0 || section > 2) return {};
  return std::array{tr("Time"), tr("Kind"), tr("What happened")}[section];
}

}  // namespace reins
