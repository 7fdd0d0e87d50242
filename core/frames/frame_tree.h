#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/base/clock.h"
#include "core/base/enums.h"
#include "core/base/geometry.h"
#include "core/base/result.h"

namespace reins {

/// Frames are numbered from 0 in the order in which they were first named.
using FrameId = std::uint32_t;

enum class FrameFault {
  None,
  UnknownFrame,
  Unconnected,
  InvalidPose,
  NotDynamic,
  OtherClock,
  OutOfOrder,
  NoData,
  BeforeHistory,
  AfterHistory,
  Gap,
};
constexpr auto namesOf(FrameFault) {
  return nameList("none", "unknown_frame", "unconnected", "invalid_pose", "not_dynamic", "other_clock",
                  "out_of_order", "no_data", "before_history", "after_history", "gap");
}

/// A pose, or why there is none. FrameTree::explain puts it in words.
struct FrameLookup {
  Pose pose = kUnknownPose;
  FrameFault fault = FrameFault::None;
  FrameId edge = 0;  // The child of the edge at fault.

  explicit operator bool() const { return fault == FrameFault::None; }
};

struct FrameTreeLimits {
  std::size_t history = 1024;             // Samples kept for each dynamic edge.
  Nanos max_gap_ns = 250 * kMillisecond;  // The longest time between samples that is interpolated.
  ClockId clock = kClockA;
};

/// A frame and the edge to its parent, for a view.
struct FrameInfo {
  std::string_view name;
  std::optional<FrameId> parent;
  bool dynamic = false;
  Pose X_PF = kUnknownPose;  // The latest.
  std::size_t samples = 0;
  Nanos oldest_ns = 0;  // Both only with samples. The edge's age is now minus newest_ns.
  Nanos newest_ns = 0;
  double rate_hz = kUnknown;  // Over the latest samples.
};

/// Poses of named frames over time. Each frame has at most one parent. One for each thread.
/// Adding edges allocates; set(), lookup(), latest() and info() do not.
class FrameTree {
 public:
  explicit FrameTree(const FrameTreeLimits& limits = {}) : limits_(limits) {}

  /// Each returns the child, and refuses a cycle, a second parent or an invalid pose. X_PF is the child
  /// in the parent. `history` replaces the tree's own for this edge.
  Result<FrameId> addStatic(std::string_view parent, std::string_view child, const Pose& X_PF);
  Result<FrameId> addDynamic(std::string_view parent, std::string_view child,
                             std::optional<std::size_t> history = {});
  /// Names a frame without giving it a parent. A frame that exists keeps its id.
  FrameId addFrame(std::string_view name);

  std::optional<FrameId> find(std::string_view name) const;
  /// Like find, with a message that lists the frames.
  Result<FrameId> require(std::string_view name) const;
  std::size_t size() const { return frames_.size(); }
  FrameInfo info(FrameId frame) const;

  /// Adds a sample to a dynamic edge. One with the newest sample's stamp replaces it; an older is refused.
  FrameFault set(FrameId child, Stamp stamp, const Pose& X_PF);
  /// Forgets all samples, as after a reset of the scene.
  void clearHistory();

  /// X_TS, the pose of `source` in `target`, interpolated and never extrapolated.
  FrameLookup lookup(FrameId target, FrameId source, Stamp stamp) const;
  /// The same from each edge's newest sample, whatever its age: for drawing, not for deciding.
  FrameLookup latest(FrameId target, FrameId source) const;

  /// By name, with any fault in words.
  Result<Pose> lookup(std::string_view target, std::string_view source, Stamp stamp) const;
  std::string explain(const FrameLookup& failure, FrameId target, FrameId source, Stamp stamp) const;

 private:
  static constexpr FrameId kNoParent = ~FrameId{0};

  /// The turn to the next sample is kept with it, so that a lookup needs no inverse trigonometry.
  struct Sample {
    Nanos ns = 0;
    Pose X_PF;
    Quat ahead;  // A quarter of the great circle on from X_PF's rotation, towards the next sample's.
    double arc_rad = 0;
  };

  struct Frame {
    FrameId parent = kNoParent;
    std::uint32_t depth = 0;
    Pose X_PF;                 // Of a static edge.
    std::vector<Sample> ring;  // Empty for a static edge.
    std::size_t first = 0;
    std::size_t count = 0;
    std::string name;
    std::vector<FrameId> children;

    std::size_t slot(std::size_t i) const { return first + i - (first + i < ring.size() ? 0 : ring.size()); }
    const Sample& sample(std::size_t i) const { return ring[slot(i)]; }
    std::size_t sampleAtOrBefore(Nanos ns) const;
  };

  struct NameHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  Result<FrameId> connect(std::string_view parent, std::string_view child);
  FrameFault poseAt(const Frame& frame, Nanos ns, Pose& X_PF) const;
  template <class EdgePose>
  FrameLookup compose(FrameId target, FrameId source, EdgePose edge_pose) const;

  FrameTreeLimits limits_;
  std::vector<Frame> frames_;
  std::unordered_map<std::string, FrameId, NameHash, std::equal_to<>> ids_;
};

/// Words for FrameFault::InvalidPose.
std::string explainInvalidPose(std::string_view frame, const Pose& pose);

}  // namespace reins
