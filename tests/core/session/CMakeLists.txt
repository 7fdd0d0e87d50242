find_package(SQLite3 REQUIRED)

add_library(reins_session_rig STATIC rig.cpp)
add_library(reins::session_rig ALIAS reins_session_rig)
target_link_libraries(reins_session_rig PUBLIC reins::analysis PRIVATE SQLite::SQLite3)

reins_tests(LIBRARIES reins::session_rig SQLite::SQLite3)
target_link_libraries(recorder_test PRIVATE reins::allocation_counter)
