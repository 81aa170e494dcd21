# The libraries that Gridsmith's archives are linked with. The installed package reads this too.

# Makes gridsmith::NAME of libNAME and NAME.h, without pkg-config.
function(gridsmith_find_plain_library name)
  if(NOT TARGET gridsmith::${name})
    string(TOUPPER GRIDSMITH_${name} prefix)
    find_library(${prefix}_LIBRARY ${name} REQUIRED)
    find_path(${prefix}_HEADERS ${name}.h REQUIRED)
    add_library(gridsmith::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(gridsmith::${name} PROPERTIES
      IMPORTED_LOCATION ${${prefix}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${prefix}_HEADERS})
  endif()
endfunction()

# Sets gridsmith_core_libraries.
macro(gridsmith_find_core_libraries)
  find_package(absl REQUIRED)
  find_package(TBB REQUIRED)
  gridsmith_find_plain_library(expat)
  gridsmith_find_plain_library(xxhash)
  set(gridsmith_core_libraries
    absl::flat_hash_map absl::flat_hash_set absl::str_format absl::strings gridsmith::xxhash
    gridsmith::expat TBB::tbb)
endmacro()

# Sets gridsmith_other_libraries, and gridsmith_missing to the names of those that are absent.
# Arguments are the pkg-config modules that src/print/libraries.h loads at run time. Only their
# headers are wanted, in the folders gridsmith_loaded_headers.
macro(gridsmith_find_other_libraries)
  set(gridsmith_missing)
  foreach(gridsmith_package PkgConfig PNG SQLite3 tomlplusplus)
    find_package(${gridsmith_package} QUIET)
    if(NOT ${gridsmith_package}_FOUND)
      list(APPEND gridsmith_missing ${gridsmith_package})
    endif()
  endforeach()
  set(gridsmith_other_libraries
    absl::time PNG::PNG SQLite::SQLite3 tomlplusplus::tomlplusplus PkgConfig::gridsmith_libcmark
    ${CMAKE_DL_LIBS})
  set(gridsmith_loaded_headers)
  foreach(gridsmith_wanted libcmark ${ARGN})
    string(REGEX REPLACE ">=.*" "" gridsmith_module ${gridsmith_wanted})
    if(PkgConfig_FOUND)
      pkg_check_modules(gridsmith_${gridsmith_module} QUIET IMPORTED_TARGET ${gridsmith_wanted})
    endif()
    if(NOT gridsmith_${gridsmith_module}_FOUND)
      list(APPEND gridsmith_missing ${gridsmith_module})
    endif()
    list(APPEND gridsmith_loaded_headers ${gridsmith_${gridsmith_module}_INCLUDE_DIRS})
  endforeach()
  list(JOIN gridsmith_missing ", " gridsmith_missing)
endmacro()
