find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)
reins_library(theme PUBLIC reins::base Qt6::Widgets PRIVATE Qt6::Svg)

# Icons and translations are compiled in, so that the program runs wherever it is copied.
file(GLOB files CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
set(entries "")
foreach(file IN LISTS files)
  cmake_path(GET file FILENAME name)
  string(APPEND entries "<file alias=\"${name}\">${file}</file>\n")
endforeach()
file(CONFIGURE OUTPUT theme.qrc CONTENT "<RCC><qresource prefix=\"reins\">\n@entries@</qresource></RCC>" @ONLY)
target_sources(reins_theme PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/theme.qrc)
set_target_properties(reins_theme PROPERTIES AUTORCC ON)
