find_package(X11 REQUIRED)
add_executable(console_bench console_bench.cpp real_keys.cpp)
target_link_libraries(console_bench PRIVATE reins::console reins::runtime reins::test_support X11::X11 X11::Xtst)
add_dependencies(console_bench reins)
