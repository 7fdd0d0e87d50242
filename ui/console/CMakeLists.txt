reins_library(console MOC PUBLIC reins::review PRIVATE reins::planning reins::ball Qt6::SerialPort)
