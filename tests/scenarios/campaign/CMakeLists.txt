add_library(reins_campaign STATIC campaign.cpp faulty_policy.cpp witness.cpp)
target_link_libraries(reins_campaign PUBLIC reins::runtime reins::test_support)
reins_tests(LIBRARIES reins_campaign)
