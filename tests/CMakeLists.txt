find_package(GTest REQUIRED)
include(GoogleTest)

function(gridsmith_test_sources target)
  gridsmith_sources(${target} ${ARGN})
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE gridsmith GTest::gmock)
  target_compile_options(${target} PRIVATE -O0)
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC)
gridsmith_test_sources(test_support ${support_sources})
target_compile_definitions(test_support PRIVATE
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
  add_dependencies(${name}_test gridsmith_cli)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endforeach()
