#pragma once

// The steps of the URDF reader. Private to core/model.

#include <map>
#include <string>
#include <vector>

#include "core/model/urdf.h"
#include "core/model/urdf_source.h"

namespace reins {

std::vector<Link> readLinks(UrdfSource& source, const MeshFinder& find_mesh);

/// A joint that still refers to others by name.
struct NamedJoint {
  Joint joint;
  std::string parent;
  std::string child;
  std::string leader;
  std::size_t mimic_line = 0;
};

std::vector<NamedJoint> readJoints(UrdfSource& source);

/// Checks that the parts form one tree, and orders them as Robot promises.
Robot assembleTree(UrdfSource& source, std::vector<Link> links, std::vector<NamedJoint> joints);

}  // namespace reins
