#include "core/scene/scene_report.h"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "core/base/rotations.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace reins {
namespace {

constexpr std::string_view kReportTag = "scene1";  // With the format's version.
constexpr std::size_t kLongestReport = 4096;
constexpr std::size_t kSlideValues = 2;
constexpr std::size_t kBodyValues = 13;

using Words = std::span<const std::string_view>;

std::optional<std::array<double, kBodyValues>> numbersIn(Words texts) {
  std::array<double, kBodyValues> numbers{};
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const auto number = parseFinite(texts[i]);
    if (!number) return std::nullopt;
    numbers.at(i) = *number;
  }
  return numbers;
}

}  // namespace

std::string formatSceneReport(const Scene& scene, const SceneState& state) {
  std::string line = fmt::format("{} {}", kReportTag, state.stamp_ns.value());
  for (const Body& body : scene.bodies) {
    const auto& [X_WB, v, contact] = scene.stateOf(body, state);
    if (!contact) continue;
    const auto& [p, q] = X_WB;
    const std::array pose_and_twist{p.x,         p.y,         p.z,        q.x,        q.y,
                                    q.z,         q.w,         v.linear.x, v.linear.y, v.linear.z,
                                    v.angular.x, v.angular.y, v.angular.z};
    line += body.isTracked() ? fmt::format(" body {} {} {:.7f}", body.name, nameOf(*contact),
                                           fmt::join(pose_and_twist, " "))
                             : fmt::format(" slide {} {} {:.7f} {:.7f}", body.name, nameOf(*contact),
                                           state.slide.q_m, state.slide.v_mps);
  }
  return line + " end\n";
}

void SceneReportReader::receive(std::string_view text) {
  for (const char c : text) {
    if (c != '\n') {
      if (partial_.size() < kLongestReport) partial_ += c;
      continue;
    }
    if (const auto state = parse(partial_)) latest_ = *state;
    partial_.clear();
  }
}

std::optional<SceneState> SceneReportReader::parse(std::string_view line) const {
  const std::vector<std::string_view> all = words(line);
  if (all.size() < 3 || all.front() != kReportTag || all.back() != "end") return std::nullopt;
  SceneState state{.stamp_ns = parseNanos(all[1], 1)};
  if (state.stamp_ns.value_or(-1) < 0) return std::nullopt;
  for (Words rest = Words(all).subspan(2, all.size() - 3); !rest.empty();) {
    const bool slide = rest[0] == "slide";
    const std::size_t count = slide ? kSlideValues : kBodyValues;
    if ((!slide && rest[0] != "body") || rest.size() < 3 + count) return std::nullopt;
    const auto contact = fromName<Contact>(rest[2]);
    const auto numbers = numbersIn(rest.subspan(3, count));
    if (!contact || !numbers) return std::nullopt;
    const auto& n = *numbers;
    if (slide) {
      state.slide = {n[0], n[1], contact};
    } else if (const auto found = std::ranges::find(tracked_, rest[1]); found != tracked_.end()) {
      const Quat R_WB{n[3], n[4], n[5], n[6]};
      if (!normalised(R_WB)) return std::nullopt;
      state.tracked.at(found - tracked_.begin()) = {
          {{n[0], n[1], n[2]}, R_WB}, {{n[7], n[8], n[9]}, {n[10], n[11], n[12]}}, contact};
    }
    rest = rest.subspan(3 + count);
  }
  return state;
}

SceneState SceneReportReader::combinedWith(const SceneState& from_arm, std::optional<Nanos> oldest_ns) const {
  if (!latest_.stamp_ns) return from_arm;
  SceneState scene = latest_.stamp_ns >= oldest_ns ? latest_ : SceneState{latest_.stamp_ns};
  scene.ball = from_arm.ball;
  return scene;
}

}  // namespace reins
