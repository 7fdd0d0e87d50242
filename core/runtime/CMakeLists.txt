reins_library(runtime PUBLIC reins::control reins::link reins::sim reins::session reins::analysis reins::camera PRIVATE Qt6::Core Threads::Threads)
