reins_tests(LIBRARIES reins::export reins::script reins::serve)
