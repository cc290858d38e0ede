# Each program is a library that the tests link too, and a short main.
function(tensorscope_program folder executable)
  tensorscope_sources(sources ${folder})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(tensorscope_${folder} STATIC ${sources})
  target_include_directories(tensorscope_${folder} PUBLIC .)
  target_compile_definitions(tensorscope_${folder} PUBLIC TENSORSCOPE_VERSION="${PROJECT_VERSION}")
  target_link_libraries(tensorscope_${folder} PUBLIC Tensorscope::mending Tensorscope::font ${ARGN})
  add_executable(${executable} ${folder}/main.cpp)
  target_link_libraries(${executable} PRIVATE tensorscope_${folder} tensorscope_translations)
  install(TARGETS ${executable} RUNTIME COMPONENT programs)
endfunction()

tensorscope_program(cli tensorscope-cli)
target_link_libraries(tensorscope_cli PRIVATE CLI11::CLI11)

set(CMAKE_AUTOMOC ON)
tensorscope_program(gui tensorscope Qt6::Widgets Qt6::Svg)
target_precompile_headers(tensorscope_gui PRIVATE <QtWidgets> <functional> <map> <mutex> <span> <stop_token> <variant>
                          <tl/expected.hpp>)
qt_add_resources(tensorscope_gui icons PREFIX / BASE ../resources FILES ../resources/tensorscope.svg)
