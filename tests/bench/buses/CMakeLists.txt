add_executable(bus_bench bus_bench.cpp)
target_link_libraries(bus_bench PRIVATE reins::link reins::test_support Qt6::Core)
