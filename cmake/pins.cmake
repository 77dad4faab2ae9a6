# How to find each dependency, and how to build it where it is not installed.
#
#   TARGETS           A target of one of these names is used as it is.
#   PACKAGE           find_package looks for this; or else
#   HEADER, LIBRARY   find_path and find_library look for these.
#   ARCHIVE, SHA256   The source as Debian 13 publishes it, with the hash from Debian's .dsc file.
#   LICENCE, INCLUDE, SOURCES, DEFINE   Paths are within the archive. A function
#                     gridwend_finish_NAME(target folder) does whatever else the build needs.

set(gridwend_pinned_on 20261122T000000Z)

# The core

set(gridwend_pin_hwy PACKAGE hwy TARGETS hwy::hwy hwy
    ARCHIVE h/highway/highway_1.2.0.orig.tar.gz
    SHA256 7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343
    LICENCE LICENSE-BSD3 INCLUDE . SOURCES hwy/abort.cc hwy/per_target.cc hwy/targets.cc
    DEFINE HWY_STATIC_DEFINE)

set(gridwend_pin_flatbuffers HEADER flatbuffers/flexbuffers.h
    ARCHIVE f/flatbuffers/flatbuffers_23.5.26+dfsg.orig.tar.xz
    SHA256 0d309fd2c47bbbebd450e68d1419c336d53d1b8f5ce47e1f1f7f28f452fc6f3b
    LICENCE LICENSE INCLUDE include)

set(gridwend_pin_xxhash HEADER xxhash.h
    ARCHIVE x/xxhash/xxhash_0.8.3.orig.tar.gz
    SHA256 aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80
    LICENCE LICENSE INCLUDE .)

# gridwend::io

set(gridwend_pin_json PACKAGE nlohmann_json TARGETS nlohmann_json::nlohmann_json
    ARCHIVE n/nlohmann-json3/nlohmann-json3_3.11.3.orig.tar.gz
    SHA256 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406
    LICENCE LICENSE.MIT INCLUDE include)

set(gridwend_pin_fast_float HEADER fast_float/fast_float.h TARGETS FastFloat::fast_float
    ARCHIVE f/fast-float/fast-float_8.0.0.orig.tar.gz
    SHA256 f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d
    LICENCE LICENSE-MIT INCLUDE include)

set(gridwend_pin_expat PACKAGE EXPAT TARGETS EXPAT::EXPAT expat::expat
    ARCHIVE e/expat/expat_2.9.0.orig.tar.gz
    SHA256 6e8ce7b52ebbaa423c59becc7cf1e6875c42e49228c062ac8123c10e700cec27
    LICENCE expat/COPYING INCLUDE expat/lib DEFINE XML_STATIC
    SOURCES expat/lib/xcs.c expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c)

# Expat salts its hash tables, and each system has its own source of random bytes.
function(gridwend_finish_expat target folder)
  if(WIN32)
    set(source rand_s)
  elseif(APPLE)
    set(source arc4random_buf)
    set(setting "#define HAVE_ARC4RANDOM_BUF")
  elseif(EMSCRIPTEN)
    set(source getentropy)
    set(setting "#define HAVE_GETENTROPY")
  else()
    set(source dev_urandom)
    set(setting "#define XML_DEV_URANDOM")
  endif()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/expat/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
${setting}
]])
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/expat)
  target_sources(${target} PRIVATE ${folder}/expat/lib/random_${source}.c)
endfunction()

set(gridwend_pin_deflate HEADER libdeflate.h LIBRARY deflate deflatestatic
    ARCHIVE libd/libdeflate/libdeflate_1.23.orig.tar.gz
    SHA256 1ab18349b9fb0ce8a0ca4116bded725be7dcbfa709e19f6f983d99df1fb8b25f
    LICENCE COPYING INCLUDE .
    SOURCES lib/adler32.c lib/crc32.c lib/utils.c lib/*_decompress.c lib/*/cpu_features.c
    # Its AVX-512 checksums use a target attribute that GCC 16 has dropped.
    DEFINE LIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI
           LIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ)

# It marks its functions as visible even in a static library, which a game's own would then export.
function(gridwend_finish_deflate target folder)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE "-Dvisibility(how)=")
  endif()
endfunction()

set(gridwend_pin_zstd HEADER zstd.h LIBRARY zstd zstd_static
    ARCHIVE libz/libzstd/libzstd_1.5.7+dfsg.orig.tar.xz
    SHA256 0c092ef267edce57ba7f3f2645c861f72eaf5e76273c6c3632869423464b90a5
    LICENCE LICENSE INCLUDE lib SOURCES lib/common/*.c lib/decompress/*.c
    DEFINE ZSTD_DISABLE_ASM ZSTD_TRACE=0 ZSTDLIB_VISIBLE= ZSTDERRORLIB_VISIBLE=)

# The command

set(gridwend_pin_cli11 PACKAGE CLI11 TARGETS CLI11::CLI11
    ARCHIVE c/cli11/cli11_2.4.1+ds.orig.tar.xz
    SHA256 0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292
    LICENCE LICENSE INCLUDE include)

set(gridwend_pin_fmt PACKAGE fmt TARGETS fmt::fmt
    ARCHIVE f/fmtlib/fmtlib_10.1.1+ds1.orig.tar.gz
    SHA256 7000f214d2628f04174822f8048c573f1608194408d7931121595a03f1c18a17
    LICENCE LICENSE.rst INCLUDE include SOURCES src/format.cc)

set(gridwend_pin_zlib PACKAGE ZLIB TARGETS ZLIB::ZLIB
    ARCHIVE z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
    SHA256 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb
    LICENCE LICENSE INCLUDE . SOURCES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c)

set(gridwend_pin_png PACKAGE PNG TARGETS PNG::PNG
    ARCHIVE libp/libpng1.6/libpng1.6_1.6.48.orig.tar.gz
    SHA256 b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0
    LICENCE LICENSE INCLUDE . SOURCES png.c png[egmprsw]*.c pngtrans.c
    DEFINE PNG_ARM_NEON_OPT=0 PNG_POWERPC_VSX_OPT=0)

function(gridwend_finish_png target folder)
  configure_file(${folder}/scripts/pnglibconf.h.prebuilt ${folder}/pnglibconf.h COPYONLY)
  gridwend_depend(${target} PRIVATE zlib)
endfunction()

# The tests

set(gridwend_pin_gtest PACKAGE GTest TARGETS GTest::gtest_main
    ARCHIVE g/googletest/googletest_1.16.0.orig.tar.gz
    SHA256 2f54382b5d13d6cd0be2afc524f1e510d37f8ba78c2d439c5bea64ef37e30d01
    LICENCE LICENSE INCLUDE googletest/include googletest
    SOURCES googletest/src/gtest-all.cc googletest/src/gtest_main.cc)
