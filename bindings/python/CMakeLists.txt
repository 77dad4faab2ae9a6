find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
find_package(nanobind CONFIG REQUIRED)

gridwend_sources(sources native)
nanobind_add_module(gridwend_python NB_SUPPRESS_WARNINGS ${sources})
gridwend_configure(gridwend_python)
# The commands are there for the `gridwend` that the package installs.
target_link_libraries(gridwend_python PRIVATE gridwend_draw gridwend_commands Python::NumPy)
target_compile_definitions(gridwend_python PRIVATE GRIDWEND_VERSION="${PROJECT_VERSION}")
set_target_properties(gridwend_python PROPERTIES OUTPUT_NAME _native)
# Most of the time to compile a file goes to the headers and templates that they all share.
set_target_properties(gridwend_python nanobind-static PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT MSVC)
  # The rest is built for size.
  set_source_files_properties(native/next.cpp native/steps.cpp PROPERTIES
                              COMPILE_OPTIONS "-O3;-fno-trapping-math;-fno-plt")
endif()

# The stubs are read from a copy of the whole package, so that an installed one is not imported.
file(COPY gridwend DESTINATION staged)
set_target_properties(gridwend_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:staged/gridwend>)
nanobind_add_stub(gridwend_python_stub MODULE gridwend._native OUTPUT _native.pyi
                  PYTHON_PATH ${CMAKE_CURRENT_BINARY_DIR}/staged DEPENDS gridwend_python
                  PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub.patterns)
install(TARGETS gridwend_python LIBRARY DESTINATION gridwend COMPONENT python)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION gridwend COMPONENT python)

include(../licences.cmake)
set(licences ${CMAKE_CURRENT_BINARY_DIR}/licences)
gridwend_copy_licences(${licences} libcli11-dev libdeflate-dev libexpat1-dev libfast-float-dev
                       libflatbuffers-dev libfmt-dev libhwy-dev libpng-dev libxxhash-dev libzstd-dev
                       nlohmann-json3-dev zlib1g-dev)
# The hash map inside nanobind has its licence at the top of its header.
file(READ ${NB_DIR}/ext/robin_map/include/tsl/robin_map.h header)
string(REGEX REPLACE "\\*/.*" "*/\n" notice "${header}")
file(WRITE ${licences}/robin-map.txt "${notice}")
file(GLOB notice ${NB_DIR}/../nanobind-*.dist-info/licenses/LICENSE)
configure_file(${notice} ${licences}/nanobind.txt COPYONLY)
install(DIRECTORY ${licences} DESTINATION gridwend COMPONENT python)

if(LINUX)
  target_link_options(gridwend_python PRIVATE LINKER:--exclude-libs,ALL)
  find_program(PATCHELF patchelf REQUIRED NO_CACHE)
  install(CODE "set(built [[$<TARGET_FILE:gridwend_python>]])
                set(patchelf [[${PATCHELF}]])" COMPONENT python)
  install(SCRIPT bundle.cmake COMPONENT python)
endif()
