reins_tests(LIBRARIES reins::test_rig reins::export reins::allocation_counter)
add_dependencies(adapters_test reins)
add_dependencies(policy_test reins)
add_dependencies(series_test reins)
