#pragma once

#include <string>

#include "core/frames/frame_tree.h"

namespace reins {

/// One line for each frame, indented under its parent, with its latest pose and its edge's samples.
std::string describeFrames(const FrameTree& tree);

/// The same as a Graphviz graph. Static edges are solid and dynamic ones dashed.
std::string framesAsDot(const FrameTree& tree);

}  // namespace reins
