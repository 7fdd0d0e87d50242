reins_tests(LIBRARIES reins::camera)
