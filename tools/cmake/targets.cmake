# Gives one of our targets the options that they all share.
function(gridsmith_options target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF EXPORT_COMPILE_COMMANDS ON)
  # Fused multiply-adds would round scores differently from one processor to the next.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-psabi -ffp-contract=off)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(${target} PRIVATE -mpopcnt)
  endif()
  if(GRIDSMITH_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(GRIDSMITH_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${target} PRIVATE -fsanitize=address,undefined)
  endif()
endfunction()

# Adds sources that may include the headers under src/. Each folder is one unity group.
function(gridsmith_sources target)
  gridsmith_options(${target})
  target_sources(${target} PRIVATE ${ARGN})
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDSMITH_UNITY} UNITY_BUILD_MODE GROUP)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:gridsmith_internals>)
endfunction()

# In a unity build, parses the headers that nearly every unit needs, and any given, only once.
function(gridsmith_precompile target)
  if(GRIDSMITH_UNITY)
    target_precompile_headers(${target} PRIVATE
      <algorithm> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <span>
      <sstream> <string> <vector> <absl/strings/str_cat.h> <absl/strings/str_format.h>
      <absl/strings/str_join.h> <absl/strings/str_split.h> ${ARGN})
  endif()
endfunction()
