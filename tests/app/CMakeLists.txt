reins_tests(LIBRARIES reins::base)

# install_test builds this against the installed package. Here it is only compiled, for the static checks.
add_library(outside_project OBJECT outside_project/main.cpp)
target_link_libraries(outside_project PRIVATE reins::base)
