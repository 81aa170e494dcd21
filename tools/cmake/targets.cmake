# Gives one of our targets the options that they all share.
function(gridsmith_options target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF EXPORT_COMPILE_COMMANDS ON)
  # Fused multiply-adds would round scores differently from one processor to the next.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-psabi -ffp-contract=off)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # RapidJSON 1.1 compares its iterators in a way that C++20 makes ambiguous.
    target_compile_options(${target} PRIVATE -Wno-ambiguous-reversed-operator)
  endif()
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(${target} PRIVATE -mpopcnt)
  endif()
  if(GRIDSMITH_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(GRIDSMITH_SANITIZE)
    target_compile_definitions(${target} PRIVATE GRIDSMITH_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    # RapidJSON 1.1 adds offsets to the null pointer of an empty stack.
    target_compile_options(${target} PRIVATE -fno-sanitize=pointer-overflow)
    target_link_options(${target} PRIVATE -fsanitize=address,undefined)
  endif()
endfunction()

# For a target whose time goes on other libraries. With the sanitizers' checks in it, optimising it
# would take longer than all the rest of its compiling.
function(gridsmith_cold target)
  if(GRIDSMITH_SANITIZE)
    target_compile_options(${target} PRIVATE -O0)
  endif()
endfunction()

# Adds sources that may include the headers under src/. Each folder is one unity group.
function(gridsmith_sources target)
  gridsmith_options(${target})
  target_sources(${target} PRIVATE ${ARGN})
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    if(GRIDSMITH_JUMBO)
      set(group all)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    # Vector code includes itself once for each width: see src/core/vector.h.
    file(STRINGS ${source} includes_itself REGEX "^#define HWY_TARGET_INCLUDE")
    if(includes_itself)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDSMITH_UNITY} UNITY_BUILD_MODE GROUP)
  if(target MATCHES "^gridsmith(_objects|_core)?$")
    # For shared objects. Without the option, that would stop the compiler from inlining.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:gridsmith_internals>)
endfunction()

# The archive gridsmith::NAME, of the core's objects and these sources. Each is whole by itself.
function(gridsmith_library target name)
  add_library(${target} STATIC $<TARGET_OBJECTS:gridsmith_objects>)
  add_library(gridsmith::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  gridsmith_sources(${target} ${ARGN})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_compile_features(${target} PUBLIC cxx_std_20)
endfunction()

# Abseil comes as a dozen small shared libraries, and loading them is a third of a program's start.
# Where it also has archives beside them, these come first, and the linker then drops the others.
function(gridsmith_link_abseil_archives target)
  get_target_property(library absl::strings LOCATION)
  cmake_path(GET library PARENT_PATH folder)
  file(GLOB archives ${folder}/libabsl_*.a)
  if(archives)
    list(JOIN archives "," archives)
    target_link_libraries(${target} PRIVATE "$<LINK_GROUP:RESCAN,${archives}>")
    target_link_options(${target} PRIVATE LINKER:--as-needed)
  endif()
endfunction()

# Gives a target NAMESPACE::page_files(), which holds the files of src/FOLDER/page for each FOLDER.
function(gridsmith_embed target namespace)
  list(TRANSFORM ARGN REPLACE ".+" "src/\\0/page/*" OUTPUT_VARIABLE patterns)
  file(GLOB names RELATIVE ${PROJECT_SOURCE_DIR}/src CONFIGURE_DEPENDS ${patterns})
  list(FILTER names INCLUDE REGEX "\\.(html|css|js|svg)$")
  set(entries)
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/${name})
    file(READ src/${name} text)
    string(APPEND entries "    {\"${name}\", R\"file(${text})file\"},\n")
  endforeach()
  set(source ${PROJECT_BINARY_DIR}/pages/${target}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[#include <map>
#include <string_view>

namespace @namespace@ {
const std::map<std::string_view, std::string_view>& page_files() {
  static const std::map<std::string_view, std::string_view> files = {
@entries@  };
  return files;
}
}
]])
  gridsmith_sources(${target} ${source})
endfunction()

# In a unity build, parses the headers that nearly every unit needs, and any given, only once.
function(gridsmith_precompile target)
  if(GRIDSMITH_UNITY AND NOT GRIDSMITH_JUMBO)
    target_precompile_headers(${target} PRIVATE
      <algorithm> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <span>
      <sstream> <string> <vector> <absl/strings/str_cat.h> <absl/strings/str_format.h>
      <absl/strings/str_join.h> <absl/strings/str_split.h> ${ARGN})
  endif()
endfunction()
