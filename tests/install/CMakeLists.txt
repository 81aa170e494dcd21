# A project outside Gridsmith. It uses an installed copy, or the one at GRIDSMITH_GIT_URL.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)

if(GRIDSMITH_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gridsmith GIT_REPOSITORY ${GRIDSMITH_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(gridsmith)
else()
  find_package(gridsmith 1 REQUIRED)
endif()

add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE gridsmith::gridsmith)
