add_executable(console_bench console_bench.cpp)
target_link_libraries(console_bench PRIVATE reins::console reins::runtime reins::test_support)
add_dependencies(console_bench reins)
