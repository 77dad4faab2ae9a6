# A game that has its own Highway shares it.
if(NOT TARGET hwy::hwy AND NOT TARGET hwy)
  gridwend_require(hwy google/highway 1.0.3 BUILD_TESTING=OFF HWY_ENABLE_TESTS=OFF
                   HWY_ENABLE_EXAMPLES=OFF HWY_ENABLE_CONTRIB=OFF)
endif()
if(NOT TARGET hwy::hwy)
  add_library(hwy::hwy ALIAS hwy)
endif()

gridwend_sources(core_sources base grid spatial world sight field path turns crowd pursuit)
gridwend_library(gridwend gridwend ${core_sources})
target_link_libraries(gridwend PRIVATE hwy::hwy)
# The kernels keep vectors in arrays, which vectors of no fixed size do not allow.
target_compile_definitions(gridwend PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

if(GRIDWEND_BUILD_IO)
  gridwend_sources(io_sources io io/tiled)
  gridwend_library(gridwend_io io ${io_sources})
  target_link_libraries(gridwend_io PUBLIC gridwend)
  gridwend_require(utf8cpp nemtrif/utfcpp v3.2.3 UTF8_TESTS=OFF UTF8_SAMPLES=OFF UTF8_INSTALL=OFF)
  target_link_libraries(gridwend_io PRIVATE $<BUILD_INTERFACE:utf8cpp>)
  gridwend_require(nlohmann_json nlohmann/json v3.11.2)
  target_link_libraries(gridwend_io PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  gridwend_link_archive(gridwend_io expat expat.h)
  gridwend_link_archive(gridwend_io b64 b64/cdecode.h)
  gridwend_link_archive(gridwend_io deflate libdeflate.h)
  gridwend_link_archive(gridwend_io zstd zstd.h)
endif()

if(GRIDWEND_BUILD_C)
  gridwend_sources(c_sources capi)
  if(GRIDWEND_BUILD_IO)
    gridwend_sources(c_io_sources capi/io)
    set(c_io_library gridwend_io)
  endif()
  if(GRIDWEND_SHARED_C)
    set(c_kind SHARED)
  endif()
  gridwend_library(gridwend_c c ${c_kind} ${c_sources} ${c_io_sources})
  target_compile_definitions(gridwend_c PRIVATE GRIDWEND_VERSION="${PROJECT_VERSION}")
  target_link_libraries(gridwend_c PRIVATE gridwend ${c_io_library}
                                   INTERFACE "$<$<LINK_LANGUAGE:C>:${gridwend_cxx_runtime}>")
  set_target_properties(gridwend_c PROPERTIES INTERFACE_COMPILE_FEATURES c_std_99
                                              CXX_VISIBILITY_PRESET hidden)
  if(NOT MSVC)
    target_compile_options(gridwend_c PRIVATE -fexceptions)
  endif()
endif()
