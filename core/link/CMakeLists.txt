reins_library(link PUBLIC reins::wire reins::profile reins::telemetry PRIVATE Qt6::SerialPort)
