reins_tests(LIBRARIES reins::wire)
