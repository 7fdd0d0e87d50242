reins_tests(LIBRARIES reins::input)
