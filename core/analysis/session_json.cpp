#include "core/analysis/session_json.h"

#include <QDateTime>
#include <QJsonArray>
#include <QTimeZone>

#include "core/analysis/selection.h"

namespace reins {
namespace {

QJsonValue whole(std::int64_t value) { return static_cast<qint64>(value); }
QJsonValue whole(std::optional<std::int64_t> value) { return value ? whole(*value) : QJsonValue(); }
QJsonValue real(double value) { return std::isfinite(value) ? QJsonValue(value) : QJsonValue(); }

template <class Enum>
QJsonArray namesArray(EnumSet<Enum> set) {
  QJsonArray names;
  for (const Enum value : allValues<Enum>()) {
    if (set.has(value)) names.append(jsonText(nameOf(value)));
  }
  return names;
}

template <class Items, class Convert>
QJsonArray arrayOf(const Items& items, Convert convert) {
  QJsonArray array;
  for (const auto& item : items) array.append(convert(item));
  return array;
}

QJsonObject aftermathJson(const Aftermath& after) {
  return {{"stamp_ns", whole(after.stamp_ns)},
          {"speed_mps", real(after.speed_mps)},
          {"force_n", real(after.force_n)},
          {"object", jsonText(after.contact ? nameOf(*after.contact) : "unknown")}};
}

QJsonObject runJson(const Run& run) {
  return {{"id", whole(run.id)},
          {"revision", jsonText(run.revision)},
          {"boot_id", jsonText(run.boot_id)},
          {"anchor_ns", whole(run.anchor_ns)},
          {"anchor_utc_ns", whole(run.anchor_utc_ns)},
          {"started", jsonText(utcText(run.anchor_utc_ns))},
          {"virtual_time", run.virtual_time},
          {"ticks", whole(run.rows.size())},
          {"ended", run.ended}};
}

QJsonObject cameraJson(const StoredCamera& camera) {
  const CameraInfo& info = camera.info;
  return {{"id", whole(camera.id)},
          {"run", whole(camera.run)},
          {"name", jsonText(info.name)},
          {"kind", jsonText(nameOf(info.kind))},
          {"source", jsonText(info.source)},
          {"model", jsonText(info.model)},
          {"frame", jsonText(info.frame)},
          {"width", info.size.width},
          {"height", info.size.height},
          {"rate_hz", info.rate_hz},
          {"max_age_ns", whole(info.max_age_ns)},
          {"received", whole(camera.received)},
          {"dropped", whole(camera.dropped)},
          {"stored", whole(camera.stored)},
          {"unsaved", whole(camera.unsaved)}};
}

QJsonObject gapJson(const Gap& gap) {
  return {{"run", whole(gap.run)},
          {"first_seq", whole(gap.first_seq)},
          {"last_seq", whole(gap.last_seq)},
          {"ticks", whole(gap.ticks)}};
}

}  // namespace

QJsonValue jsonText(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }

QJsonObject jsonOf(const Attempt& attempt) {
  return {{"id", whole(attempt.id)},
          {"episode", whole(attempt.episode)},
          {"retry", whole(attempt.retry)},
          {"run", whole(attempt.run)},
          {"configuration", whole(attempt.configuration)},
          {"outcome", jsonText(nameOf(attempt.outcome))},
          {"judge", jsonText(nameOf(attempt.judge))},
          {"verdicts", arrayOf(attempt.verdicts, [](bool yes) { return jsonText(yes ? "yes" : "no"); })},
          {"ticks", whole(attempt.rows.size())},
          {"lost_ticks", whole(attempt.lost_ticks)},
          {"start_ns", whole(attempt.start_ns)},
          {"end_ns", whole(attempt.end_ns)},
          {"confirmed_at_ns", whole(attempt.confirmed_at_ns)},
          {"plant", jsonText(namesIn(attempt.plants))},
          {"driver", jsonText(namesIn(attempt.drivers))},
          {"faults", namesArray(attempt.faults)},
          {"invalid", namesArray(attempt.invalid)},
          {"last_q_m", real(attempt.last_q_m)},
          {"after_abort",
           attempt.outcome == Outcome::Aborted ? aftermathJson(attempt.after_abort) : QJsonValue()},
          {"task", jsonText(attempt.task)},
          {"scene", jsonText(attempt.scene)},
          {"notes", arrayOf(attempt.notes, jsonText)},
          {"excluded", attempt.exclusion ? jsonText(*attempt.exclusion) : QJsonValue()}};
}

QJsonObject jsonOf(const Declaration& d) {
  return {{"name", jsonText(d.name)},         {"type", jsonText(nameOf(d.type))},
          {"unit", jsonText(d.unit)},         {"frame", jsonText(d.frame)},
          {"clock", jsonText(d.clock)},       {"meaning", jsonText(d.meaning)},
          {"limiting", jsonText(d.limiting)}, {"description", jsonText(d.description)}};
}

QJsonObject jsonOf(const Fingerprints& f) {
  return {{"id", whole(f.id)},
          {"robot", jsonText(f.robot_name)},
          {"revision", jsonText(f.revision)},
          {"urdf_sha256", jsonText(f.urdf)},
          {"meshes_sha256", jsonText(f.meshes)},
          {"profile_sha256", jsonText(f.profile)},
          {"calibration_sha256", jsonText(f.calibration)},
          {"tare_sha256", jsonText(f.tare)}};
}

QJsonObject jsonOf(const Session& session) {
  QJsonObject reasons;
  for (const Reason reason : allValues<Reason>()) {
    const ReasonCount& count = session.count(reason);
    if (count.ticks == 0) continue;
    reasons[jsonText(nameOf(reason)).toString()] =
        QJsonObject{{"entries", whole(count.entries)}, {"ticks", whole(count.ticks)}};
  }
  return {
      {"path", jsonText(session.path())},
      {"being_written", session.beingWritten()},
      {"ticks", whole(session.rows().size())},
      {"joints", arrayOf(session.joints(), [](const DrivenJoint& joint) { return jsonText(joint.name); })},
      {"runs", arrayOf(session.runs(), runJson)},
      {"configurations",
       arrayOf(session.configurations(), [](const Fingerprints& each) { return jsonOf(each); })},
      {"reasons", reasons},
      {"cameras", arrayOf(session.cameras(), cameraJson)},
      {"gaps", arrayOf(session.gaps(), gapJson)},
      {"damage", arrayOf(session.damage(), jsonText)}};
}

std::string utcText(Nanos utc_ns) {
  return QDateTime::fromMSecsSinceEpoch(utc_ns / kMillisecond, QTimeZone::utc())
      .toString(Qt::ISODateWithMs)
      .toStdString();
}

}  // namespace reins
