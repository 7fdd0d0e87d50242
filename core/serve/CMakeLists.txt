reins_library(serve PUBLIC reins::ball reins::planning reins::optimize PRIVATE Eigen3::Eigen Qt6::Core)
