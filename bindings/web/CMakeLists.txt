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
target_compile_options(gridwend_io PRIVATE -Os)
target_compile_options(gridwend_c PRIVATE -Os)

# Outside the kernels and the route search, a small download is worth more than the last of the
# speed. -Oz is too far: it inlines nothing, and the linker gives every room its slow copies.
target_compile_options(gridwend PRIVATE -Os)
get_target_property(sources gridwend SOURCES)
foreach(source ${sources})
  get_source_file_property(unit ${source} TARGET_DIRECTORY gridwend UNITY_GROUP)
  if(NOT unit)
    set_property(SOURCE ${source} TARGET_DIRECTORY gridwend PROPERTY COMPILE_OPTIONS -O2)
  elseif(source MATCHES "/src/path/[^/]*$")
    set_property(SOURCE ${source} TARGET_DIRECTORY gridwend PROPERTY HEADER_FILE_ONLY ON)
    string(APPEND route_search "#include \"${source}\"\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT route_search.cpp CONTENT "${route_search}")
target_sources(gridwend PRIVATE ${CMAKE_BINARY_DIR}/route_search.cpp)
set_property(SOURCE ${CMAKE_BINARY_DIR}/route_search.cpp TARGET_DIRECTORY gridwend
             PROPERTY COMPILE_OPTIONS -O2)

include(generated/exports.cmake)
# The strings of the libc++ that Emscripten ships are built with -Oz, so the linker gets these first.
set(strings ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/src/string.cpp)
set_source_files_properties(${strings} PROPERTIES COMPILE_OPTIONS
                            "-std=c++23;-Os;-fno-exceptions;-D_LIBCPP_BUILDING_LIBRARY")
add_library(abi OBJECT generated/abi.c operator_new.cpp ${strings})
target_include_directories(abi PRIVATE ${root}/include)

# Links a module with these exports, and writes a map of what that takes. Every module is given the
# whole of the library, so that each takes an inline function from the same file.
function(gridwend_module name)
  list(JOIN ARGN "\n" exports)
  file(CONFIGURE OUTPUT ${name}.exports CONTENT "${exports}")
  add_executable(${name} $<TARGET_OBJECTS:abi> $<TARGET_OBJECTS:gridwend>
                         $<TARGET_OBJECTS:gridwend_io> $<TARGET_OBJECTS:gridwend_c>)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm LINKER_LANGUAGE CXX
                                           LINK_DEPENDS ${CMAKE_BINARY_DIR}/${name}.exports)
  target_link_options(${name} PRIVATE -O1 --no-entry
    -Wl,-O0,--strip-all,--no-demangle,-Map=${name}.map
    -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
    -sSTACK_SIZE=2MB -Wl,--stack-first
    -sEXPORTED_FUNCTIONS=@${name}.exports -nodefaultlibs)
  # Emscripten would spend minutes on its own choice of libc and libc++. It ships these.
  target_link_libraries(${name} PRIVATE gridwend_c standalonewasm-memgrow noexit c-debug
    dlmalloc :libcompiler_rt.a c++-noexcept c++abi-noexcept)
endfunction()

# Only the whole is shipped. The module of each part shows tools/split.js what that part needs.
# `getenv` has the one static constructor that the core would otherwise lack.
set(whole_exports _malloc _free _getenv _gw_bytes_free _gw_last_message ${core_exports})
set(common_exports ${whole_exports})
foreach(part ${parts})
  gridwend_module(${part} ${common_exports} ${${part}_exports})
  list(APPEND whole_exports ${${part}_exports})
endforeach()
gridwend_module(whole ${whole_exports})

add_custom_command(OUTPUT ${dist}/code/core.wasm.js
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/tools/split.js ${BINARYEN}/bin ${dist}/code ${parts}
  DEPENDS whole ${parts} tools/split.js)
add_custom_target(code ALL DEPENDS ${dist}/code/core.wasm.js)
