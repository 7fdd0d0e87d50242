#include "ui/review/player.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

#include "ui/plots/plot_panel.h"
#include "ui/review/timeline.h"
#include "ui/scene/scene_view.h"
#include "ui/theme/controls.h"
#include "ui/widgets/four_facts.h"
#include "ui/widgets/meters.h"
#include "ui/widgets/scene_with_cameras.h"
#include "ui/widgets/task_gauge.h"

namespace reins {
namespace {

constexpr int kFrameMs = 32;
constexpr double kSliderStepS = 0.01;

/// The gate's state at the cursor. It gives no remedy, since it is all in the past.
class RecordedState : public Readout<Explanation> {
 public:
  explicit RecordedState(const Profile& profile)
      : Readout(Player::tr("The gate at the cursor")), wording_(profile) {
    setMinimumHeight(kCardTrim + 9 * kGrid);
  }

 protected:
  Explanation summarise(const Moment& moment) const override {
    if (!moment.isCurrent()) {
      return {Player::tr("Not recorded"),
              Player::tr("Ticks at rest between attempts are not kept."),
              {},
              Tone::Stale};
    }
    const Reason reason = moment.tick().reason;
    return {Wording::title(reason),
            qString(nameOf(reason)) + ": " + wording_.cause(moment.tick()),
            {},
            Wording::toneOf(reason)};
  }

  void paint(QPainter& painter, const Explanation& state) const override {
    const QRect room = drawCard(painter, rect(), accessibleName());
    drawLine(painter, rowOf(room, 0, 26), state.title, textFont(TypeSize::Large, QFont::Bold),
             theme()[state.tone]);
    painter.setFont(textFont(TypeSize::Small));
    painter.setPen(theme()[Tone::Quiet]);
    painter.drawText(room.adjusted(0, 30, 0, 0), Qt::TextWordWrap, state.cause);
  }

  QString spoken(const Explanation& state) const override { return state.title + "\n" + state.cause; }

 private:
  Wording wording_;
};

}  // namespace

Player::Player(const Profile& profile)
    : scene_(new SceneView(profile, SceneView::Purpose::Replay)),
      plots_(new PlotPanel(profile, nullptr)),
      tabs_(new QTabWidget) {
  connect(plots_, &PlotPanel::timeChosen, this, &Player::seek);
  connect(plots_, &PlotPanel::failed, this, &Player::failed);
  connect(&timer_, &QTimer::timeout, this, &Player::advance);
  scene_->addDecorator([this](Picture& picture, const Stage& stage, const Moment&) {
    if (recording_) picture.lines.push_back({recording_->trailUpTo(time_s_), theme()[Tone::Quiet], 1});
    if (!overlay_moment_ || !overlay_moment_->isFresh()) return;
    stage.addRobot(picture, overlay_moment_->tick().observation.state.position,
                   colourOf(theme()[Tone::Quiet], 0.45));
    picture.lines.push_back({overlay_->trailUpTo(time_s_), theme()[Tone::Quiet], 1, Qt::DotLine, false,
                             overlay_->plotSource().name});
  });
  tabs_->setTabBarAutoHide(true);
  addTab(tr("Plots"), plots_);

  auto* lower = new QWidget;
  auto* column = new QVBoxLayout(lower);
  column->setContentsMargins({});
  column->setSpacing(4);
  column->addLayout(makeTransport());
  column->addWidget(marks_ = makeMarks());
  column->addWidget(tabs_, 1);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(kGrid);
  row->addWidget(splitter("review", new SceneWithCameras(scene_, CameraView::Purpose::Replay), lower, 1, 1),
                 1);
}

void Player::addTab(const QString& title, QWidget* tab) { tabs_->addTab(tab, title); }

QLayout* Player::makeTransport() {
  play_ = toolButton("play", tr("Play or pause (Space)"), [this] { togglePlay(); });
  slider_ = new Timeline;
  slider_->setAccessibleName(tr("Time"));
  slider_->setPageStep(qRound(1 / kSliderStepS));
  connect(slider_, &QSlider::valueChanged, this, [this](int step) { seek(step * kSliderStepS); });
  clock_ = new QLabel;
  clock_->setFont(digitFont(TypeSize::Small));
  speed_ = new QDoubleSpinBox;
  speed_->setAccessibleName(tr("Speed of playback"));
  speed_->setToolTip(speed_->accessibleName());
  speed_->setRange(0.01, 100);
  speed_->setSingleStep(0.25);
  speed_->setValue(1);
  speed_->setSuffix("×");

  auto* row = new QHBoxLayout;
  row->setSpacing(4);
  row->addWidget(toolButton("previous", tr("Previous stop"), [this] { jumpToStop(false); }));
  row->addWidget(play_);
  row->addWidget(toolButton("next", tr("Next stop"), [this] { jumpToStop(true); }));
  row->addWidget(slider_, 1);
  row->addWidget(clock_);
  row->addWidget(speed_);
  return row;
}

QWidget* Player::makeMarks() {
  span_ = plainLabel({}, Tone::Quiet);
  span_->setAccessibleName(tr("Span for training"));
  span_->setFont(textFont(TypeSize::Small));
  whole_ = toolButton({}, tr("Clear the marks"), [this] { chooseTrim({}); });
  auto* marks = new QWidget;
  auto* row = new QHBoxLayout(marks);
  row->setContentsMargins({});
  row->setSpacing(4);
  row->addWidget(toolButton({}, tr("Mark in (I)"), [this] { markIn(); }));
  row->addWidget(toolButton({}, tr("Mark out (O)"), [this] { markOut(); }));
  row->addWidget(whole_);
  row->addSpacing(4);
  row->addWidget(span_, 1);
  return marks;
}

void Player::setTrim(const std::optional<Trim>& trim) {
  trim_ = trim;
  setUnavailable(*marks_, trim ? QString() : tr("Only an attempt that has ended can be trimmed."));
  const Trim span = trim.value_or(Trim());
  const auto step = [](Nanos ns) { return qRound(toSeconds(ns) / kSliderStepS); };
  const auto text = [](Nanos ns) { return quantityText(toSeconds(ns), 2, "s"); };
  slider_->setSpan(step(span.from_ns), span.to_ns ? step(*span.to_ns) : std::numeric_limits<int>::max());
  setUnavailable(*whole_, span.isWhole() ? tr("There are no marks.") : QString());
  span_->setText(span.isWhole() ? QString()
                 : span.to_ns   ? tr("Training takes %1 to %2.").arg(text(span.from_ns), text(*span.to_ns))
                                : tr("Training takes it from %1 on.").arg(text(span.from_ns)));
}

void Player::markIn() {
  if (trim_) chooseTrim({fromSeconds(slider_->value() * kSliderStepS), trim_->to_ns});
}

void Player::markOut() {
  if (trim_) chooseTrim({trim_->from_ns, fromSeconds(slider_->value() * kSliderStepS)});
}

// Shown at once, so that a second mark builds on the first before that is on disk.
void Player::chooseTrim(const Trim& trim) {
  setTrim(trim);
  emit trimChosen(trim);
}

void Player::makeGauges() {
  const Profile& profile = recording_->profile();
  delete gauges_;
  gauges_ = gaugeColumn({new RecordedState(profile), new FourFacts(profile), new TaskGauge(profile),
                         new LimitMeters(profile), (new JointMeters(profile))->onlyIfTall()},
                        0);
  layout()->addWidget(gauges_);
  gauges_->show();
}

void Player::show(std::shared_ptr<Recording> recording, std::shared_ptr<Recording> overlay) {
  const bool same_setting = recording_ && recording_->setting() == recording->setting();
  if (!recording_ || recording_->stretch() != recording->stretch()) time_s_ = 0;
  // Switch the plots over first, because they point into the old recordings.
  plots_->showRecording(recording->profile(), recording->plotSource(),
                        overlay ? overlay->plotSource() : PlotSource());
  recording_ = std::move(recording);
  overlay_ = std::move(overlay);
  overlay_moment_.reset();
  if (!same_setting) {
    scene_->setProfile(recording_->profile());
    makeGauges();
  }
  const QSignalBlocker blocker(slider_);
  slider_->setMaximum(static_cast<int>(std::ceil(recording_->lengthS() / kSliderStepS)));
  seek(time_s_);
  if (!isVisible()) hideEvent(nullptr);
}

void Player::seek(double time_s) {
  if (!recording_) return;
  time_s_ = std::clamp(time_s, 0.0, recording_->lengthS());
  const Result<Moment> moment = recording_->momentAt(time_s_);
  if (!moment) {
    play(false);
    emit failed(qString(moment.error().message));
    return;
  }
  moment_ = *moment;
  if (overlay_) overlay_moment_ = overlay_->momentAt(time_s_).value_or(Moment());
  const QSignalBlocker blocker(slider_);
  slider_->setValue(qRound(time_s_ / kSliderStepS));
  const QString length = quantityText(recording_->lengthS(), 2, "s");
  clock_->setText(quantityText(time_s_, 2, "").rightJustified(length.size() - 2) + " / " + length);
  plots_->setCursorTime(time_s_);
  presentWithin(*this, moment_);
}

void Player::play(bool playing) {
  playing = playing && recording_;
  play_->setIcon(themedIcon(playing ? "pause" : "play"));
  if (!playing) return timer_.stop();
  if (time_s_ >= recording_->lengthS()) time_s_ = 0;
  since_step_.start();
  timer_.start(kFrameMs);
}

void Player::advance() {
  seek(time_s_ + speed_->value() * static_cast<double>(since_step_.restart()) / 1000);
  if (time_s_ >= recording_->lengthS()) play(false);
}

void Player::jumpToStop(bool forward) {
  if (!recording_) return;
  play(false);
  const std::vector<double>& stops = recording_->stops();
  if (forward) {
    const auto next = std::ranges::upper_bound(stops, time_s_);
    seek(next == stops.end() ? recording_->lengthS() : *next);
  } else {
    const auto later = std::ranges::lower_bound(stops, time_s_);
    seek(later == stops.begin() ? 0 : *(later - 1));
  }
}

void Player::hideEvent(QHideEvent*) {
  play(false);
  for (const auto& recording : {recording_, overlay_}) {
    if (recording) recording->rest();
  }
}

}  // namespace reins
