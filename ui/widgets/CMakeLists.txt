reins_library(widgets PUBLIC reins::theme reins::input reins::frames reins::kinematics reins::camera)
