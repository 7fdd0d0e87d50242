reins_tests(LIBRARIES reins::serve_ui)
