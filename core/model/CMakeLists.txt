find_package(pugixml REQUIRED)
reins_library(model PUBLIC reins::base PRIVATE pugixml::pugixml Qt6::Core)
