find_package(meshoptimizer REQUIRED)
reins_library(scene PUBLIC reins::widgets PRIVATE meshoptimizer::meshoptimizer)
target_compile_options(reins_scene PRIVATE -fopenmp-simd)  # For the renderer's loops. It needs no library.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # Clang refuses headers that were precompiled without that option.
  set_target_properties(reins_scene PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
