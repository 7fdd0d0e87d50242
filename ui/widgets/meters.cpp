#include "ui/widgets/meters.h"

#include <QtMath>

#include "core/kinematics/arm.h"
#include "core/profile/joint_ranges.h"
#include "ui/widgets/wording.h"

namespace reins {
namespace {

constexpr double kLimitAt = 0.8;  // Leaves room to show by how much a limit was passed.
constexpr double kNearShare = 0.05;
constexpr int kTallColumnPx = 900;

std::optional<int> levelOf(double share) {
  if (!std::isfinite(share)) return std::nullopt;
  return qRound(1000 * std::clamp(share, 0.0, 1.0));
}

Meter limitMeter(const QString& name, const QString& text, double share_of_limit, Tone tone) {
  return {name, {text, tone}, levelOf(kLimitAt * share_of_limit), levelOf(kLimitAt)};
}

Meter ageMeter(const QString& name, std::optional<Nanos> age_ns, Nanos limit_ns) {
  if (!age_ns) return limitMeter(name, unknownText(), kUnknown, Tone::Stale);
  const double age_ms = toMilliseconds(*age_ns);
  const QString age = *age_ns < kSecond ? quantityText(age_ms, 0, "") : ageText(age_ns);
  return limitMeter(name, age + "/" + ageText(limit_ns), age_ms / toMilliseconds(limit_ns),
                    *age_ns > limit_ns ? Tone::Stale : Tone::Text);
}

void paintBar(QPainter& painter, const QRectF& track, const Meter& meter) {
  const Theme& colours = theme();
  const auto x = [&](int level) { return track.left() + track.width() * level / 1000; };
  const QColor ink = colours[meter.value.tone == Tone::Text ? Tone::Quiet : meter.value.tone];
  painter.fillRect(track, colours.line);
  if (!meter.level) {
    painter.fillRect(track, QBrush(colours[Tone::Stale], Qt::BDiagPattern));
  } else if (meter.is_position) {
    drawBox(painter, QRectF(x(*meter.level) - 2, track.top() - 3, 4, track.height() + 6),
            colours[meter.value.tone], {}, 1);
  } else {
    painter.fillRect(QRectF(track.topLeft(), QPointF(x(*meter.level), track.bottom())), ink);
  }
  if (meter.limit) {
    painter.fillRect(QRectF(std::round(x(*meter.limit)) - 1, track.top() - 3, 2, track.height() + 6),
                     colours[Tone::Text]);
  }
}

QString jointText(const Joint& joint, double q) {
  if (joint.turns()) return quantityText(qRadiansToDegrees(q), 1, "") + (std::isnan(q) ? "" : "°");
  return quantityText(1000 * q, std::abs(q) < 0.1 ? 1 : 0, "mm");
}

}  // namespace

MeterPanel::MeterPanel(const QString& heading, std::size_t rows, int row_height, int name_width,
                       int value_width)
    : Readout(heading),
      rows_(static_cast<int>(rows)),
      least_row_height_(row_height),
      row_height_(row_height),
      name_width_(name_width),
      value_width_(value_width) {
  paintAtMostEvery(40);
  setFixedHeight(kCardTrim + rows_ * row_height);
}

MeterPanel* MeterPanel::onlyIfTall() {
  only_if_tall_ = true;
  return this;
}

void MeterPanel::fitColumn(int height_px) {
  if (only_if_tall_) setVisible(height_px >= kTallColumnPx);
  row_height_ = std::max(least_row_height_, height_px >= kTallColumnPx ? 28 : height_px >= 760 ? 22 : 0);
  setFixedHeight(kCardTrim + rows_ * row_height_);
}

void MeterPanel::paint(QPainter& painter, const MeterSet& set) const {
  const QRect room = drawCard(painter, rect(), accessibleName(), set.remark.text, set.remark.tone);
  QRect row = rowOf(room, 0, row_height_);
  const double thickness = row_height_ > 2 * kGrid ? 8 : 4;
  for (const Meter& meter : set.meters) {
    drawLine(painter, QRect(row.topLeft(), QSize(name_width_ - 4, row_height_)), meter.name,
             textFont(TypeSize::Small), theme()[Tone::Text]);
    drawLine(painter, row, meter.value.text, digitFont(TypeSize::Small), theme()[meter.value.tone],
             Qt::AlignRight);
    paintBar(painter,
             QRectF(row.left() + name_width_, row.top() + (row_height_ - thickness) / 2,
                    row.width() - name_width_ - value_width_, thickness),
             meter);
    row.translate(0, row_height_);
  }
}

QString MeterPanel::spoken(const MeterSet& set) const {
  QStringList parts;
  for (const Meter& meter : set.meters) parts << meter.name + ": " + meter.value.text;
  return parts.join('\n');
}

LimitMeters::LimitMeters(const LinkSetup& profile)
    : MeterPanel(tr("Limits"), 3, 20, 8 * kGrid, 12 * kGrid), limits_(profile.gate) {}

MeterSet LimitMeters::summarise(const Moment& moment) const {
  const Tick& tick = moment.tick();
  const double force_n = moment.isFresh() ? tick.observation.force_n : kUnknown;
  const double share = force_n / limits_.max_force_n;
  const Tone tone = std::isnan(share) ? Tone::Stale
                    : share > 1       ? Tone::Fault
                    : share > 0.8     ? Tone::Limiting
                                      : Tone::Text;
  QString text = quantityText(force_n, 1, "");
  if (std::isfinite(force_n)) text += "/" + quantityText(limits_.max_force_n, 1, "N");

  Phrase remark{.tone = tone == Tone::Text ? Tone::Quiet : tone};
  if (const auto source = tick.observation.state.force_source) {
    remark.text = std::array{tr("force from a sensor"), tr("force is simulated"),
                             tr("force is estimated")}[indexOf(*source)];
  }
  if (tick.observation.state.force_blind) remark = {tr("force blind along the arm"), Tone::Stale};
  if (tone == Tone::Limiting) remark = {tr("force near its limit"), tone};
  if (tone == Tone::Fault) remark = {tr("force over its limit"), tone};
  if (tone == Tone::Stale) remark.text = tr("force unknown");
  return {
      remark,
      {limitMeter(tr("Force"), text, share, tone),
       ageMeter(tr("Input age"), moment.ageOf(tick.intent.stamp_ns), limits_.max_input_age_ns),
       ageMeter(tr("State age"), moment.ageOf(tick.observation.state.stamp_ns), limits_.max_state_age_ns)}};
}

JointMeters::JointMeters(const Profile& profile)
    : MeterPanel(tr("Joints"), profile.drivenJoints().size() + 1, 2 * kGrid, 13 * kGrid, 8 * kGrid) {
  paintAtMostEvery(90);
  const Robot robot = robotWithCalibratedRanges(profile);
  for (const std::size_t joint : profile.drivenJoints()) joints_.push_back(robot.joints[joint]);
  arm_joints_ = joints_.size() - (profile.gripper ? 1 : 0);
}

MeterSet JointMeters::summarise(const Moment& moment) const {
  const Tick& tick = moment.tick();
  MeterSet set;
  QString blocker;
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const Joint& joint = joints_[i];
    const double q = tick.observation.state.position[i];
    const double range = joint.limits.upper - joint.limits.lower;
    const bool bounded = std::isfinite(range) && range > 0;
    const double share = bounded ? (q - joint.limits.lower) / range : 0.5 + std::remainder(q / (2 * M_PI), 1);
    const bool near = i < arm_joints_ && bounded && std::min(share, 1 - share) < kNearShare;
    const QString text = jointText(joint, q);
    if (near) set.remark = {tr("%1 near its limit").arg(qString(joint.name)), Tone::Limiting};
    const bool blocks = Wording::isBlocked(tick) && tick.limited_by.view() == joint.name;
    if (blocks) blocker = qString(joint.name);
    const Tone tone = !moment.isFresh() ? Tone::Stale : near || blocks ? Tone::Limiting : Tone::Text;
    set.meters.push_back({qString(joint.name), {text, tone}, levelOf(share), {}, true});
  }
  const double nearness = moment.isFresh() ? tick.singularity_nearness : kUnknown;
  const Tone tone = std::isnan(nearness) ? Tone::Stale : nearness > 0.5 ? Tone::Limiting : Tone::Text;
  set.meters.push_back({tr("Singularity"), {quantityText(100 * nearness, 0, "%"), tone}, levelOf(nearness)});
  if (tone == Tone::Limiting) set.remark = {tr("near a singularity"), tone};
  if (!blocker.isEmpty()) set.remark = {tr("blocked by %1").arg(blocker), Tone::Limiting};
  if (!moment.isFresh()) {
    const auto age_ns = moment.ageOf(tick.observation.state.stamp_ns);
    set.remark = {age_ns ? tr("as of %1 ago").arg(ageText(age_ns)) : unknownText(), Tone::Stale};
  }
  return set;
}

ToolMeters::ToolMeters(const DriveSetup& profile) : MeterPanel(tr("Tool"), 3, 20, 3 * kGrid, 10 * kGrid) {
  const double reach_m = Arm::make(*profile.robot, profile.tip, profile.X_LT)
                             .map([](const Arm& arm) { return arm.reach(); })
                             .value_or(1);
  const Vec3 corner_m{reach_m, reach_m, reach_m};
  range_ = profile.jog.workspace.value_or(Workspace{-corner_m, corner_m});
}

MeterSet ToolMeters::summarise(const Moment& moment) const {
  const Vec3 p_W = moment.isFresh() ? moment.tick().observation.X_WT.position : kUnknownVec3;
  MeterSet set{{tr("in the world frame"), Tone::Quiet}};
  for (int axis = 0; axis < 3; ++axis) {
    const double share = (p_W[axis] - range_.lower_m[axis]) / (range_.upper_m[axis] - range_.lower_m[axis]);
    set.meters.push_back({QString("XYZ").at(axis),
                          {quantityText(1000 * p_W[axis], 1, "mm"), isFinite(p_W) ? Tone::Text : Tone::Stale},
                          levelOf(share),
                          {},
                          true});
  }
  return set;
}

}  // namespace reins
