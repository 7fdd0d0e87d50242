add_executable(hebo_bench hebo_bench.cpp)
target_link_libraries(hebo_bench PRIVATE reins::optimize)
