reins_library(planning PUBLIC reins::kinematics PRIVATE Eigen3::Eigen)
