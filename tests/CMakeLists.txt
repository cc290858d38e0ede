add_library(tensorscope_fixtures STATIC support/gguf_builder.cpp fuzz/readers.cpp fuzz/seeds.cpp)
target_include_directories(tensorscope_fixtures PUBLIC .)
target_link_libraries(tensorscope_fixtures PUBLIC Tensorscope::transfer Tensorscope::font)

# Without libFuzzer the driver is still compiled, so that the linters see it.
add_library(tensorscope_fuzz_driver OBJECT fuzz/driver.cpp)
target_link_libraries(tensorscope_fuzz_driver PUBLIC tensorscope_fixtures)
if(TENSORSCOPE_FUZZ)
  add_executable(tensorscope-fuzz)
  target_link_libraries(tensorscope-fuzz PRIVATE tensorscope_fuzz_driver)
  target_link_options(tensorscope-fuzz PRIVATE -fsanitize=fuzzer)
  return()
endif()
