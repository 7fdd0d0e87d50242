#include "ui/scene/annotations.h"

#include <algorithm>

#include "ui/theme/painting.h"

namespace reins {

void Annotations::addKeyAxes(std::span<const double> q, const Wording& wording, bool both_ways) {
  picture_.addAxes({}, 0.2 * stage_.radius());
  const auto X_WT = stage_.poseOf("tool", q);
  if (!X_WT) return;
  const double length_m = (both_ways ? 0.35 : 0.18) * stage_.radius();
  const auto X_WC = stage_.poseOf(stage_.profile().motion.command_frame, q);
  if (!X_WC) return picture_.addAxes(*X_WT, length_m, {"X", "Y", "Z"});
  const auto keys = [&](Key (*key_of)(Axis), const QString& sign) {
    const auto label = [&](Axis axis) {
      return wording.key(key_of(axis)) + (both_ways ? "  " + sign + qString(nameOf(axis)).toUpper() : "");
    };
    return std::array{label(Axis::X), label(Axis::Y), label(Axis::Z)};
  };
  const Pose at_tool{X_WT->position, X_WC->rotation};
  picture_.addAxes(at_tool, length_m, keys(plusKey, "+"));
  if (both_ways) picture_.addAxes(at_tool, -length_m, keys(minusKey, "−"));
}

void Annotations::addAllAxes(std::span<const double> q) {
  const double length_m = 0.08 * stage_.radius();
  for (const Pose& X_WL : stage_.linkPoses(q)) picture_.addAxes(X_WL, length_m);
  std::vector<std::string> names{"rail"};
  for (const NamedFrame& frame : stage_.profile().frames) names.push_back(frame.name);
  for (const std::string& name : names) {
    if (const auto X_WF = stage_.poseOf(name, q)) picture_.addAxes(*X_WF, length_m, {"", "", qString(name)});
  }
}

void Annotations::addArrows(const Tick& tick) {
  const Profile& profile = stage_.profile();
  const Observation& seen = tick.observation;
  // An arrow is `full_m` long at the profile's speed or force limit.
  const auto arrow = [&](const Vec3& share_W, double full_m, Line line) {
    const double share = norm(share_W);
    if (!(share > 0.05)) return;
    line.points_W = {seen.X_WT.position, seen.X_WT.position + full_m * std::min(1.0, 1.5 / share) * share_W};
    line.arrow = true;
    picture_.lines.push_back(std::move(line));
  };
  const double per_speed = 1 / profile.motion.linear_mps, length_m = 0.45 * stage_.radius();
  arrow(per_speed * (seen.X_WT.rotation * tick.action.jog.v_WT_T.linear), length_m,
        {.colour = theme()[Tone::Intent], .width_px = 5, .style = Qt::DotLine, .label = tr("sent")});
  arrow(per_speed * seen.v_WT_W.linear, length_m,
        {.colour = theme()[Tone::Text], .width_px = 2, .label = tr("observed")});
  const double share = seen.force_n / profile.gate.max_force_n;
  arrow(1 / profile.gate.max_force_n * (seen.X_WT.rotation * seen.state.wrench_T.force), length_m,
        {.colour = theme()[share > 1     ? Tone::Fault
                           : share > 0.8 ? Tone::Limiting
                                         : Tone::Quiet],
         .width_px = 3,
         .label = quantityText(seen.force_n, 1, "N")});
}

void Annotations::addWorkspace() {
  const auto& workspace = stage_.profile().jog.workspace;
  if (!workspace) return;
  for (int axis = 0; axis < 3; ++axis) {
    for (unsigned edge = 0; edge < 4; ++edge) {
      Vec3 from = workspace->lower_m;
      if ((edge & 1U) != 0) from[(axis + 1) % 3] = workspace->upper_m[(axis + 1) % 3];
      if ((edge & 2U) != 0) from[(axis + 2) % 3] = workspace->upper_m[(axis + 2) % 3];
      Vec3 to = from;
      to[axis] = workspace->upper_m[axis];
      picture_.lines.push_back({{from, to}, theme().tint(Tone::Limiting, 0.6F), 1});
    }
  }
}

void Annotations::addBlocker(const Tick& tick) {
  if (!Wording::isBlocked(tick)) return;
  const std::string_view name = tick.limited_by.view();
  const std::span<const double> q = tick.observation.state.position;
  if (tick.limit == Limit::Workspace) return outlineWorkspaceSide(name);
  if (tick.limit == Limit::SelfCollision) {
    for (const QString& link : qString(name).split(" and ")) {
      if (const auto index = stage_.profile().robot->findLink(link.toStdString()))
        highlightLink(*index, q, Tone::Limiting);
    }
  } else if (tick.limit != Limit::Obstacle) {
    highlightJoint(name, q, Tone::Limiting);
  } else if (name != "table" || !stage_.profile().jog.table) {
    highlightBody(name, tick.observation.scene, Tone::Limiting);
  } else {
    outlineFloor(tick.observation.X_WT.position, 0.3 * stage_.radius(), Tone::Limiting, tr("Floor"));
  }
}

// Of two surfaces in one place the renderer keeps the first, so a highlight goes to the front of the list.
void Annotations::highlightLink(std::size_t link, std::span<const double> q, Tone tone) {
  const std::vector<Pose> X_WL = stage_.linkPoses(q);
  if (X_WL.empty()) return;
  for (const Solid& solid : stage_.figure().links[link]) {
    picture_.solids.insert(picture_.solids.begin(),
                           {solid.surface, X_WL[link] * solid.X_WS, colourOf(theme()[tone]), solid.scale});
  }
}

void Annotations::highlightJoint(std::string_view name, std::span<const double> q, Tone tone) {
  const Robot& robot = *stage_.profile().robot;
  const std::optional<std::size_t> joint = robot.findJoint(name);
  const std::vector<Pose> X_WL = stage_.linkPoses(q);
  if (!joint || X_WL.empty()) return;
  const std::size_t link = robot.joints[*joint].child;
  highlightLink(link, q, tone);
  addLabel(X_WL[link].position, qString(name), tone);
}

void Annotations::highlightBody(std::string_view name, const SceneState& seen, Tone tone) {
  const Body* body = stage_.scene().find(name);
  if (body == nullptr) return;
  const Pose X_WB = stage_.scene().stateOf(*body, seen).X_WB;
  for (const BodyPart& part : body->parts) {
    Solid solid = solidOf(part.shape, X_WB);
    solid.colour = colourOf(theme()[tone]);
    picture_.solids.insert(picture_.solids.begin(), solid);
  }
  addLabel(X_WB * body->parts.front().shape.X_LS.position, qString(name), tone);
}

void Annotations::outlineFloor(const Vec3& around_W, double half_edge_m, Tone tone, const QString& label) {
  const std::optional<TableTop>& floor = stage_.profile().jog.table;
  if (!floor) return;
  Line line{.colour = theme()[tone], .width_px = 3, .label = label};
  for (const auto& [x, y] : {std::pair{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}})
    line.points_W.push_back({around_W.x + x * half_edge_m, around_W.y + y * half_edge_m, floor->height_m});
  picture_.lines.push_back(std::move(line));
}

/// A side is named as "lower x".
void Annotations::outlineWorkspaceSide(std::string_view side) {
  const auto& workspace = stage_.profile().jog.workspace;
  if (!workspace || side.empty()) return;
  addWorkspace();
  const int axis = std::clamp(side.back() - 'x', 0, 2);
  const auto bound = [&](bool upper, int along) {
    return (upper ? workspace->upper_m : workspace->lower_m)[along];
  };
  Line line{.colour = theme()[Tone::Limiting], .width_px = 3, .label = qString(side)};
  for (const auto& [first, second] :
       {std::pair{false, false}, {true, false}, {true, true}, {false, true}, {false, false}}) {
    Vec3& corner = line.points_W.emplace_back();
    corner[axis] = bound(side.starts_with("upper"), axis);
    corner[(axis + 1) % 3] = bound(first, (axis + 1) % 3);
    corner[(axis + 2) % 3] = bound(second, (axis + 2) % 3);
  }
  picture_.lines.push_back(std::move(line));
}

void Annotations::addLabel(const Vec3& at_W, const QString& text, Tone tone) {
  picture_.lines.push_back({.points_W = {at_W, at_W + Vec3{0, 0, 0.25 * stage_.radius()}},
                            .colour = theme()[tone],
                            .width_px = 1,
                            .label = text});
}

}  // namespace reins
