set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# On Arm, Linux's char is unsigned. Most of the tests run only where it is signed.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm)")
  add_compile_options(-fsigned-char)
endif()
if(TENSORSCOPE_WERROR)
  add_compile_options(-Werror)
endif()
if(TENSORSCOPE_SANITIZE)
  add_compile_options(-fsanitize=${TENSORSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TENSORSCOPE_SANITIZE})
else()
  add_compile_options(-fstack-protector-strong)
endif()

if(WIN32)
  # Windows 10, without the macros min and max. An object file with many templates outgrows the usual format.
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
  add_link_options(-fstack-protector-strong)
elseif(NOT APPLE)
  add_compile_options(-fno-semantic-interposition)
  if(NOT TENSORSCOPE_SANITIZE)
    add_link_options(LINKER:-z,relro,-z,now LINKER:--as-needed)
  endif()
  find_program(MOLD mold)
  if(MOLD AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
  endif()
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Sets `variable` to the C++ files in and below the given folders. Of NAME_posix.cpp and NAME_windows.cpp, it
# takes the one for this system.
function(tensorscope_sources variable)
  set(found)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(APPEND found ${files})
  endforeach()
  if(WIN32)
    list(FILTER found EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER found EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# windows.h defines hundreds of common words as macros, so a file that includes it shares no unit with another.
function(tensorscope_keep_windows_apart)
  set(files ${ARGN})
  list(FILTER files INCLUDE REGEX "_windows\\.cpp$")
  set_source_files_properties(${files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# For a target that compiles the quant layer.
function(tensorscope_kernel_settings target)
  # Decoders must round as ggml does, so the compiler may not fuse their multiplications and additions.
  # A short loop that straddles a cache line can run at half speed.
  target_compile_options(${target} PRIVATE -O3 -ffp-contract=off -falign-loops=64)
  # On Windows, GCC puts wide vectors on a stack that it does not align for them (its bug 54412).
  if(MINGW)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  endif()
  # Highway includes each codec's file once for every instruction set, so they cannot share a unit.
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()
