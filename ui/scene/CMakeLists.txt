reins_library(scene PUBLIC reins::widgets)
