# cmake --install and cpack: the program with its desktop files and manual, and the libraries for other projects.
set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/reins)

install(TARGETS reins)
install(FILES ${packaging}/reins.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES resources/icons/reins.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/reins.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/reins.bash DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions RENAME reins)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

foreach(name base gate task model kinematics frames planning)
  target_compile_features(reins_${name} PUBLIC cxx_std_20)
  install(TARGETS reins_${name} EXPORT ReinsTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/reins)
  install(DIRECTORY core/${name} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/reins/core FILES_MATCHING PATTERN *.h)
endforeach()
install(EXPORT ReinsTargets NAMESPACE reins:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Reins)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(ReinsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${packaging}/ReinsConfig.cmake ${PROJECT_BINARY_DIR}/ReinsConfigVersion.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Reins)

# The linker's list does not show what is loaded at run time. Those packages are the list's `run` group.
file(STRINGS ${packaging}/debian-packages.txt loaded REGEX "^run ")
list(TRANSFORM loaded REPLACE "^run +([^ ]+).*" "\\1")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Reins project")
set(CPACK_STRIP_FILES ON)
include(CPack)
