#pragma once

#include <vector>

#include "core/model/mesh.h"

namespace reins {

/// A mesh's vertices, each once.
std::vector<Vec3> cornersOf(const std::vector<MeshPart>& parts);

/// Cuts a mesh into 16 pieces, always across its longest side, and returns the corners of each. The hulls of
/// the pieces cover the surface, and leave open a fork or bracket that the hull of the whole would fill.
std::vector<std::vector<Vec3>> cornersOfPieces(const std::vector<MeshPart>& parts);

}  // namespace reins
