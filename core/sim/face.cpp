#include "core/sim/face.h"

#include "core/sim/reins_face.h"

namespace reins {

std::unique_ptr<Face> makeFace(const Profile& profile) { return std::make_unique<ReinsFace>(profile); }

}  // namespace reins
