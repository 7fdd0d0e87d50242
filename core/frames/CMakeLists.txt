reins_library(frames PUBLIC reins::base)
