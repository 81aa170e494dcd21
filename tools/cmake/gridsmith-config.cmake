# find_package(gridsmith) gives gridsmith::gridsmith and gridsmith::core. With COMPONENTS core it
# gives the second alone, and looks for none of the libraries that only the first needs.
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)

function(gridsmith_import name)
  if(NOT TARGET gridsmith::${name})
    include(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gridsmith-${name}-targets.cmake)
    list(TRANSFORM ARGN REPLACE ".+" "$<LINK_ONLY:\\0>" OUTPUT_VARIABLE libraries)
    target_link_libraries(gridsmith::${name} INTERFACE ${libraries})
  endif()
  set(gridsmith_${name}_FOUND TRUE PARENT_SCOPE)
endfunction()

gridsmith_find_core_libraries()
gridsmith_import(core ${gridsmith_core_libraries})
if(gridsmith_FIND_COMPONENTS STREQUAL "core")
  return()
endif()

gridsmith_find_other_libraries()
if(NOT EXISTS ${CMAKE_CURRENT_LIST_DIR}/gridsmith-gridsmith-targets.cmake)
  set(gridsmith_missing "an installation of more than its core")
endif()
if(gridsmith_missing)
  set(gridsmith_FOUND FALSE)
  set(gridsmith_NOT_FOUND_MESSAGE
      "gridsmith::gridsmith needs ${gridsmith_missing}; COMPONENTS core does not")
else()
  gridsmith_import(gridsmith ${gridsmith_core_libraries} ${gridsmith_other_libraries})
endif()
