#include "core/model/mesh.h"

#include <filesystem>

#include "core/model/mesh_path.h"
#include "core/model/urdf.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

// Each holds the triangle (0 0 1), (2 0 1), (0 3 1), in metres.
constexpr const char* kStl =
    "solid t\nfacet normal 0 0 0\nouter loop\nvertex 0 0 1\nvertex 2 0 1\nvertex 0 3 "
    "1\nendloop\nendfacet\nendsolid t\n";
constexpr const char* kObj = "v 0 0 1\nv 2 0 1\nv 0 3 1\nf 1 2 3\n";
constexpr const char* kDae =
    "<?xml version='1.0'?><COLLADA version='1.4.1'><asset><unit meter='0.01'/><up_axis>Z_UP</up_axis></asset>"
    "<library_geometries><geometry id='g'><mesh><source id='s'><float_array id='f' count='9'>0 0 0 200 0 0 0 "
    "300 0"
    "</float_array><technique_common><accessor source='#f' count='3' stride='3'><param name='X' "
    "type='float'/>"
    "<param name='Y' type='float'/><param name='Z' type='float'/></accessor></technique_common></source>"
    "<vertices id='v'><input semantic='POSITION' source='#s'/></vertices><triangles count='1'>"
    "<input semantic='VERTEX' source='#v' offset='0'/><p>0 1 "
    "2</p></triangles></mesh></geometry></library_geometries>"
    "<library_visual_scenes><visual_scene id='w'><node id='n'><translate>0 0 "
    "100</translate><instance_geometry url='#g'/>"
    "</node></visual_scene></library_visual_scenes><scene><instance_visual_scene "
    "url='#w'/></scene></COLLADA>";

std::string binaryStl() {
  const std::array<float, 12> facet{0, 0, 1, 0, 0, 1, 2, 0, 1, 0, 3, 1};
  std::string bytes = "solid, as some programs begin a binary file too";
  bytes.resize(80);
  bytes.append("\1\0\0\0", 4).append(reinterpret_cast<const char*>(facet.data()), sizeof facet);
  return bytes.append(2, '\0');
}

}  // namespace

class MeshTest : public QObject {
  Q_OBJECT
 private slots:
  void readsEachFormatInMetresWithItsOwnAxes() {
    for (const std::string& path : {scratch_.write("a.stl", kStl), scratch_.write("b.STL", binaryStl()),
                                    scratch_.write("c.obj", kObj), scratch_.write("d.dae", kDae)}) {
      const auto parts = readMesh(path, {1, 2, 1});
      CHECK_OK(parts);
      const auto& vertices = parts->at(0).vertices;
      QCOMPARE(vertices.size(), 3U);
      CHECK_NEAR(vertices[1].position_m[0], 2, 1e-6);
      CHECK_NEAR(vertices[2].position_m[1], 6, 1e-6);
      CHECK_NEAR(vertices[2].position_m[2], 1, 1e-6);
      CHECK_NEAR(vertices[0].normal[2], 1, 1e-6);
    }
  }

  void keepsAMirroredMeshFacingOutwards() {
    const auto parts = readMesh(scratch_.write("a.stl", kStl), {-1, 1, 1});
    CHECK_OK(parts);
    CHECK_NEAR(parts->at(0).vertices[0].normal[2], 1, 1e-6);
  }

  void findsMeshesByEachKindOfName() {
    for (const char* folder : {"src/arm/urdf", "src/arm/meshes", "src/hand", "opt/share/tool"}) {
      std::filesystem::create_directories(scratch_.path(folder));
    }
    const auto file = [&](const char* name) {
      return std::filesystem::canonical(scratch_.write(name, kStl)).string();
    };
    const std::string own = file("src/arm/meshes/link.STL");
    const std::string beside = file("src/hand/palm.stl");
    const std::string installed = file("opt/share/tool/tip.stl");
    qputenv("AMENT_PREFIX_PATH", scratch_.path("opt").c_str());
    const auto find = [&](const std::string& name) {
      return findMeshFile(name, scratch_.path("src/arm/urdf"));
    };
    const std::string scheme = std::string(":/") + "/";
    CHECK_TEXT(find("../meshes/link.STL"), own);
    CHECK_TEXT(find("..\\meshes\\link.stl"), own);
    CHECK_TEXT(find(own), own);
    CHECK_TEXT(find("file" + scheme + own), own);
    CHECK_TEXT(find("package" + scheme + "arm/meshes/link.STL"), own);
    CHECK_TEXT(find("package" + scheme + "renamed/meshes/link.STL"), own);
    CHECK_TEXT(find("package" + scheme + "hand/palm.stl"), beside);
    CHECK_TEXT(find("package" + scheme + "tool/tip.stl"), installed);
    CHECK_TEXT(find("package" + scheme + "arm/meshes/other.stl"), "");
  }

  void standsInForAMissingOrBrokenMesh() {
    scratch_.write("broken.stl", "version 1 of a pointer to a large file\n");
    for (const std::string name : {"gone.stl", "broken.stl"}) {
      const auto robot =
          parseUrdf("<robot><link name='a'><visual><geometry><mesh filename='" + name +
                        "'/></geometry></visual></link><link name='b'/><joint name='j' type='fixed'>"
                        "<parent link='a'/><child link='b'/><origin xyz='0.4 0 0'/></joint></robot>",
                    "r.urdf", scratch_.path(""));
      CHECK_OK(robot);
      std::vector<std::string> warnings = robot->warnings;
      const auto shapes = loadShapes(*robot, 0, ShapeUse::Collision, warnings);
      QCOMPARE(warnings.size(), 1U);
      CHECK_CONTAINS(warnings[0].c_str(), name);
      const Shape& rod = shapes.back().shape;
      CHECK_NEAR(norm(rod.X_LS * Vec3{0, 0, rod.length_m / 2} - Vec3{0.4, 0, 0}), 0, 1e-12);
    }
  }

 private:
  test::ScratchFolder scratch_;
};

QTEST_APPLESS_MAIN(MeshTest)
#include "mesh_test.moc"
