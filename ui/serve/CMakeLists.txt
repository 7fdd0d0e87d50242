reins_library(serve_ui PUBLIC reins::scene reins::serve)
