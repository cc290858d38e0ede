# Each folder under tensorscope/ is one target. packaging/check_layers.py guards the includes between them.
function(tensorscope_layer name)
  cmake_parse_arguments(LAYER "" "" "PUBLIC;PRIVATE" ${ARGN})
  tensorscope_sources(sources tensorscope/${name})
  tensorscope_keep_windows_apart(${sources})
  add_library(tensorscope_${name} STATIC ${sources})
  add_library(Tensorscope::${name} ALIAS tensorscope_${name})
  set_target_properties(tensorscope_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(tensorscope_${name} PUBLIC cxx_std_20)
  target_include_directories(tensorscope_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(tensorscope_${name} PUBLIC ${LAYER_PUBLIC} PRIVATE ${LAYER_PRIVATE})
  if(NOT name STREQUAL "quant")
    target_compile_definitions(tensorscope_${name} PRIVATE TENSORSCOPE_VERSION="${PROJECT_VERSION}")
    target_precompile_headers(tensorscope_${name} PRIVATE <QString> <QStringList> <QCoreApplication> <QUrl> <QDir>
      <algorithm> <functional> <map> <memory> <mutex> <optional> <span> <stop_token> <thread> <unordered_map>
      <vector> <tl/expected.hpp>)
  endif()
  install(TARGETS tensorscope_${name} EXPORT Tensorscope ARCHIVE COMPONENT development)
  install(DIRECTORY tensorscope/${name} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tensorscope COMPONENT development
          FILES_MATCHING PATTERN "*.h" PATTERN detail EXCLUDE)
endfunction()

tensorscope_layer(quant PRIVATE hwy::hwy)
tensorscope_kernel_settings(tensorscope_quant)
tensorscope_layer(core PUBLIC Tensorscope::quant Qt6::Core tl::expected Threads::Threads
                  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> OpenSSL::Crypto PkgConfig::PCRE2)
# Without a futex, libstdc++ 12's own semaphore can miss its wake-up, and a stop_callback's destructor then waits for
# ever. The choice changes that class's layout, so the library's users must make it too.
if(MINGW)
  target_compile_definitions(tensorscope_core PUBLIC _GLIBCXX_USE_POSIX_SEMAPHORE=1)
endif()
target_include_directories(tensorscope_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
tensorscope_layer(io PUBLIC Tensorscope::core PRIVATE Qt6::Network)
tensorscope_layer(model PUBLIC Tensorscope::core)
tensorscope_layer(formats PUBLIC Tensorscope::io Tensorscope::model)
tensorscope_layer(analysis PUBLIC Tensorscope::formats)
tensorscope_layer(planning PUBLIC Tensorscope::analysis)
tensorscope_layer(transfer PUBLIC Tensorscope::planning)
tensorscope_layer(mending PUBLIC Tensorscope::transfer)
tensorscope_layer(font PUBLIC Tensorscope::formats PRIVATE Freetype::Freetype ICU::uc PkgConfig::HARFBUZZ)
# The loops over a bitmap's pixels are vectorized only at this level.
set_source_files_properties(tensorscope/font/detail/tensor_batch.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
