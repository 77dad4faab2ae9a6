gridwend_sources(core_sources base grid spatial world sight field path turns crowd pursuit)
gridwend_library(gridwend gridwend ${core_sources})
gridwend_depend(gridwend PRIVATE hwy flatbuffers xxhash)
# Highway's targets are bits, with the best lowest. The kernels use nothing that x86's beyond AVX3 or
# Arm's beyond NEON add, and they keep vectors in arrays, which those of SVE and RVV do not allow.
target_compile_definitions(gridwend PRIVATE
  "HWY_DISABLED_TARGETS=((HWY_AVX3-1)|(HWY_NEON-(2LL<<HWY_HIGHEST_TARGET_BIT_X86))|HWY_RVV)")

if(GRIDWEND_BUILD_IO)
  gridwend_sources(io_sources io io/tiled)
  gridwend_library(gridwend_io io ${io_sources})
  target_link_libraries(gridwend_io PUBLIC gridwend)
  gridwend_depend(gridwend_io PRIVATE json fast_float expat deflate zstd)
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
endif()

# The C interface as one file that also holds the C++ runtime, and so can have its own operator new.
if(GRIDWEND_BUILD_PACKAGE)
  target_compile_definitions(gridwend_c PRIVATE gridwend_c_EXPORTS)
  add_library(gridwend_package SHARED capi/package/operator_new.cpp $<TARGET_OBJECTS:gridwend_c>)
  gridwend_configure(gridwend_package)
  target_link_libraries(gridwend_package PRIVATE gridwend ${c_io_library})
  target_compile_options(gridwend_package PRIVATE -fvisibility-global-new-delete=force-hidden)
  set(folder ${PROJECT_BINARY_DIR}/package)
  set_target_properties(gridwend_package PROPERTIES OUTPUT_NAME gridwend_c
    LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder}
    ARCHIVE_OUTPUT_DIRECTORY ${folder})
  if(WIN32)
    set_target_properties(gridwend_package PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib)
  elseif(APPLE)
    set_target_properties(gridwend_package PROPERTIES NO_SONAME ON)
    target_link_options(gridwend_package PRIVATE -Wl,-install_name,@rpath/libgridwend_c.dylib)
  else()
    file(CONFIGURE OUTPUT package.map CONTENT "{ global: gw_*; local: *; };\n")
    # Zig's start-up code leaves destructors registered after dlclose, so the library stays loaded.
    target_link_options(gridwend_package PRIVATE -Wl,-z,nodelete
                        -Wl,--version-script=${CMAKE_CURRENT_BINARY_DIR}/package.map)
  endif()
endif()
