find_package(CLI11 REQUIRED)

# Checked at every build, and rewritten only when it changes.
add_custom_target(reins_revision
  COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION}
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/revision.cpp -P ${PROJECT_SOURCE_DIR}/resources/cmake/revision.cmake
  BYPRODUCTS revision.cpp
  COMMENT "Checking the source revision")

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(reins ${sources} revision.cpp)
set_target_properties(reins PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
get_property(libraries GLOBAL PROPERTY REINS_PRODUCT_LIBRARIES)
target_link_libraries(reins PRIVATE ${libraries} CLI11::CLI11 Qt6::Core)
