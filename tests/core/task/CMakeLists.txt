reins_tests(LIBRARIES reins::task)
