gridwend_require(hwy google/highway 1.0.3 BUILD_TESTING=OFF HWY_ENABLE_TESTS=OFF
                 HWY_ENABLE_EXAMPLES=OFF HWY_ENABLE_CONTRIB=OFF)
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

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridwend)
write_basic_package_version_file(gridwend-config-version.cmake COMPATIBILITY SameMinorVersion)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/gridwend TYPE INCLUDE)
install(EXPORT gridwend-targets NAMESPACE gridwend:: DESTINATION ${package_dir})
install(FILES ${PROJECT_SOURCE_DIR}/cmake/gridwend-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/gridwend-config-version.cmake DESTINATION ${package_dir})
