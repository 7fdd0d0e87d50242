reins_tests(LIBRARIES reins::optimize)
