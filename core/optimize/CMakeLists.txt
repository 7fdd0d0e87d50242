reins_library(optimize PUBLIC reins::base Threads::Threads PRIVATE Eigen3::Eigen)
