add_executable(planner_bench planner_bench.cpp ipopt_planner.cpp)
target_link_libraries(planner_bench PRIVATE reins::planning reins::profile)

# Debian's coinor-libipopt-dev brings some fifty packages, so it is used only where it is already there.
pkg_check_modules(Ipopt QUIET IMPORTED_TARGET ipopt)
if(Ipopt_FOUND)
  target_compile_definitions(planner_bench PRIVATE REINS_WITH_IPOPT HAVE_CSTDDEF)
  target_link_libraries(planner_bench PRIVATE PkgConfig::Ipopt)
endif()
