#include "ui/review/recorded_cameras.h"

namespace reins {
namespace {

CameraStatus statusOf(const Session& session, const Footage& footage, const Footage::Shot* shot) {
  CameraStatus status{.info = footage.infoOf(shot ? *shot : footage.shots().front())};
  if (!shot) return status;
  status.dropped = shot->frame.dropped;
  if (auto jpeg = session.jpeg(shot->frame)) {
    status.latest = std::make_shared<const CameraFrame>(CameraFrame{shot->frame.times, std::move(*jpeg)});
  } else {
    status.problem = jpeg.error().message;
  }
  return status;
}

}  // namespace

void RecordedCameras::load(const Session& session, std::int64_t first_row, Nanos from_ns, Nanos until_ns) {
  std::int64_t run = 0;
  for (const Run& each : session.runs()) {
    if (each.rows.contains(first_row)) run = each.id;
  }
  for (const std::string& name : Footage::namesIn(session, run)) {
    auto footage = Footage::read(session, run, name, from_ns, until_ns);
    if (!footage) {
      tracks_.push_back({.status = {.info = {.name = name}, .problem = footage.error().message}});
    } else if (!footage->shots().empty()) {
      CameraStatus status = statusOf(session, *footage, nullptr);
      tracks_.push_back({std::move(*footage), std::move(status)});
    }
  }
}

std::vector<CameraStatus> RecordedCameras::at(const Session& session, Nanos now_ns) {
  std::vector<CameraStatus> statuses;
  statuses.reserve(tracks_.size());
  for (Track& track : tracks_) {
    const Footage::Shot* shot = track.footage.newestAt(now_ns);
    const std::int64_t id = shot ? shot->frame.id : 0;
    if (std::exchange(track.frame_id, id) != id) track.status = statusOf(session, track.footage, shot);
    statuses.push_back(track.status);
  }
  return statuses;
}

}  // namespace reins
