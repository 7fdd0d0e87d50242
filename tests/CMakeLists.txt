find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt would define the checkout's path, which keeps clones from sharing the compiler's cache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

reins_add_folders(.)
reins_add_folders(core)
reins_add_folders(ui)
