find_package(SQLite3 REQUIRED)
reins_tests(LIBRARIES reins::test_rig reins::export SQLite::SQLite3)
add_dependencies(recorded_cameras_test reins)
