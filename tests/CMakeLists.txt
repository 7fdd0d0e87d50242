find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt would define the checkout's path, which keeps clones from sharing the compiler's cache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
# A program is compiled with -fPIE, and would refuse the headers below, which have -fPIC. Only some builds of Qt add this.
set_property(TARGET Qt6::Test APPEND PROPERTY INTERFACE_COMPILE_OPTIONS -fPIC)

# Every test program parses these headers, so they are precompiled once. QTest itself is not among them, because it
# depends on which of Qt's modules a program links.
reins_header_set(reins_test_headers LIBRARIES Qt6::Core HEADERS <QAbstractItemModel> <QCborMap> <QCoreApplication>
  <QDateTime> <QDebug> <QFile> <QMetaEnum> <QThread> <QUrl> <QUuid> <future> <random>)
target_compile_options(reins_test_headers PRIVATE -O0)

reins_add_folders(.)
reins_add_folders(core)
reins_add_folders(ui)
