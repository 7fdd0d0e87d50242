#include "core/model/urdf.h"

#include <filesystem>

#include "core/model/mesh_path.h"
#include "core/model/urdf_parts.h"
#include "core/model/xacro.h"

namespace reins {
namespace {

MeshFinder finderFrom(const std::string& folder) {
  return [folder](const std::string& mesh_name) { return findMeshFile(mesh_name, folder); };
}

Result<Robot> robotFrom(UrdfSource& source, std::string text, const std::string& name,
                        const MeshFinder& find_mesh) {
  auto links = readLinks(source, find_mesh);
  auto joints = readJoints(source);
  Robot robot = assembleTree(source, std::move(links), std::move(joints));
  if (source.error()) return Failure(*source.error());
  robot.name = source.robot().attribute("name").as_string("robot");
  robot.warnings = source.warnings();
  robot.source_name = name;
  robot.urdf_text = std::move(text);
  return robot;
}

}  // namespace

Result<Robot> parseUrdf(std::string text, const std::string& name, const MeshFinder& find_mesh) {
  if (text.size() > kMaxUrdfBytes) {
    return badInput(name + ": a URDF may have at most " + std::to_string(kMaxUrdfBytes / kMebibyte) + " MiB");
  }
  UrdfSource source(text, name);
  return robotFrom(source, std::move(text), name, find_mesh);
}

Result<Robot> parseUrdf(std::string text, const std::string& name, const std::string& folder) {
  return parseUrdf(std::move(text), name, finderFrom(folder));
}

Result<Robot> readUrdf(const std::string& path) {
  REINS_ASSIGN(std::string text, readTextFile(path, kMaxUrdfBytes));
  const MeshFinder find_mesh = finderFrom(std::filesystem::path(path).parent_path().string());
  UrdfSource source(text, path);
  auto robot = robotFrom(source, std::move(text), path, find_mesh);
  if (!source.xacroLine()) return robot;

  auto expanded = expandXacro(path);
  if (!expanded) return badInputAt(path, *source.xacroLine(), expanded.error().message);
  return parseUrdf(std::move(*expanded), path + " (after xacro)", find_mesh);
}

}  // namespace reins
