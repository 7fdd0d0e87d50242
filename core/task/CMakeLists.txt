reins_library(task PUBLIC reins::base)
