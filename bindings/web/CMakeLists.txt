# The WebAssembly of the npm package. scripts/lib/web.sh runs this under emcmake.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Web)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
project(gridwend_web LANGUAGES C CXX)

set(BINARYEN "" CACHE PATH "Where Binaryen 121 or later is installed")
set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(dist ${CMAKE_CURRENT_SOURCE_DIR}/dist)
add_compile_options(-O2 -msimd128 -DNDEBUG)
include(libraries.cmake)

set_target_properties(gridwend gridwend_io gridwend_c PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_definitions(gridwend_io PRIVATE GRIDWEND_NO_DISK)
include(optimisation.cmake)

include(generated/parts.cmake)
# The strings of the libc++ that Emscripten ships are built with -Oz, so the linker gets these first.
set(strings ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/src/string.cpp)
set_source_files_properties(${strings} PROPERTIES COMPILE_OPTIONS
                            "-std=c++23;-Os;-fno-exceptions;-D_LIBCPP_BUILDING_LIBRARY")
add_library(abi OBJECT generated/abi.c ${strings})
target_include_directories(abi PRIVATE ${root}/include)

# These take the place of code that is too large for the web, or that does not suit it.
add_library(stand_ins OBJECT stand_ins/operator_new.cpp stand_ins/reals.cpp)
target_include_directories(stand_ins PRIVATE ${root}/include ${root}/src)
target_compile_options(stand_ins PRIVATE -std=c++20 -Os -fno-exceptions)

# Links a module with these exports, and writes a map of what that takes. Every module is given the
# whole of the library, so that each takes an inline function from the same file.
function(gridwend_module name)
  list(JOIN ARGN "\n" exports)
  file(CONFIGURE OUTPUT ${name}.exports CONTENT "${exports}")
  add_executable(${name} $<TARGET_OBJECTS:abi> $<TARGET_OBJECTS:stand_ins>
    $<TARGET_OBJECTS:gridwend> $<TARGET_OBJECTS:gridwend_io> $<TARGET_OBJECTS:gridwend_c>
    $<TARGET_OBJECTS:cold>)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm LINKER_LANGUAGE CXX
                                           LINK_DEPENDS ${CMAKE_BINARY_DIR}/${name}.exports)
  target_link_options(${name} PRIVATE -O1 --no-entry
    -Wl,-O0,--strip-all,--no-demangle,--wrap=strtod,-Map=${name}.map
    -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
    -sSTACK_SIZE=2MB -Wl,--stack-first
    -sEXPORTED_FUNCTIONS=@${name}.exports -nodefaultlibs)
  # Emscripten would spend minutes on its own choice of libc and libc++. It ships these.
  target_link_libraries(${name} PRIVATE gridwend_c standalonewasm-memgrow noexit c-debug
    dlmalloc :libcompiler_rt.a c++-noexcept c++abi-noexcept)
endfunction()

# Only the whole is shipped. The module of each part shows tools/split.js what that part needs.
# `getenv` and `pthread_self` bring the static constructors that the core would otherwise lack.
set(whole_exports _malloc _free _getenv _pthread_self _gw_bytes_free _gw_last_message
                  _functions_of_core)
set(common_exports ${whole_exports})
foreach(part ${parts})
  gridwend_module(${part} ${common_exports} _functions_of_${part})
  list(APPEND whole_exports _functions_of_${part})
endforeach()
gridwend_module(whole ${whole_exports})

add_custom_command(OUTPUT ${dist}/code/core.wasm.js
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/tools/split.js ${BINARYEN}/bin ${dist}/code ${parts}
  DEPENDS whole ${parts} tools/split.js)
add_custom_target(code ALL DEPENDS ${dist}/code/core.wasm.js)
