reins_tests(LIBRARIES reins::link)
