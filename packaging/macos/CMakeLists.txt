# The target `bundle` makes bundle/tensorscope.app in the build folder, with both programs and their libraries.
find_program(MACDEPLOYQT macdeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
set(bundle ${PROJECT_BINARY_DIR}/bundle/tensorscope.app)
add_custom_target(bundle
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${bundle}
  COMMAND ${CMAKE_COMMAND} -E copy_directory $<TARGET_BUNDLE_DIR:tensorscope> ${bundle}
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:tensorscope-cli> ${bundle}/Contents/MacOS
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE ${bundle}/Contents/Resources
  # Apple silicon runs nothing unsigned, and the dash signs without a certificate.
  COMMAND ${MACDEPLOYQT} ${bundle} -executable=${bundle}/Contents/MacOS/tensorscope-cli -codesign=-
  DEPENDS tensorscope tensorscope-cli
  VERBATIM)
