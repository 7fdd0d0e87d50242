find_package(X11 REQUIRED)
reins_library(input MOC PUBLIC reins::theme reins::telemetry reins::profile PRIVATE X11::X11)
