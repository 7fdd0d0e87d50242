reins_tests(LIBRARIES reins::ball)
