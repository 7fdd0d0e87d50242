reins_library(console MOC PUBLIC reins::review PRIVATE Qt6::SerialPort)
