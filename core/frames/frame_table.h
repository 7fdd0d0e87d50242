#pragma once

#include <string>

#include "core/frames/frame_tree.h"

namespace reins {

inline constexpr std::size_t kMaxTableFrames = 10'000;

/// A tree with all the samples of a table of `stamp_ms, parent, child, x, y, z, qx, qy, qz, qw`, in any
/// order. A row without a stamp is a static edge. An optional column `clock` must name the same clock
/// throughout.
Result<FrameTree> readFrameTable(const std::string& path, Nanos max_gap_ns);

}  // namespace reins
