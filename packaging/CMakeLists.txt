include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tensorscope)
write_basic_package_version_file(TensorscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT Tensorscope FILE TensorscopeTargets.cmake NAMESPACE Tensorscope:: DESTINATION ${package_folder}
        COMPONENT development)
install(FILES cmake/TensorscopeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/TensorscopeConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT development)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
if(APPLE)
  add_subdirectory(macos)
elseif(NOT WIN32)
  add_subdirectory(linux)
endif()
