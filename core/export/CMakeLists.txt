reins_library(export PUBLIC reins::analysis)
