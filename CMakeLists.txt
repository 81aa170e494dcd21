cmake_minimum_required(VERSION 3.25)
project(gridsmith VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Generates, grades, stores and prints logic puzzles")

option(GRIDSMITH_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSMITH_WERROR "Treat warnings as errors" OFF)
option(GRIDSMITH_SANITIZE "Build with ASan and UBSan" OFF)
option(GRIDSMITH_UNITY "Compile each folder as one unit: quicker from scratch" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(tools/cmake/targets.cmake)

find_package(absl REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
find_package(RapidJSON REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(PangoCairo REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)

# What everything that includes a header from src/ needs.
add_library(gridsmith_internals INTERFACE)
target_include_directories(gridsmith_internals INTERFACE src)
target_link_libraries(gridsmith_internals INTERFACE
  absl::flat_hash_map absl::flat_hash_set absl::str_format absl::strings Boost::headers
  PkgConfig::PangoCairo PkgConfig::XxHash PNG::PNG SQLite::SQLite3 TBB::tbb
  tomlplusplus::tomlplusplus)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/")
add_library(gridsmith STATIC)
add_library(gridsmith::gridsmith ALIAS gridsmith)
gridsmith_sources(gridsmith ${library_sources})
target_include_directories(gridsmith PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(gridsmith PUBLIC cxx_std_20)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(gridsmith_cli)
gridsmith_sources(gridsmith_cli ${cli_sources})
set_target_properties(gridsmith_cli PROPERTIES OUTPUT_NAME gridsmith)
target_link_libraries(gridsmith_cli PRIVATE gridsmith CLI11::CLI11)
target_compile_definitions(gridsmith_cli PRIVATE GRIDSMITH_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and CLI11 is slow to optimise.
target_compile_options(gridsmith_cli PRIVATE -O0)

if(GRIDSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
