reins_library(kinematics PUBLIC reins::model PRIVATE Eigen3::Eigen)
