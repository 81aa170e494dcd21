# Installs the libraries that were built, and the package that finds them.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridsmith)
foreach(name core gridsmith)
  if(TARGET gridsmith::${name})
    get_target_property(target gridsmith::${name} ALIASED_TARGET)
    install(TARGETS ${target} EXPORT gridsmith-${name}-targets
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT gridsmith-${name}-targets NAMESPACE gridsmith:: DESTINATION ${package_folder})
  endif()
endforeach()
install(DIRECTORY include/gridsmith TYPE INCLUDE)
write_basic_package_version_file(gridsmith-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES tools/cmake/gridsmith-config.cmake tools/cmake/libraries.cmake
              ${PROJECT_BINARY_DIR}/gridsmith-config-version.cmake
        DESTINATION ${package_folder})
