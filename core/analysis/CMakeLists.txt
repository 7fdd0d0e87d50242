reins_library(analysis PUBLIC reins::session reins::profile Qt6::Core)
