find_package(X11 REQUIRED)
pkg_check_modules(XcbXkb REQUIRED IMPORTED_TARGET xcb xcb-xkb)
reins_library(input MOC PUBLIC reins::theme reins::telemetry reins::profile PRIVATE X11::X11 PkgConfig::XcbXkb)
