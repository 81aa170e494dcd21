# A project outside Gridsmith. It uses an installed copy, or the one at GRIDSMITH_GIT_URL.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)

if(GRIDSMITH_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gridsmith GIT_REPOSITORY ${GRIDSMITH_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(gridsmith)
elseif(CORE_ALONE)
  find_package(gridsmith 1 REQUIRED COMPONENTS core)
else()
  find_package(gridsmith 1 REQUIRED)
endif()

if(NOT CORE_ALONE)
  add_executable(outside main.cpp)
  target_link_libraries(outside PRIVATE gridsmith::gridsmith)
endif()

add_library(plugin SHARED plugin.cpp)
target_link_libraries(plugin PRIVATE gridsmith::core)
target_link_options(plugin PRIVATE LINKER:--no-undefined)
add_executable(plugin_user plugin_user.cpp)
target_link_libraries(plugin_user PRIVATE plugin)
