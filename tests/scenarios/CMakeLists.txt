reins_tests(LIBRARIES reins::test_rig)
add_subdirectory(cameras)
add_subdirectory(real_time)
add_subdirectory(campaign)
