reins_library(kinematics PUBLIC reins::model PRIVATE Eigen3::Eigen)
# GCC's packing of a Vec3 into vector registers costs more than it saves, in stalls between a store and its load.
target_compile_options(reins_kinematics PRIVATE -fno-tree-slp-vectorize)
