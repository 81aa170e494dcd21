# The core alone, with just enough of a program to make the sample. tools/arm/check builds it.
cmake_minimum_required(VERSION 3.25)
project(gridsmith_on_arm LANGUAGES CXX)

add_subdirectory(../.. gridsmith)
add_executable(generate generate.cpp)
target_link_libraries(generate PRIVATE gridsmith::core)
