reins_library(ball PUBLIC reins::base)
