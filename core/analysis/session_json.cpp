#include "core/analysis/session_json.h"

#include <QDateTime>
#include <QTimeZone>

#include "core/analysis/selection.h"

namespace reins {
namespace {

QJsonObject aftermathJson(const Aftermath& after) {
  return {{"stamp_ns", jsonWhole(after.stamp_ns)},
          {"speed_mps", jsonReal(after.speed_mps)},
          {"force_n", jsonReal(after.force_n)},
          {"object", jsonText(after.contact ? nameOf(*after.contact) : "unknown")}};
}

QJsonValue trimJson(const Trim& trim) {
  if (trim.isWhole()) return {};
  return QJsonObject{{"from_s", toSeconds(trim.from_ns)},
                     {"to_s", trim.to_ns ? toSeconds(*trim.to_ns) : QJsonValue()}};
}

QJsonObject runJson(const Run& run) {
  return {{"id", jsonWhole(run.id)},
          {"revision", jsonText(run.revision)},
          {"boot_id", jsonText(run.boot_id)},
          {"anchor_ns", jsonWhole(run.anchor_ns)},
          {"anchor_utc_ns", jsonWhole(run.anchor_utc_ns)},
          {"started", jsonText(utcText(run.anchor_utc_ns))},
          {"virtual_time", run.virtual_time},
          {"ticks", jsonWhole(run.rows.size())},
          {"corrupt_frames", jsonWhole(run.corrupt_frames)},
          {"ended", run.ended}};
}

QJsonObject cameraJson(const StoredCamera& camera) {
  const CameraInfo& info = camera.info;
  return {{"id", jsonWhole(camera.id)},
          {"run", jsonWhole(camera.run)},
          {"name", jsonText(info.name)},
          {"kind", jsonText(nameOf(info.kind))},
          {"source", jsonText(info.source)},
          {"model", jsonText(info.model)},
          {"frame", jsonText(info.frame)},
          {"width", info.size.width},
          {"height", info.size.height},
          {"rate_hz", info.rate_hz},
          {"max_age_ns", jsonWhole(info.max_age_ns)},
          {"received", jsonWhole(camera.received)},
          {"dropped", jsonWhole(camera.dropped)},
          {"stored", jsonWhole(camera.stored)},
          {"unsaved", jsonWhole(camera.unsaved)}};
}

QJsonObject gapJson(const Gap& gap) {
  return {{"run", jsonWhole(gap.run)},
          {"first_seq", jsonWhole(gap.first_seq)},
          {"last_seq", jsonWhole(gap.last_seq)},
          {"ticks", jsonWhole(gap.ticks)}};
}

}  // namespace

QJsonObject jsonOf(const Attempt& attempt) {
  return {{"id", jsonWhole(attempt.id)},
          {"episode", jsonWhole(attempt.episode)},
          {"retry", jsonWhole(attempt.retry)},
          {"run", jsonWhole(attempt.run)},
          {"configuration", jsonWhole(attempt.configuration)},
          {"outcome", jsonText(outcomeName(attempt))},
          {"assisted", attempt.outcome == Outcome::Success && wasTakenOver(attempt)},
          {"judge", jsonText(nameOf(attempt.judge))},
          {"verdicts", jsonArray(attempt.verdicts, [](bool yes) { return jsonText(yes ? "yes" : "no"); })},
          {"ticks", jsonWhole(attempt.rows.size())},
          {"lost_ticks", jsonWhole(attempt.lost_ticks)},
          {"start_ns", jsonWhole(attempt.start_ns)},
          {"end_ns", jsonWhole(attempt.end_ns)},
          {"confirmed_at_ns", jsonWhole(attempt.confirmed_at_ns)},
          {"plant", jsonText(namesIn(attempt.plants))},
          {"driver", jsonText(namesIn(attempt.drivers))},
          {"faults", jsonNames(attempt.faults)},
          {"invalid", jsonNames(attempt.invalid)},
          {"last_q_m", jsonReal(attempt.last_q_m)},
          {"after_abort",
           attempt.outcome == Outcome::Aborted ? aftermathJson(attempt.after_abort) : QJsonValue()},
          {"task", jsonText(attempt.task)},
          {"scene", jsonText(attempt.scene)},
          {"notes", jsonArray(attempt.notes, jsonText)},
          {"trim", trimJson(attempt.trim)},
          {"excluded", attempt.exclusion ? jsonText(*attempt.exclusion) : QJsonValue()}};
}

QJsonObject jsonOf(const Declaration& d) {
  return {{"name", jsonText(d.name)},         {"type", jsonText(nameOf(d.type))},
          {"unit", jsonText(d.unit)},         {"frame", jsonText(d.frame)},
          {"clock", jsonText(d.clock)},       {"meaning", jsonText(d.meaning)},
          {"limiting", jsonText(d.limiting)}, {"description", jsonText(d.description)}};
}

QJsonObject jsonOf(const Fingerprints& f) {
  return {{"id", jsonWhole(f.id)},
          {"robot", jsonText(f.robot_name)},
          {"revision", jsonText(f.revision)},
          {"urdf_sha256", jsonText(f.urdf)},
          {"meshes_sha256", jsonText(f.meshes)},
          {"profile_sha256", jsonText(f.profile)},
          {"calibration_sha256", jsonText(f.calibration)},
          {"leader_calibration_sha256",
           f.leader_calibration.empty() ? QJsonValue() : QJsonValue(jsonText(f.leader_calibration))},
          {"tare_sha256", jsonText(f.tare)}};
}

QJsonObject jsonOf(const Session& session) {
  QJsonObject reasons;
  for (const Reason reason : allValues<Reason>()) {
    const ReasonCount& count = session.count(reason);
    if (count.ticks == 0) continue;
    reasons[jsonText(nameOf(reason)).toString()] =
        QJsonObject{{"entries", jsonWhole(count.entries)}, {"ticks", jsonWhole(count.ticks)}};
  }
  return {
      {"path", jsonText(session.path())},
      {"being_written", session.beingWritten()},
      {"ticks", jsonWhole(session.rows().size())},
      {"joints", jsonArray(session.joints(), [](const DrivenJoint& joint) { return jsonText(joint.name); })},
      {"runs", jsonArray(session.runs(), runJson)},
      {"configurations",
       jsonArray(session.configurations(), [](const Fingerprints& each) { return jsonOf(each); })},
      {"reasons", reasons},
      {"cameras", jsonArray(session.cameras(), cameraJson)},
      {"gaps", jsonArray(session.gaps(), gapJson)},
      {"damage", jsonArray(session.damage(), jsonText)}};
}

std::string utcText(Nanos utc_ns) {
  return QDateTime::fromMSecsSinceEpoch(utc_ns / kMillisecond, QTimeZone::utc())
      .toString(Qt::ISODateWithMs)
      .toStdString();
}

}  // namespace reins
