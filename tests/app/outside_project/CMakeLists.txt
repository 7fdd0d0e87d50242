# A project of somebody else's, which knows only the installed package.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)
find_package(Reins 0.1 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE reins::gate reins::frames reins::planning)
