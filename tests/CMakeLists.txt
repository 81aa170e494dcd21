find_package(GTest)
if(NOT TARGET GTest::gmock_main)
  message(STATUS "The tests are left out, as they need GoogleTest and GoogleMock")
  return()
endif()
include(GoogleTest)

function(gridsmith_test_sources target)
  gridsmith_sources(${target} ${ARGN})
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE gridsmith ${gridsmith_other_libraries} GTest::gmock)
  target_compile_options(${target} PRIVATE -O0)
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC)
gridsmith_test_sources(test_support ${support_sources})
gridsmith_precompile(test_support <gmock/gmock.h>)
target_compile_definitions(test_support PUBLIC
  GRIDSMITH_PROGRAM="$<TARGET_FILE:gridsmith_cli>" GRIDSMITH_ROOT="${PROJECT_SOURCE_DIR}")

# One program for each folder that holds tests: tests/kinds/hashi gives hashi_test.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
list(TRANSFORM test_sources REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_test)
  gridsmith_test_sources(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE test_support GTest::gmock_main)
  if(GRIDSMITH_UNITY)
    target_precompile_headers(${name}_test REUSE_FROM test_support)
  endif()
  add_dependencies(${name}_test gridsmith_cli)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endforeach()

# The one piece of test code that is hot.
set_source_files_properties(conformance/naive_solver.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

# The first block of C++ on a page is built against the public headers alone, and run.
function(gridsmith_example name page)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
  file(READ ${PROJECT_SOURCE_DIR}/${page} text)
  if(NOT text MATCHES "```cpp\n([^`]+)```")
    message(FATAL_ERROR "${page} has no example in C++")
  endif()
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@CMAKE_MATCH_1@" @ONLY)
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  gridsmith_options(${name})
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE gridsmith::gridsmith)
  add_test(NAME ${name} COMMAND sh -c [[folder=$(mktemp -d) && trap 'rm -r "$folder"' EXIT &&
    cd "$folder" && "$0" >out && test -s out]] $<TARGET_FILE:${name}>)
endfunction()

gridsmith_example(readme_example README.md)
gridsmith_example(library_example docs/library.md)
