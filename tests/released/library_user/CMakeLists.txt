cmake_minimum_required(VERSION 3.25)
project(LibraryUser CXX)
find_package(Tensorscope 1 REQUIRED)

add_executable(library-user main.cpp)
# Each file is compiled with its own layer's target alone, which must bring all that the layer's headers need.
foreach(layer quant core io formats analysis transfer font)
  add_library(use_${layer} OBJECT ${layer}.cpp)
  target_link_libraries(use_${layer} PUBLIC Tensorscope::${layer})
  target_link_libraries(library-user PRIVATE use_${layer})
endforeach()
