# The library's dependencies, for WebAssembly.

# Header-only ones are the host's, copied away from the host's C library.
foreach(header fast_float/fast_float.h hwy/highway.h nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_parent ${header} PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(COPY ${${folder}_parent}/${folder} DESTINATION headers)
endforeach()
find_path(utf8_folder utf8.h PATHS /usr/include/utf8cpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(COPY ${utf8_folder}/ DESTINATION headers)

foreach(target hwy::hwy nlohmann_json::nlohmann_json utf8cpp)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${CMAKE_BINARY_DIR}/headers)
endforeach()
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
foreach(package nlohmann_json utf8cpp)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
endforeach()

# Compiles the files that decoding needs, and hands them to gridwend_link_archive.
function(gridwend_decoder name folder include)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/${folder}/)
  add_library(${name} STATIC ${ARGN})
  target_compile_options(${name} PRIVATE -Os -w)
  target_include_directories(${name} PRIVATE ${SOURCES}/${folder}/${include})
  set(GRIDWEND_${name}_INCLUDE_DIR ${SOURCES}/${folder}/${include} PARENT_SCOPE)
  set(GRIDWEND_${name}_LIBRARY ${name} PARENT_SCOPE)
endfunction()

gridwend_decoder(b64 libb64 include src/cdecode.c)
gridwend_decoder(deflate libdeflate . lib/adler32.c lib/crc32.c lib/deflate_decompress.c
                 lib/gzip_decompress.c lib/utils.c lib/zlib_decompress.c)
gridwend_decoder(zstd libzstd/lib . common/entropy_common.c common/error_private.c
                 common/fse_decompress.c common/xxhash.c common/zstd_common.c
                 decompress/huf_decompress.c decompress/zstd_ddict.c decompress/zstd_decompress.c
                 decompress/zstd_decompress_block.c)
target_compile_definitions(zstd PRIVATE HUF_FORCE_DECOMPRESS_X1 ZSTD_NO_INLINE
                                        ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
gridwend_decoder(expat expat/expat lib lib/xmlparse.c lib/xmlrole.c lib/xmltok.c)
file(CONFIGURE OUTPUT settings/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define HAVE_ARC4RANDOM_BUF
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
#include <unistd.h>
#define arc4random_buf getentropy
]])
target_include_directories(expat PRIVATE ${CMAKE_BINARY_DIR}/settings)

# Whoever passes the modules on must pass these on too.
foreach(notice "expat;expat/COPYING" "libb64;libb64/LICENSE" "libdeflate;libdeflate/COPYING"
               "zstd;libzstd/LICENSE")
  list(POP_FRONT notice name)
  configure_file(${SOURCES}/${notice} ${dist}/licences/${name}.txt COPYONLY)
endforeach()
include(../licences.cmake)
gridwend_copy_licences(${dist}/licences libfast-float-dev libhwy-dev libutfcpp-dev
                       nlohmann-json3-dev)
foreach(notice "emscripten;LICENSE" "musl;system/lib/libc/musl/COPYRIGHT"
               "libcxx;system/lib/libcxx/LICENSE.TXT" "libcxxabi;system/lib/libcxxabi/LICENSE.TXT"
               "libunwind;system/lib/libunwind/LICENSE.TXT"
               "compiler-rt;system/lib/compiler-rt/LICENSE.TXT")
  list(POP_FRONT notice name)
  configure_file(${EMSCRIPTEN_ROOT_PATH}/${notice} ${dist}/licences/${name}.txt COPYONLY)
endforeach()
configure_file(${root}/LICENSE ${dist}/licences/gridwend.txt COPYONLY)
