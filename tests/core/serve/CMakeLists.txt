reins_tests(LIBRARIES reins::serve reins::profile)
