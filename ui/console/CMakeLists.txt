reins_library(console MOC PUBLIC reins::plots reins::scene PRIVATE Qt6::SerialPort)
