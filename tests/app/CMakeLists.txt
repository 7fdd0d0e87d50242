reins_tests(LIBRARIES reins::base)
