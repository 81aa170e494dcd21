cmake_minimum_required(VERSION 3.25)

project(gridsmith VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Generates, grades, stores and prints logic puzzles")

# The oldest that it is tested with.
set(least_GNU 12)
set(least_Clang 14)
set(least ${least_${CMAKE_CXX_COMPILER_ID}})
if(NOT least OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS least)
  message(FATAL_ERROR "Gridsmith needs GCC ${least_GNU} or Clang ${least_Clang}, or later, and this "
                      "is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
endif()

option(GRIDSMITH_TESTS "Build the tests, if GoogleTest is found" ON)
option(GRIDSMITH_WERROR "Treat warnings as errors" OFF)
option(GRIDSMITH_SANITIZE "Build with ASan and UBSan, and with Clang the fuzzer too" OFF)
option(GRIDSMITH_UNITY "Compile each folder as one unit: quicker from scratch" ON)
option(GRIDSMITH_JUMBO "Make one unit of each target, and one program of the tests: quicker still" OFF)
option(GRIDSMITH_JUMBO_TESTS "Do that for the tests alone" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(tools/cmake/targets.cmake)
include(tools/cmake/libraries.cmake)
gridsmith_find_core_libraries()
gridsmith_find_other_libraries(pangocairo>=1.50 gdk-pixbuf-2.0 gio-2.0 librsvg-2.0)
find_package(Boost 1.74 REQUIRED)
find_package(RapidJSON REQUIRED)
find_path(GRIDSMITH_HIGHWAY_HEADERS hwy/highway.h REQUIRED)

# What everything that includes a header from src/ needs.
add_library(gridsmith_internals INTERFACE)
target_include_directories(gridsmith_internals INTERFACE src include)
target_include_directories(gridsmith_internals SYSTEM INTERFACE
  ${RAPIDJSON_INCLUDE_DIRS} ${RapidJSON_INCLUDE_DIRS} ${GRIDSMITH_HIGHWAY_HEADERS})
target_link_libraries(gridsmith_internals INTERFACE Boost::headers ${gridsmith_core_libraries})
target_compile_features(gridsmith_internals INTERFACE cxx_std_20)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cpp)
file(GLOB other_sources CONFIGURE_DEPENDS
  src/algebra/*.cpp src/print/*.cpp src/play/*.cpp src/corpus/*.cpp src/book/*.cpp
  src/commands/*.cpp)
file(GLOB cli_sources CONFIGURE_DEPENDS src/studio/*.cpp src/cli/*.cpp)
file(GLOB python_sources CONFIGURE_DEPENDS src/python/*.cpp)
set(without_png ${PROJECT_SOURCE_DIR}/src/api/without_png.cpp)
list(REMOVE_ITEM core_sources ${other_sources} ${cli_sources} ${python_sources} ${without_png})

add_library(gridsmith_objects OBJECT)
gridsmith_sources(gridsmith_objects ${core_sources})
gridsmith_precompile(gridsmith_objects)
gridsmith_library(gridsmith_core core ${without_png})

if(gridsmith_missing)
  message(NOTICE "Only gridsmith::core is built, as the rest needs ${gridsmith_missing}")
else()
  gridsmith_library(gridsmith gridsmith ${other_sources})
  target_link_libraries(gridsmith PRIVATE "$<BUILD_INTERFACE:${gridsmith_other_libraries}>")
  target_include_directories(gridsmith SYSTEM PRIVATE ${gridsmith_loaded_headers})
  gridsmith_embed(gridsmith gridsmith::internal::play play)
  gridsmith_precompile(gridsmith)
  gridsmith_cold(gridsmith)
endif()

# Inside another project, only the library that it links with is wanted.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
  return()
endif()

include(tools/cmake/install.cmake)
if(gridsmith_missing)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
add_executable(gridsmith_cli)
gridsmith_sources(gridsmith_cli ${cli_sources})
gridsmith_embed(gridsmith_cli gridsmith::studio play studio)
set_target_properties(gridsmith_cli PROPERTIES OUTPUT_NAME gridsmith)
target_link_libraries(gridsmith_cli PRIVATE gridsmith CLI11::CLI11 nlohmann_json::nlohmann_json)
gridsmith_link_abseil_archives(gridsmith_cli)
target_compile_definitions(gridsmith_cli PRIVATE GRIDSMITH_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise. Not -O0: the library would be linked with this target's copies of
# the standard templates.
target_compile_options(gridsmith_cli PRIVATE $<IF:$<CONFIG:Release>,-O1,>)
gridsmith_cold(gridsmith_cli)
include(tools/cmake/package.cmake)

# An interpreter that was built without the sanitizers cannot load a module that has them.
if(NOT GRIDSMITH_SANITIZE)
  include(tools/cmake/python.cmake)
endif()

add_subdirectory(tools/calibration)
add_subdirectory(tools/timing)
add_subdirectory(tools/fuzz)

if(GRIDSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
