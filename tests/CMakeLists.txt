add_library(tensorscope_fixtures STATIC support/gguf_builder.cpp support/imatrix_builder.cpp support/chat_model.cpp
            fuzz/readers.cpp fuzz/seeds.cpp)
target_include_directories(tensorscope_fixtures PUBLIC .)
target_link_libraries(tensorscope_fixtures PUBLIC Tensorscope::mending Tensorscope::font)

# Without libFuzzer the driver is still compiled, so that the linters see it.
add_library(tensorscope_fuzz_driver OBJECT fuzz/driver.cpp)
target_link_libraries(tensorscope_fuzz_driver PUBLIC tensorscope_fixtures)
if(TENSORSCOPE_FUZZ)
  add_executable(tensorscope-fuzz)
  target_link_libraries(tensorscope-fuzz PRIVATE tensorscope_fuzz_driver)
  target_link_options(tensorscope-fuzz PRIVATE -fsanitize=fuzzer)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

# One program holds all suites, because each link costs seconds. A file NAME_test.cpp is the suite NAME.
tensorscope_sources(sources lib app)
file(GLOB conformance_sources CONFIGURE_DEPENDS conformance/*_test.cpp)
add_executable(tensorscope-tests ${sources} ${conformance_sources} support/main.cpp support/sandbox.cpp
               support/loopback_hub.cpp support/download_rig.cpp support/plain_values.cpp support/fork_library.cpp
               support/ggml_library.cpp support/window_driver.cpp support/two_quants.cpp support/large_model.cpp
               support/publisher.cpp support/mend_rig.cpp support/safetensors_builder.cpp support/shaped_models.cpp
               support/socket.cpp support/served_request.cpp support/cli_process.cpp)
set_source_files_properties(support/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(tensorscope-tests PRIVATE tensorscope_fixtures tensorscope_cli tensorscope_gui
                      tensorscope_translations Qt6::Network Qt6::Test ${CMAKE_DL_LIBS} $<$<PLATFORM_ID:Windows>:ws2_32>)
target_compile_definitions(tensorscope-tests PRIVATE TENSORSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(tensorscope-tests PRIVATE <QtWidgets> <QTest> <functional> <map> <mutex> <random> <span>
                          <stop_token> <thread> <variant> <tl/expected.hpp>)
# Tests gain nothing from the optimizer but a slow build.
target_compile_options(tensorscope-tests PRIVATE -O0)
add_dependencies(tensorscope-tests tensorscope-cli tensorscope)

set(suppressions ${CMAKE_CURRENT_SOURCE_DIR}/support)
foreach(source IN LISTS sources conformance_sources)
  if(source MATCHES "/([a-z_]+)_test\\.cpp$")
    add_test(NAME ${CMAKE_MATCH_1} COMMAND tensorscope-tests ${CMAKE_MATCH_1})
    set_tests_properties(${CMAKE_MATCH_1} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
      "LSAN_OPTIONS=suppressions=${suppressions}/leaks.supp;TSAN_OPTIONS=die_after_fork=0:suppressions=${suppressions}/threads.supp")
  endif()
endforeach()

# The scripts and the benchmarks run Linux's tools beside ours.
if(TENSORSCOPE_SCRIPT_TESTS AND LINUX AND NOT TENSORSCOPE_SANITIZE)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB scripts CONFIGURE_DEPENDS conformance/*_test.py packaging/*_test.py released/*_test.py)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${name})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
      "TENSORSCOPE_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
  endforeach()

  # What tests/arm/run compares another processor with.
  add_executable(tensorscope-kernels arm/kernels.cpp)
  target_include_directories(tensorscope-kernels PRIVATE .)
  target_link_libraries(tensorscope-kernels PRIVATE Tensorscope::quant)

  tensorscope_sources(bench_sources bench)
  add_executable(tensorscope-bench ${bench_sources} support/ggml_library.cpp support/fork_library.cpp)
  target_link_libraries(tensorscope-bench PRIVATE tensorscope_fixtures tensorscope_gui ${CMAKE_DL_LIBS})
  target_compile_definitions(tensorscope-bench PRIVATE TENSORSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()

# The manual's example is compiled here too, so that the linters see it.
add_library(tensorscope_example OBJECT ../docs/example/main.cpp)
target_link_libraries(tensorscope_example PRIVATE Tensorscope::formats)
# So is the program that pins the released headers.
tensorscope_sources(library_user_sources released/library_user)
add_library(tensorscope_library_user OBJECT ${library_user_sources})
target_link_libraries(tensorscope_library_user PRIVATE Tensorscope::transfer Tensorscope::font)
target_compile_options(tensorscope_library_user PRIVATE -O0)
if(TENSORSCOPE_SANITIZE)
  set_target_properties(tensorscope_library_user PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
