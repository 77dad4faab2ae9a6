# The library builds its own dependencies from their pinned sources, but for Highway. That is the
# host's, copied away from the host's C library: src/spatial/wasm_doubles.hpp is written for it.
set(GRIDWEND_FETCH_ALL ON)
find_path(hwy_parent hwy/highway.h PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(COPY ${hwy_parent}/hwy DESTINATION headers)
add_library(hwy::hwy INTERFACE IMPORTED)
target_include_directories(hwy::hwy INTERFACE ${CMAKE_BINARY_DIR}/headers)
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)

add_subdirectory(${root} gridwend)

foreach(decoder expat deflate zstd)
  target_compile_options(gridwend_${decoder} PRIVATE -Os)
  set_target_properties(gridwend_${decoder} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
endforeach()
target_compile_definitions(gridwend_expat PRIVATE XML_MIN_SIZE)
target_compile_definitions(gridwend_zstd PRIVATE HUF_FORCE_DECOMPRESS_X1 ZSTD_NO_INLINE
                                                 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)

# Whoever passes the package on must pass these on too.
file(COPY ${gridwend_BINARY_DIR}/licences DESTINATION ${dist})
include(../licences.cmake)
gridwend_copy_licences(${dist}/licences libhwy-dev)
foreach(notice "emscripten;LICENSE" "musl;system/lib/libc/musl/COPYRIGHT"
               "libcxx;system/lib/libcxx/LICENSE.TXT" "libcxxabi;system/lib/libcxxabi/LICENSE.TXT"
               "compiler-rt;system/lib/compiler-rt/LICENSE.TXT")
  list(POP_FRONT notice name)
  configure_file(${EMSCRIPTEN_ROOT_PATH}/${notice} ${dist}/licences/${name}.txt COPYONLY)
endforeach()
configure_file(${root}/LICENSE ${dist}/licences/gridwend.txt COPYONLY)
