# Only FFmpeg's headers: its libraries are loaded when a camera or a video first needs them.
pkg_check_modules(Ffmpeg REQUIRED libavformat>=59 libavcodec libswscale libavutil)
reins_library(camera PUBLIC reins::telemetry PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(reins_camera SYSTEM PRIVATE ${Ffmpeg_INCLUDE_DIRS})
