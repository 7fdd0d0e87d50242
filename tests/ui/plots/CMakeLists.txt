reins_tests(LIBRARIES reins::plots)
