#include "ui/widgets/camera_view.h"

#include "core/camera/jpeg.h"
#include "ui/theme/controls.h"
#include "ui/widgets/background.h"

namespace reins {
namespace {

constexpr int kCaptionHeight = 18;

}  // namespace

QImage pictureOf(std::unique_ptr<JpegDecoder>& decoder, const CameraFrame& frame, QSize size) {
  if (!decoder) decoder = JpegDecoder::open().value_or(nullptr);
  if (!decoder || !decoder->decode(frame.jpeg)) return {};
  const auto pixels = decoder->pixels({size.width(), size.height()}, JpegDecoder::Use::Screen);
  if (!pixels) return {};
  return QImage(pixels->bytes.data(), size.width(), size.height(), pixels->stride, QImage::Format_RGB32)
      .copy();
}

CameraView::CameraView(Purpose purpose)
    : purpose_(purpose), decoder_(std::make_shared<std::unique_ptr<JpegDecoder>>()) {
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setAttribute(Qt::WA_OpaquePaintEvent);
}

void CameraView::setStatus(const CameraStatus& status, Nanos now_ns) {
  if (!status.latest || status.info.name != status_.info.name) {
    if (shown_) update();
    shown_.reset();
    picture_ = {};
  }
  status_ = status;
  now_ns_ = now_ns;
  decode();
  describe();
}

void CameraView::resizeEvent(QResizeEvent*) { decode(); }

QRect CameraView::pictureBox() const {
  const QRect room = rect().adjusted(2, kCaptionHeight, -2, -2);
  if (status_.info.size.width <= 0) return room;
  QRect box(
      {}, QSize(status_.info.size.width, status_.info.size.height).scaled(room.size(), Qt::KeepAspectRatio));
  box.moveCenter(room.center());
  return box;
}

void CameraView::decode() {
  const QSize size = (pictureBox().size() * devicePixelRatio()).expandedTo({16, 16});
  if (decoding_ || !status_.latest || (status_.latest == shown_ && size == decoded_for_)) return;
  decoding_ = true;
  inBackground(
      this, [decoder = decoder_, frame = status_.latest, size] { return pictureOf(*decoder, *frame, size); },
      [this, frame = status_.latest, size, name = status_.info.name](QImage picture) {
        decoding_ = false;
        if (status_.latest && status_.info.name == name) {
          const bool same_place = picture.size() == picture_.size();
          shown_ = frame;
          picture_ = std::move(picture);
          decoded_for_ = size;
          describe();
          update(same_place ? pictureBox() : rect());
        }
        decode();
      });
}

CameraView::Caption CameraView::caption() const {
  const CameraInfo& info = status_.info;
  const bool live = purpose_ == Purpose::Live;
  Caption text{.name = qString(info.name), .remedy = qString(status_.problem)};
  if (info.kind != CameraKind::Device)
    text.name += ", " + (info.kind == CameraKind::Simulated ? tr("simulated") : tr("video file"));

  // While scrubbing, decoding lags behind the cursor. That lag must not be shown as the frame's age.
  const CameraFrame* frame = live ? shown_.get() : status_.latest.get();
  const Nanos age_ns = frame ? std::max<Nanos>(frame->times.ageAt(now_ns_), 0) : 0;
  if (!status_.problem.empty()) {
    text.alarm = {live ? tr("NOT CONNECTED") : tr("DAMAGED"), Tone::Fault};
  } else if (!frame || (shown_ && picture_.isNull())) {
    text.alarm = {tr("NO PICTURE"), Tone::Stale};
  } else if (age_ns > info.max_age_ns) {
    text.alarm = {live ? tr("FROZEN") : tr("NO RECENT FRAME"), Tone::Stale};
  }
  if (!frame) return text;
  text.age = {(frame->times.acquiredOnClockA() ? tr("%1 old") : tr("%1 since receipt")).arg(ageText(age_ns)),
              text.alarm.text.isEmpty() ? Tone::Quiet : Tone::Stale};
  // The warning outlasts the slowdown a little.
  const bool slow = status_.slowdown && qRound(status_.measured_rate_hz) < qRound(info.rate_hz);
  if (slow && text.alarm.text.isEmpty()) {
    text.age = {tr("only %1 a second").arg(qRound(status_.measured_rate_hz)), Tone::Limiting};
  } else if (status_.dropped > 0) {
    text.age.text.prepend(tr("%1 dropped, ").arg(status_.dropped));
  }
  return text;
}

void CameraView::describe() {
  Caption next = caption();
  if (next == caption_) return;
  update(next.alarm == caption_.alarm && next.remedy == caption_.remedy ? rowOf(rect(), 0, kCaptionHeight)
                                                                        : rect());
  caption_ = std::move(next);
  setAccessibleName(tr("Camera %1").arg(qString(status_.info.name)));
  setAccessibleDescription(
      QStringList{caption_.name, caption_.age.text, caption_.alarm.text, caption_.remedy}.join('\n'));
  setToolTip(plainToolTip(caption_.remedy.isEmpty()
                              ? qString(status_.info.model + " " + status_.info.source).trimmed()
                              : caption_.remedy));
}

void CameraView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  const bool alarmed = !caption_.alarm.text.isEmpty();
  // What the picture covers is not painted first, which would triple the work of each frame.
  if (!alarmed && !picture_.isNull()) painter.setClipRegion(QRegion(rect()) - pictureBox());
  painter.fillRect(rect(), theme().window);
  drawBox(painter, rect(), theme().panel, alarmed ? theme()[caption_.alarm.tone] : QColor());
  painter.setClipping(false);
  const QRect line = rowOf(rect(), 0, kCaptionHeight).adjusted(6, 0, -6, 0);
  const int taken =
      drawLine(painter, line, caption_.name, textFont(TypeSize::Small, QFont::DemiBold), theme()[Tone::Text]);
  drawLine(painter, line.adjusted(taken + 4, 0, 0, 0), caption_.age.text, digitFont(TypeSize::Small),
           theme()[caption_.age.tone], Qt::AlignRight);
  painter.setOpacity(alarmed ? 0.2 : 1);
  if (!picture_.isNull()) painter.drawImage(pictureBox(), picture_);
  if (!alarmed) return;

  painter.setOpacity(1);
  const QRect room = rect().adjusted(6, kCaptionHeight, -6, -2);
  const int top = caption_.remedy.isEmpty() ? room.height() / 2 - 12 : 0;
  drawLine(painter, rowOf(room, top, 24), caption_.alarm.text, textFont(TypeSize::Normal, QFont::Bold),
           theme()[caption_.alarm.tone], Qt::AlignHCenter);
  painter.setFont(textFont(TypeSize::Small));
  painter.setPen(theme()[Tone::Text]);
  QTextOption wrapped(Qt::AlignHCenter);
  wrapped.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  painter.drawText(room.adjusted(0, top + 24, 0, 0), caption_.remedy, wrapped);
}

}  // namespace reins
