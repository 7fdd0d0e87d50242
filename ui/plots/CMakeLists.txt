# QCustomPlot is under the GPL, and only plot_canvas.cpp uses it.
find_package(QCustomPlotQt6 REQUIRED)
reins_library(plots MOC PUBLIC reins::widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
