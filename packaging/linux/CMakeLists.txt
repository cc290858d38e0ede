# The desktop's files, the manual and the .deb packages.
set(id org.tensorscope.Tensorscope)
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES ${id}.desktop DESTINATION ${share}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES mime.xml DESTINATION ${share}/mime/packages RENAME ${id}.xml)
install(FILES ../../resources/tensorscope.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME tensorscope-cli)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME tensorscope)
install(FILES ../../LICENSE DESTINATION ${share}/doc/tensorscope RENAME copyright)
install(FILES ../../LICENSE DESTINATION ${share}/doc/libtensorscope-dev RENAME copyright COMPONENT development)
install(DIRECTORY ../../docs DESTINATION ${share}/doc/tensorscope)
install(FILES ../../README.md DESTINATION ${share}/doc/tensorscope)

function(install_compressed file destination component)
  get_filename_component(name ${file} NAME)
  set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${file} OUTPUT_FILE ${compressed}
                  COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${compressed} DESTINATION ${destination} COMPONENT ${component})
endfunction()
install_compressed(tensorscope.1 ${CMAKE_INSTALL_MANDIR}/man1 programs)
install_compressed(tensorscope-cli.1 ${CMAKE_INSTALL_MANDIR}/man1 programs)
install_compressed(changelog ${share}/doc/tensorscope programs)
install_compressed(changelog ${share}/doc/libtensorscope-dev development)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Tensorscope authors <maintainers@tensorscope.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "inspector for GGUF files")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME tensorscope)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "qt6-qpa-plugins, ca-certificates, fonts-dejavu-core")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "qt6-translations-l10n")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-wayland")
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
    "Shows a model's quantization as a heatmap without downloading it, downloads
single tensors, and splices hybrids. Has a window and a command line.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libtensorscope-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
    "qt6-base-dev, libexpected-dev, libhwy-dev, libfreetype-dev, libharfbuzz-dev, libicu-dev, libssl-dev, libpcre2-dev, pkgconf")
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
    "The C++ library behind Tensorscope: headers, static libraries and a CMake
package for reading, comparing and downloading models.")
include(CPack)
