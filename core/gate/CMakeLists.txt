reins_library(gate PUBLIC reins::base)
