reins_tests(LIBRARIES reins::session_rig)
add_dependencies(readers_test reins)
