# The libraries that Gridsmith's archives are linked with. The installed package reads this too.

# Sets gridsmith_core_libraries.
macro(gridsmith_find_core_libraries)
  find_package(absl REQUIRED)
  find_package(TBB REQUIRED)
  if(NOT TARGET gridsmith::xxhash)
    find_library(GRIDSMITH_XXHASH_LIBRARY xxhash REQUIRED)
    find_path(GRIDSMITH_XXHASH_HEADERS xxhash.h REQUIRED)
    add_library(gridsmith::xxhash UNKNOWN IMPORTED GLOBAL)
    set_target_properties(gridsmith::xxhash PROPERTIES
      IMPORTED_LOCATION ${GRIDSMITH_XXHASH_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${GRIDSMITH_XXHASH_HEADERS})
  endif()
  set(gridsmith_core_libraries
    absl::flat_hash_map absl::flat_hash_set absl::str_format absl::strings gridsmith::xxhash
    TBB::tbb)
endmacro()

# Sets gridsmith_other_libraries, and gridsmith_missing to the names of those that are absent.
macro(gridsmith_find_other_libraries)
  set(gridsmith_missing)
  foreach(gridsmith_package PkgConfig PNG SQLite3 tomlplusplus)
    find_package(${gridsmith_package} QUIET)
    if(NOT ${gridsmith_package}_FOUND)
      list(APPEND gridsmith_missing ${gridsmith_package})
    endif()
  endforeach()
  if(PkgConfig_FOUND)
    pkg_check_modules(PangoCairo QUIET IMPORTED_TARGET pangocairo)
  endif()
  if(NOT PangoCairo_FOUND)
    list(APPEND gridsmith_missing pangocairo)
  endif()
  list(JOIN gridsmith_missing ", " gridsmith_missing)
  set(gridsmith_other_libraries
    PkgConfig::PangoCairo PNG::PNG SQLite::SQLite3 tomlplusplus::tomlplusplus)
endmacro()
