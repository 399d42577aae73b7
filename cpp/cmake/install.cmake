# What `cmake --install` gives C++ users: the library, its headers and find_package(phonocore).
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/phonocore)
set(version_file ${PROJECT_BINARY_DIR}/phonocore-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)

set_target_properties(phonocore_core PROPERTIES EXPORT_NAME core)
install(TARGETS phonocore_core EXPORT phonocore-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/cpp/include/ TYPE INCLUDE)
install(EXPORT phonocore-targets NAMESPACE phonocore:: DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_LIST_DIR}/phonocore-config.cmake ${version_file}
        DESTINATION ${package_folder})
