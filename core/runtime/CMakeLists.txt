reins_library(runtime PUBLIC reins::control reins::link reins::sim reins::session reins::analysis PRIVATE Qt6::Core Threads::Threads)
