cmake_minimum_required(VERSION 3.25)

# Only a default: CMake's own is -O3, which takes longer to compile.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Compiler flags for Release builds")

project(gridsmith VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Generates, grades, stores and prints logic puzzles")

option(GRIDSMITH_TESTS "Build the tests, if GoogleTest is found" ON)
option(GRIDSMITH_WERROR "Treat warnings as errors" OFF)
option(GRIDSMITH_SANITIZE "Build with ASan and UBSan" OFF)
option(GRIDSMITH_UNITY "Compile each folder as one unit: quicker from scratch" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(tools/cmake/targets.cmake)
include(tools/cmake/libraries.cmake)
find_package(Boost 1.74 REQUIRED)
find_package(RapidJSON REQUIRED)

# What everything that includes a header from src/ needs.
add_library(gridsmith_internals INTERFACE)
target_include_directories(gridsmith_internals INTERFACE src)
target_link_libraries(gridsmith_internals INTERFACE Boost::headers ${gridsmith_libraries})

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
list(REMOVE_ITEM library_sources ${cli_sources})

add_library(gridsmith STATIC)
add_library(gridsmith::gridsmith ALIAS gridsmith)
gridsmith_sources(gridsmith ${library_sources})
gridsmith_precompile(gridsmith)
target_include_directories(gridsmith PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(gridsmith PUBLIC cxx_std_20)

# Inside another project, the library is all that is wanted.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

find_package(CLI11 REQUIRED)
add_executable(gridsmith_cli)
gridsmith_sources(gridsmith_cli ${cli_sources})
set_target_properties(gridsmith_cli PROPERTIES OUTPUT_NAME gridsmith)
target_link_libraries(gridsmith_cli PRIVATE gridsmith CLI11::CLI11)
target_compile_definitions(gridsmith_cli PRIVATE GRIDSMITH_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise. Not -O0: the library would be linked with this target's copies of
# the standard templates.
target_compile_options(gridsmith_cli PRIVATE $<IF:$<CONFIG:Release>,-O1,>)

add_subdirectory(tools/calibration)
add_subdirectory(tools/timing)
include(tools/cmake/install.cmake)

if(GRIDSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
