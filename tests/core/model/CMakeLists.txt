reins_tests(LIBRARIES reins::model)
