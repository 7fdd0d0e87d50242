#pragma once

// The scene's own channel, for what an arm's protocol cannot carry: a line of text for each observation.
// docs/scenes.md describes it.

#include "core/scene/scene.h"

namespace reins {

/// With its newline. The state must have a stamp.
std::string formatSceneReport(const Scene& scene, const SceneState& state);

/// Keeps the latest report. A damaged line is dropped, and a body that this scene lacks is passed over.
class SceneReportReader {
 public:
  explicit SceneReportReader(const Scene& scene) : tracked_(scene.trackedBodies()) {}

  void receive(std::string_view text);
  void forget() { latest_ = {}; }

  /// What is known of the scene, given what came with the arm's state. A report from before `oldest_ns`
  /// shows nothing.
  SceneState combinedWith(const SceneState& from_arm, std::optional<Nanos> oldest_ns) const;

 private:
  std::optional<SceneState> parse(std::string_view line) const;

  std::vector<std::string> tracked_;
  std::string partial_;
  SceneState latest_;
};

}  // namespace reins
