find_package(tl-expected REQUIRED)
find_package(spdlog REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
reins_library(base PRIVATE spdlog::spdlog OpenSSL::Crypto)
