add_executable(hebo_bench hebo_bench.cpp)
target_link_libraries(hebo_bench PRIVATE reins::optimize)

add_executable(search_bench search_bench.cpp)
target_link_libraries(search_bench PRIVATE reins::serve reins::profile)
