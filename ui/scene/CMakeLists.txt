find_package(meshoptimizer REQUIRED)
reins_library(scene PUBLIC reins::widgets PRIVATE meshoptimizer::meshoptimizer)
target_compile_options(reins_scene PRIVATE -fopenmp-simd)  # For the renderer's loops. It needs no library.
