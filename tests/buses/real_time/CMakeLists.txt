reins_tests(SERIAL LIBRARIES reins::test_rig)
