reins_library(control PUBLIC reins::planning reins::frames reins::profile reins::telemetry)
