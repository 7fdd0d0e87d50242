find_package(SQLite3 REQUIRED)
add_executable(session_bench session_bench.cpp)
target_link_libraries(session_bench PRIVATE reins::session_rig reins::test_support SQLite::SQLite3)
add_dependencies(session_bench reins)
