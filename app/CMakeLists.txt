# Each program is a library that the tests link too, and a short main.
function(tensorscope_program folder executable title)
  tensorscope_sources(sources ${folder})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(tensorscope_${folder} STATIC ${sources})
  target_include_directories(tensorscope_${folder} PUBLIC .)
  target_compile_definitions(tensorscope_${folder} PUBLIC TENSORSCOPE_VERSION="${PROJECT_VERSION}")
  target_link_libraries(tensorscope_${folder} PUBLIC Tensorscope::mending Tensorscope::font ${ARGN})
  add_executable(${executable} ${folder}/main.cpp)
  target_link_libraries(${executable} PRIVATE tensorscope_${folder} tensorscope_translations)
  install(TARGETS ${executable} RUNTIME COMPONENT programs BUNDLE DESTINATION . COMPONENT programs)
  if(WIN32)
    configure_file(../packaging/windows/program.rc.in ${executable}.rc @ONLY)
    target_sources(${executable} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${executable}.rc)
  endif()
endfunction()

tensorscope_program(cli tensorscope-cli "Tensorscope command line")
target_link_libraries(tensorscope_cli PRIVATE CLI11::CLI11)

set(CMAKE_AUTOMOC ON)
tensorscope_program(gui tensorscope Tensorscope Qt6::Widgets)
target_precompile_headers(tensorscope_gui PRIVATE <QtWidgets> <functional> <map> <mutex> <span> <stop_token> <variant>
                          <tl/expected.hpp>)
qt_add_resources(tensorscope_gui icons PREFIX / BASE ../resources FILES ../resources/tensorscope.png)

set_target_properties(tensorscope PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON
                      MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in)
# MinGW starts a window's `main` by itself. With Qt's entry point, the linker would take MinGW's own handler for the
# destructors of thread_locals, which runs too late; see io/process_windows.cpp.
if(MINGW)
  set_target_properties(tensorscope PROPERTIES qt_no_entrypoint ON)
endif()
if(APPLE)
  target_sources(tensorscope PRIVATE ../resources/tensorscope.icns)
  set_source_files_properties(../resources/tensorscope.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
endif()
