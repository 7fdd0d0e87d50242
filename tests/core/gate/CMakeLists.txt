find_package(rapidcheck REQUIRED)
reins_tests(LIBRARIES reins::gate rapidcheck)
