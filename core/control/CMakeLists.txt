reins_library(control PUBLIC reins::kinematics reins::frames reins::profile reins::telemetry)
