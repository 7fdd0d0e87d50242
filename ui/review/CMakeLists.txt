reins_library(review MOC PUBLIC reins::plots reins::scene reins::export reins::analysis reins::session)
