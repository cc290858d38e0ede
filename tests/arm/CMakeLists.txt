# The quant layer and kernels.cpp alone, for `packaging/bootstrap arm` to cross-compile.
cmake_minimum_required(VERSION 3.25)
project(TensorscopeKernels LANGUAGES CXX)
set(root ${PROJECT_SOURCE_DIR}/../..)
include(${root}/packaging/cmake/BuildSettings.cmake)
find_package(hwy REQUIRED)

tensorscope_sources(sources ${root}/lib/tensorscope/quant)
add_executable(tensorscope-kernels kernels.cpp ${sources})
target_include_directories(tensorscope-kernels PRIVATE ${root}/lib ${root}/tests)
target_link_libraries(tensorscope-kernels PRIVATE hwy::hwy)
tensorscope_kernel_settings(tensorscope-kernels)
