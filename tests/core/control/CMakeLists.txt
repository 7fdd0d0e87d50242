reins_tests(LIBRARIES reins::control reins::allocation_counter)
