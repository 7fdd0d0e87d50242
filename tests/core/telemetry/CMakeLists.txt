reins_tests(LIBRARIES reins::telemetry)
