pkg_search_module(Hdf5 REQUIRED IMPORTED_TARGET hdf5-serial hdf5)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(ZLIB REQUIRED)
reins_library(export PUBLIC reins::analysis reins::camera PRIVATE reins::kinematics PkgConfig::Hdf5 PkgConfig::Zstd ZLIB::ZLIB)
