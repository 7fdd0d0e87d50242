reins_tests(SERIAL LIBRARIES reins::test_rig)

# Compiled for the host as well, and never linked, so that the warnings and the static checks reach it.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/firmware/*.c)
add_library(reins_firmware_on_host OBJECT ${sources})
target_include_directories(reins_firmware_on_host PRIVATE ${PROJECT_SOURCE_DIR}/core/wire)
target_compile_options(reins_firmware_on_host PRIVATE -ffreestanding -Wpedantic -Wconversion)
target_compile_definitions(reins_firmware_on_host PRIVATE ROBOT_NAME="any" ROBOT_START=0 ROBOT_FINGERPRINT=0)
