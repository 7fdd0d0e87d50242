reins_library(console MOC PUBLIC reins::review PRIVATE reins::serve_ui reins::planning reins::ball Qt6::SerialPort)
