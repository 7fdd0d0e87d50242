pkg_check_modules(Kdl REQUIRED IMPORTED_TARGET GLOBAL orocos-kdl)

# The benchmark uses these too.
add_library(reins_test_robots STATIC test_robots.cpp kdl_peer.cpp)
target_link_libraries(reins_test_robots PUBLIC reins::kinematics PkgConfig::Kdl Eigen3::Eigen)

reins_tests(LIBRARIES reins_test_robots reins::allocation_counter)
