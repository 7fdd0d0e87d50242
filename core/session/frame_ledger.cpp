#include "core/session/frame_ledger.h"

#include <algorithm>

namespace reins {

void FrameLedger::add(const CameraInfo& info, std::shared_ptr<const CameraFrame> frame) {
  auto lane = std::ranges::find_if(lanes_, [&](const Lane& each) { return each.camera.info == info; });
  if (lane == lanes_.end()) lane = lanes_.insert(lane, {.camera = {++last_camera_, run_, info}});
  StoredCamera& camera = lane->camera;
  const FrameTimes times = frame->times;
  if (lane->last && times.received_ns < lane->last->received_ns)
    return;  // From a camera that has been replaced.
  if (lane->last) camera.dropped += std::max<std::int64_t>(times.sequence - lane->last->sequence - 1, 0);
  lane->last = times;
  ++camera.received;
  if (bytes_ + frame->jpeg.size() > kMaxWaitingBytes) {
    if (recording_) ++camera.unsaved;
    return;
  }
  bytes_ += frame->jpeg.size();
  lane->waiting.push_back(
      {{.camera = camera.id, .times = times, .dropped = camera.dropped}, std::move(frame)});
}

void FrameLedger::take(const Tick& tick) {
  for (Lane& lane : lanes_) {
    const auto known = [&](std::size_t i) {
      return i < lane.waiting.size() && lane.waiting[i].record.times.received_ns <= tick.now_ns;
    };
    while (!recording_ && known(1)) forget(lane);
    while ((recording_ || tick.recorded) && known(0)) keep(lane);
  }
  recording_ = tick.recorded;
}

void FrameLedger::keep(Lane& lane) {
  batch_.push_back(std::move(lane.waiting.front()));
  batch_.back().record.id = frameId(lane.camera.id, ++lane.camera.stored);
  lane.waiting.pop_front();
}

void FrameLedger::forget(Lane& lane) {
  bytes_ -= lane.waiting.front().frame->jpeg.size();
  lane.waiting.pop_front();
}

std::vector<StoredCamera> FrameLedger::cameras() const {
  std::vector<StoredCamera> cameras;
  cameras.reserve(lanes_.size());
  for (const Lane& lane : lanes_) cameras.push_back(lane.camera);
  return cameras;
}

void FrameLedger::written() {
  for (const Entry& entry : batch_) bytes_ -= entry.frame->jpeg.size();
  batch_.clear();
}

}  // namespace reins
