add_library(reins_test_support STATIC environment.cpp program.cpp)
add_library(reins::test_support ALIAS reins_test_support)
target_link_libraries(reins_test_support PUBLIC reins::text PRIVATE Qt6::Core)
# Paths come from a generated file, so that the compiler's cache serves every clone.
file(GENERATE OUTPUT locations.cpp CONTENT "#include \"tests/support/environment.h\"
std::string reins::test::sourceFolder() { return \"${PROJECT_SOURCE_DIR}\"; }
std::string reins::test::programPath() { return \"$<TARGET_FILE:reins>\"; }
")
target_sources(reins_test_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/locations.cpp)

# Linking this replaces the allocator, so only tests that count allocations do.
add_library(reins_allocation_counter STATIC allocation_counter.cpp)
add_library(reins::allocation_counter ALIAS reins_allocation_counter)
target_link_libraries(reins_allocation_counter PUBLIC reins::base)

add_library(reins_test_rig STATIC rig.cpp)
add_library(reins::test_rig ALIAS reins_test_rig)
target_link_libraries(reins_test_rig PUBLIC reins::script reins::servo_tools reins::test_support)

add_library(reins_clone_as_fork OBJECT clone_as_fork.cpp)
if(REINS_INSTRUMENT MATCHES "sanitize=thread")
  target_sources(reins PRIVATE $<TARGET_OBJECTS:reins_clone_as_fork>)
  target_sources(reins_test_support INTERFACE $<TARGET_OBJECTS:reins_clone_as_fork>)
endif()
