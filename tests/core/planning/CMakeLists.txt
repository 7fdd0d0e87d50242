reins_tests(LIBRARIES reins::planning reins::profile)
