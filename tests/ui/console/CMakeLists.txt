reins_tests(LIBRARIES reins::console reins::runtime)
