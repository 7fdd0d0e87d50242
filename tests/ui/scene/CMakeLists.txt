reins_tests(LIBRARIES reins::scene)
